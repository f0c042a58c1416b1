#pragma once

#include <QString>

#include <cstdint>

namespace maximin {

/// Where something stands in what was read. Lines and columns count from 1, and 0 means unknown.
struct Place {
    int line = 0;
    int column = 0; ///< In characters

    bool operator==(const Place&) const = default;
};

/// Why a game or a number could not be read. `core/messages` has the words.
struct ReadError {
    enum class Cause {
        NoSuchFile,
        IsFolder,
        Unreadable,
        TooLarge,
        NotText,
        UnknownForm,
        NoNumbers,
        EmptyCell,
        NotANumber,      ///< `text` is the cell
        ZeroDenominator, ///< `text` is the cell
        Date,            ///< `text` is the cell
        TooManyDigits,   ///< `text` is the cell
        DoubtfulMark,    ///< The comma or point in `text` may be a decimal mark or group thousands
        SplitNumber,     ///< `text` looks like thousands cut off by a space
        RepeatedName,    ///< Rows split by spaces start with the same word, `text`
        RaggedRow,       ///< `found` payoffs where other rows have `expected`
        HeaderMismatch,  ///< `found` names over `expected` columns
        WordsBetweenRows,
        NoSizeLine,   ///< The options demand one
        SizeMismatch, ///< `text` is the size; `found` numbers follow in place of `expected`
        TooManyStrategies,
        BrokenProject,   ///< Not JSON
        BadProjectField, ///< `text` is the key
        NewerFormat      ///< `found` is its number
    };

    Cause cause = Cause::NoNumbers;
    Place place;
    QString text;
    std::int64_t found = 0;
    std::int64_t expected = 0;

    bool operator==(const ReadError&) const = default;
};

} // namespace maximin
