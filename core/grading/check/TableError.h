#pragma once

#include "core/documents/ReadError.h"
#include <vector>

namespace maximin {

enum class TableCause {
    File, ///< `file` tells
    NoRows,
    NoGame,
    Misfit,     ///< `found` rows look like steps, but not like those of this game
    Width,      ///< `found` cells, where the other rows have `expected`
    StepNumber, ///< `text` stands in place of step `expected`
    Choice,     ///< `text` in cell `found` is none of `expected` strategies
    Figure,     ///< `text` in cell `found` is not a number
    EmptyCell,  ///< Cell `found`
    TooLong,
    // These are only ever passed over.
    NotSteps,
    Estimate,     ///< The answer `text` may come from play that the work does not show
    OtherMeaning, ///< Its letter may stand for something else
    OtherGame,
    HalfFraction,
    Unclear, ///< It was not understood, or is too rough to judge
    Contradiction
};

/// Why a student's work, or a part of it, could not be checked.
struct TableError {
    static constexpr int mostLines = 250'000;

    TableCause cause = TableCause::NoRows;
    Place place;
    QString text;
    std::int64_t found = 0;
    std::int64_t expected = 0;
    ReadError file;
    std::vector<TableError> passedOver; ///< Of a work in which nothing could be checked
};

} // namespace maximin
