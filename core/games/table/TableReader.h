#pragma once

#include "core/games/table/TableBlock.h"

namespace maximin {

/// Reads rows of payoffs with any titles, names, margins and notes, but with no size line.
[[nodiscard]] Expected<ImportedGame, ReadError> readTable(GridRows rows, Grid::Split split, const ReadOptions& options);

/// A usual name, such as B2, is not kept.
void giveName(Problem& problem, Player player, int index, QStringView cell);

} // namespace maximin
