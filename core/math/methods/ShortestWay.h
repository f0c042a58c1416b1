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

/// Whether the working is short enough to be shown unasked.
[[nodiscard]] inline bool isQuickToRead(const Game& game)
{
    return std::max(game.rows(), game.columns()) <= 10;
}

/// Whether a report writes the shortest way out.
[[nodiscard]] inline bool hasPrintedWorking(const Game& game)
{
    return isQuickToRead(game) || (std::min(game.rows(), game.columns()) <= 2 && hasWrittenWorking(game));
}

/// A saddle point needs nothing struck out, and a 2×2 game without one has nothing to strike.
[[nodiscard]] bool isSolvedUnreduced(const Game& game);

enum class SimplestMethod { SaddlePoint, Formulas, Geometry, Simplex };

/// The first that applies.
[[nodiscard]] SimplestMethod simplestMethodFor(const Game& game);

/// A saddle point; or else dominance, and then the simplest method for what is left.
struct ShortestWay {
    Reduction reduction; ///< With a saddle point, nothing is struck
    SimplestMethod method = SimplestMethod::SaddlePoint;
};

[[nodiscard]] ShortestWay findShortestWay(const Game& game, const Watch& watch = {});

/// The one solution that people and scripts read: where the shortest way ends. It is proved, and made of vertices.
[[nodiscard]] Solution statedSolution(const Game& game, const Watch& watch = {});

} // namespace maximin
