#pragma once

#include "core/project/Task.h"

namespace maximin {

// These carry along all that refers to a strategy: names, the start, own moves, mixtures and recorded rounds.

/// `kept` lists the strategies by their present places. A place outside the game stands for a new one.
[[nodiscard]] Task rearranged(Task task, const Subgame& kept);
[[nodiscard]] Task resized(Task task, int rows, int columns);
[[nodiscard]] Task withStrategy(Task task, Player player, int before);
[[nodiscard]] Task withoutStrategies(Task task, Player player, const std::vector<int>& removed);
[[nodiscard]] Task transposed(Task task);

/// The method, what is asked and the lecture start afresh, because each kind has its own. B's own payoffs wait for
/// the return to the bimatrix kind.
[[nodiscard]] Task withKind(Task task, GameKind kind);

/// The round number by which a drag moves a payoff of this game.
[[nodiscard]] Rational dragUnit(const Game& game, bool isFine);

/// Another problem, to which nothing of the old one's strategies carries over.
[[nodiscard]] Task withProblem(Task task, Problem problem);
/// `empty` with the problem and the rule of `game`. What was typed or chosen for the empty grid stays.
[[nodiscard]] Task filledWith(const Task& empty, Task game);

/// For a new experiment, so that classmates do not hand in the same draws. It is short enough to be typed again.
[[nodiscard]] std::uint64_t freshExperimentSeed();
[[nodiscard]] Task withFreshSeeds(Task task);
/// The seed tells nothing of this, since every new task draws one.
[[nodiscard]] bool hasExperimentSetUp(const Task& task);

/// `edited` without what its game has no place for, or what held only for `before`.
[[nodiscard]] Task settled(Task edited, const Task& before);

} // namespace maximin
