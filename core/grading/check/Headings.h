#pragma once

#include "core/math/Problem.h"
#include "core/math/iterations/Quantity.h"
#include <QString>

namespace maximin {

/// What a column's heading says that it may hold. Empty if the heading names nothing that we check.
[[nodiscard]] std::vector<Quantity> meaningsOf(const QString& heading, const Problem& problem);

/// The name of a column in JSON and in project files: i, j, B1, V, ε, lower, best lower, and so on.
[[nodiscard]] QString nameOf(const Quantity& quantity);
/// Whether a table with these columns tells each player's moves, by the choices or by the opponent's sums.
[[nodiscard]] bool showsMoves(const std::vector<Quantity>& columns);
/// All that a column can hold in a table of this game, ending with `Unknown`.
[[nodiscard]] std::vector<Quantity> allQuantities(const Game& game);

} // namespace maximin
