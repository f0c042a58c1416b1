#pragma once

#include "core/explain/Notation.h"
#include "core/math/methods/Tableau.h"

namespace maximin {

/// x for A, y for B.
[[nodiscard]] Formula planLetter(Player player);
/// F for A, Z for B.
[[nodiscard]] Formula objectiveLetter(Player player);
/// y₃ or s₂: a tableau's variable, by its strategy's place in the full game.
[[nodiscard]] Formula tableauVariable(const Subgame& kept, int variable);

/// The tableau in exact fractions, with the objective row last. A pivot is marked, with its row and column, and
/// brings the column of ratios. The rows are built on demand.
[[nodiscard]] Table tableauTable(const Voice& voice, const Subgame& kept, Tableau tableau, std::optional<Cell> pivot,
                                 const Text& caption);

} // namespace maximin
