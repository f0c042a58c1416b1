#pragma once

#include "core/explain/solution/Lesson.h"

namespace maximin {

enum class SolutionMethod {
    TeachersRoute, ///< A saddle point; or else dominance, and then the formulas, the picture or the simplex method
    PureValues,
    Dominance,
    DominanceByMixtures,
    TwoByTwo,
    Geometric,
    LinearPrograms,
    Simplex,
    InverseMatrix,
    AllOptima
};

/// Past this many strategies of one player, a working would run to thousands of pages.
inline constexpr int mostStrategiesWorked = 40;

/// Whether the working is short enough to be shown unasked.
[[nodiscard]] inline bool isQuickToRead(const Game& game)
{
    return std::max(game.rows(), game.columns()) <= 10;
}

/// A saddle point, the formulas, the picture or the simplex method: the first that applies.
[[nodiscard]] Lesson teachSimplest(const Voice& voice, const Scope& scope, const Watch& watch);

/// The whole working. If it finds a solution, it ends with the check and the answer.
[[nodiscard]] Lesson teach(const Voice& voice, const Problem& problem, SolutionMethod method, const Watch& watch = {});

} // namespace maximin
