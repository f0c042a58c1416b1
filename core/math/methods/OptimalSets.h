#pragma once

#include "core/math/Mixture.h"
#include "core/math/Watch.h"

namespace maximin {

/// A player's optimal strategies are the convex combinations of the vertices.
struct OptimalSet {
    /// The count of vertices can grow exponentially, so a search stops at these caps.
    static constexpr int mostVertices = 1000;
    /// A degenerate vertex has many bases, so they have a cap of their own.
    static constexpr int mostBases = 50000;

    std::vector<Vector> vertices; ///< In descending lexicographic order
    bool isComplete = true;       ///< False if a cap stopped the search
};

/// The total is not known beforehand, so progress is the way gone towards the nearer cap.
[[nodiscard]] OptimalSet listOptimalStrategies(const Game& game, Player player, const Watch& watch = {});

} // namespace maximin
