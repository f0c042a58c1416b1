#pragma once

#include "core/documents/ReadError.h"

namespace maximin {

enum class TableCause {
    File, ///< `file` tells
    NoRows,
    NoGame,
    Misfit,     ///< Rows of `found` cells look like steps, but not like those of this game
    Width,      ///< `found` cells, where the other rows have `expected`
    StepNumber, ///< `text` stands in place of step `expected`
    Choice,     ///< `text` in cell `found` is none of `expected` strategies
    Figure,     ///< `text` in cell `found` is not a number
    EmptyCell,  ///< Cell `found`
    TooLong
};

/// Why a student's work could not be read.
struct TableError {
    static constexpr int mostLines = 250'000;

    TableCause cause = TableCause::NoRows;
    Place place;
    QString text;
    std::int64_t found = 0;
    std::int64_t expected = 0;
    ReadError file;
};

} // namespace maximin
