#pragma once

#include "core/games/ImportedGame.h"
#include "core/games/table/Grid.h"

#include <span>

namespace maximin {

using GridRows = std::span<const GridRow>;

/// Where the names, the payoffs and the margins of a table stand.
struct Layout {
    Grid::Split split;
    GridRows rows;
    int columns = 0;
    GridRows titles;
    std::span<const GridCell> columnNames; ///< None, or one per column
    bool named = false;                    ///< Each row starts with its name
    bool amongWords = false;               ///< Titles and notes may stand around the rows
    int marginColumns = 0;
    std::vector<ReadNotice> notices;
};

// The steps of reading a table. Each may throw a `ReadError`.

/// Finds the rows among titles and notes. A line that might be a damaged row counts as a row, so that it is refused and
/// not lost.
[[nodiscard]] Layout findBlock(GridRows rows, Grid::Split split);
/// Takes the header and the margins out of the rows, and counts the columns.
void layOut(Layout& layout, const ReadOptions& options);
/// Drops the margins that their headings only hint at, where the figures are the minima or maxima, and any scores after
/// them. Margins that only the figures suggest go if they are `wanted`, and get a notice if that is unset.
/// Returns whether any went.
bool dropFiguredMargins(Layout& layout, std::optional<bool> wanted);
/// Refuses the payoffs that could mean two things in their company. With `sizeMismatch`, the lines need not be rows;
/// it is thrown if its counts differ and no cell is to blame.
[[nodiscard]] ImportedGame readPayoffs(const Layout& layout, const std::optional<ReadError>& sizeMismatch = {});
/// All the steps, for rows with no size line.
[[nodiscard]] ImportedGame readTable(GridRows rows, Grid::Split split, const ReadOptions& options);

/// The size of most of the rows of numbers.
[[nodiscard]] int usualSize(GridRows rows);
/// Whether a row without numbers is a header beyond doubt, and no title.
[[nodiscard]] bool isSurelyHeader(const GridRow& row, Grid::Split split);
/// Whether the column after the payoffs is full of figures that are neither the minima nor the maxima of their rows.
[[nodiscard]] bool nextColumnIsStrategy(const Layout& layout);
[[nodiscard]] std::string titleAmong(GridRows rows);

} // namespace maximin
