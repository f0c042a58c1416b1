#pragma once

#include "core/explain/lp/WorkedTableau.h"

namespace maximin {

/// A player's tableau in exact fractions, with the objective row last. A pivot, which is a cell of
/// `tableau.numbers()`, is marked with its row and column, and brings the ratios. The rows are built on demand.
[[nodiscard]] Table tableauTable(const Voice& voice, WorkedTableau tableau, Player whose, std::optional<Cell> pivot,
                                 const Text& caption);
/// How to get the next tableau.
[[nodiscard]] Text tableauRule(const Voice& voice, bool isCondensed);

} // namespace maximin
