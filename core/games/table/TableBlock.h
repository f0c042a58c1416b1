#pragma once

#include "core/games/ImportedGame.h"
#include "core/games/table/Grid.h"

#include <span>

namespace maximin {

using GridRows = std::span<const GridRow>;

/// The rows of a grid that make the table, among titles and notes. A line that might be a damaged row counts as a
/// row, so that it is refused and not lost.
struct TableBlock {
    GridRows above;
    GridRows rows; ///< From the first with a number; not empty
    std::vector<ReadNotice> notices;
};

/// Empty if no row holds a number.
[[nodiscard]] std::optional<TableBlock> findBlock(GridRows rows, Grid::Split split);

/// The size of most of the rows of numbers.
[[nodiscard]] int usualSize(GridRows rows);
/// Whether a row without numbers is a header beyond doubt, and no title.
[[nodiscard]] bool isSurelyHeader(const GridRow& row, Grid::Split split);
[[nodiscard]] std::string titleAmong(GridRows rows);

} // namespace maximin
