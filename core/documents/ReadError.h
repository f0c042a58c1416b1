#pragma once

#include <QString>

#include <cstdint>
#include <memory>

namespace maximin {

struct HiddenCells;

/// Where something stands in what was read. Lines and columns count from 1, and 0 means unknown.
struct Place {
    int line = 0;
    int column = 0; ///< In characters, or in cells of a sheet
    bool isSheetCell = false;
    int page = 0;         ///< Of a PDF, whose lines count from the top of it
    int table = 0;        ///< Of a document; the line is then a row, and the column a cell
    QString sheet;        ///< Its name, if the workbook has several
    int notebookCell = 0; ///< Whose lines count from the top of it
    /// Set if the sheet hides some rows or columns, which `line` and `column` then do not count.
    std::shared_ptr<const HiddenCells> hidden;

    bool operator==(const Place&) const = default;
};

enum class ReadCause {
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
    BrokenWorkbook,
    FormulaWithoutResult,
    SheetTooLarge, ///< Once unpacked
    OldWorkbook,   ///< Binary .xls, or an encrypted file
    OldDocument,   ///< Binary .doc, or RTF
    BrokenNotebook,
    UnknownSign, ///< `text` is the cell
    PictureInCell,
    BrokenDocument,
    Password,
    Scan,
    NoPdfReader, ///< The program was built without one
    OnlyPictures,
    TooDeep,
    TooLong, ///< Once unpacked
    TooManyGames,
    BrokenArchive,
    TooManyFiles, ///< More than `expected`
    NoFiles,
    Unclosed,   ///< `text` opens something that never ends
    Unexpected, ///< `text` has no place in the notation
    Elided,     ///< Dots stand for rows or columns
    SecondMatrix,
    MergedCell,
    NotTwoPlayers,   ///< There are `found`
    NotConstantSum,  ///< In row `found` and column `expected` the sum is `text`, unlike that in the first cell
    LonePayoff,      ///< In row `found` and column `expected`, among pairs
    BrokenProject,   ///< Not JSON
    BadProjectField, ///< `text` is the key
    FieldPastLimit,  ///< `text` is the key, and `expected` the most that it may be
    ProgramTooLarge,
    NewerFormat ///< `found` is its number
};

/// Why a game or a number could not be read. `core/explain/messages` has the words.
struct ReadError {
    ReadCause cause = ReadCause::NoNumbers;
    Place place;
    QString text;
    std::int64_t found = 0;
    std::int64_t expected = 0;

    bool operator==(const ReadError&) const = default;
};

} // namespace maximin
