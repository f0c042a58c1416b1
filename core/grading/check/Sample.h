#pragma once

#include "core/grading/check/StepRows.h"

namespace maximin {

/// The first rows of a block, before any dots, read in every way that a column may be meant.
struct Sample {
    Sample(const Contents& contents, const StepRows& block, const Problem& problem);

    struct Column {
        std::vector<WrittenCell> figures;
        PerPlayer<std::vector<std::optional<int>>> choices;
        std::vector<Quantity> named; ///< By its heading
        bool isNumeric = false;
    };

    int rows = 0;
    std::vector<Column> columns;
};

/// Among figures such as 0.125, a bare 0 stands for 0.000 and is no rounding of −0.1. Gives the places that a whole
/// number has in such a column.
[[nodiscard]] std::optional<int> placesOfWholeNumbers(const std::vector<WrittenCell>& column, bool isAverage);

} // namespace maximin
