#pragma once

#include "core/grading/check/StepRows.h"

namespace maximin {

/// What each column of a block holds, if the block is an iteration table of a given game.
struct ColumnMapping {
    std::vector<Quantity> columns;
    std::map<int, std::vector<Quantity::Kind>> otherMeanings;
    /// The figures bear it out. Otherwise it rests on the headings, or on the order of one of our own layouts.
    bool isConvincing = false;
};

/// Goes by the headings and the figures of the first rows together. Nothing if no reading fits this game.
[[nodiscard]] std::optional<ColumnMapping> placeColumns(const Contents& contents, const StepRows& rows,
                                                        const Problem& problem, const Watch& watch);

} // namespace maximin
