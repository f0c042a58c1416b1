#pragma once

#include "core/games/ImportedGame.h"
#include "core/games/table/Grid.h"

namespace maximin {

/// What `read` gives, or else the `ReadError` that it throws.
[[nodiscard]] GameReading attempt(const auto& read)
try {
    return read();
} catch (const ReadError& error) {
    return failure(error);
}

/// Finds the game in a grid: a table, or a size line and its numbers.
[[nodiscard]] GameReading readGrid(Grid grid, const ReadOptions& options);

/// Names a strategy as a cell of a table does.
void giveName(Problem& problem, Player player, int index, QStringView cell);

} // namespace maximin
