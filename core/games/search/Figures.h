#pragma once

#include "core/math/Game.h"

namespace maximin {

// What the figures of a block tell about it, whatever its headings.

/// Whether `part` is some of the rows and columns of `game`, or of its transpose.
[[nodiscard]] bool isSubgame(const Game& part, const Game& game, bool transposed = false);
/// Whether `later` is some of the rows and columns of `game`, perhaps transposed, shifted or scaled; all of it amid
/// margins or in a tableau; its regrets; or its inverse.
[[nodiscard]] bool isDerived(const Game& later, const Game& game);
/// The same size, and no more than one payoff in nine differs.
[[nodiscard]] bool isNearCopy(const Game& later, const Game& game);
/// The first column counts the rows of a wide table.
[[nodiscard]] bool countsSteps(const Game& figures);
/// Several columns grow by the same few amounts, as the sums of fictitious play do.
[[nodiscard]] bool accumulates(const Game& figures);
/// Each row is a mixed strategy, but for rounding.
[[nodiscard]] bool holdsMixtures(const Game& figures);
/// A row of values over a row of their probabilities.
[[nodiscard]] bool holdsDistribution(const Game& figures);
/// Most rows have a column with a 1 there and zeros elsewhere, and other columns remain.
[[nodiscard]] bool holdsBasis(const Game& figures);
/// Some figure has three decimals or more, as a program prints them.
[[nodiscard]] bool looksComputed(const Game& figures);

} // namespace maximin
