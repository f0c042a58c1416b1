#pragma once

#include "core/games/ImportedGame.h"
#include "core/games/table/Grid.h"

namespace maximin {

/// Finds the game in a grid: a table, or a size line and its numbers.
[[nodiscard]] Expected<ImportedGame, ReadError> readGrid(Grid grid, const ReadOptions& options);

} // namespace maximin
