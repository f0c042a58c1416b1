#pragma once

#include "core/math/Mixture.h"
#include "core/math/methods/Dominance.h"

#include <algorithm>

namespace maximin {

/// Past this many strategies of one player, a working would run to thousands of pages.
inline constexpr int mostStrategiesWorked = 40;

[[nodiscard]] inline bool hasWrittenWorking(const Game& game)
{
    return std::max(game.rows(), game.columns()) <= mostStrategiesWorked;
}

enum class SimplestMethod { SaddlePoint, Formulas, Geometry, Simplex };

/// The first that applies.
[[nodiscard]] SimplestMethod simplestMethodFor(const Game& game);

/// A saddle point; or else dominance, and then the simplest method for what is left.
struct ShortestWay {
    Reduction reduction; ///< With a saddle point, nothing is struck
    SimplestMethod method = SimplestMethod::SaddlePoint;
};

[[nodiscard]] ShortestWay findShortestWay(const Game& game, const Watch& watch = {});

/// They differ only in a workable game with several solutions. Both are proved, and made of vertices.
struct Solutions {
    Solution stated; ///< Where the shortest way ends: the one that people read
    Solution direct; ///< That of `solve`, on which JSON and older saved experiments rely

    bool operator==(const Solutions&) const = default;
};

[[nodiscard]] Solutions findSolutions(const Game& game, const Watch& watch = {});

} // namespace maximin
