#pragma once

#include "core/games/table/TableBlock.h"

namespace maximin {

/// Where the names, the payoffs and the margins of a table stand.
struct Layout {
    GridRows titles;
    std::span<const GridCell> columnNames; ///< None, or one per column
    GridRows rows;                         ///< Without the header and the margins
    bool named = false;                    ///< Each row starts with its name
    int columns = 0;
    int marginColumns = 0;
    std::vector<ReadNotice> notices;
};

[[nodiscard]] Expected<Layout, ReadError> layOut(const TableBlock& block, Grid::Split split,
                                                 const ReadOptions& options);

} // namespace maximin
