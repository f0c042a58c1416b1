#pragma once

#include "core/grading/check/StepRows.h"

namespace maximin {

/// What each column of a block holds, if the block is an iteration table of a given game.
struct ColumnMapping {
    std::vector<Quantity> columns;
    std::map<int, std::vector<Quantity::Kind>> otherMeanings;
    /// The figures show that it is of this game. Otherwise they only show that it is an iteration table.
    bool isConvincing = false;
    std::int64_t mistakes = 0; ///< In the first rows
};

/// Goes by the headings and the figures of the first rows together. Nothing if no reading fits this game.
[[nodiscard]] std::optional<ColumnMapping> placeColumns(const Contents& contents, const StepRows& rows,
                                                        const Problem& problem, const Watch& watch);

} // namespace maximin
