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

/// The method, what is asked and the lecture start afresh, because each kind has its own.
[[nodiscard]] Task withKind(Task task, GameKind kind);

/// The round number by which a drag moves a payoff of this game.
[[nodiscard]] Rational dragUnit(const Game& game, bool isFine);

/// Another problem, to which nothing of the old one's strategies carries over.
[[nodiscard]] Task withProblem(Task task, Problem problem);
/// `edited` without what its game has no place for, or what held only for `before`.
[[nodiscard]] Task settled(Task edited, const Task& before);

} // namespace maximin
