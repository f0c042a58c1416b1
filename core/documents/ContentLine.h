#pragma once

#include "core/documents/ReadError.h"

#include <QSize>

#include <span>
#include <vector>

namespace maximin {

/// What the text of a cell does not show.
struct CellNote {
    enum class Kind : std::uint8_t {
        Merged,
        Binary, ///< A spreadsheet's number that stands for a fraction
        // These stand where a number was meant, and are never names.
        Date,
        Uncalculated,
        NotANumber
    };

    int cell = 0; ///< From 0
    Kind kind = Kind::Merged;
    QSize span{1, 1}; ///< In columns and rows
};

/// How far something reaches across the page.
struct Reach {
    float left = 0;
    float right = 0;
};

/// A paragraph, a line of a text, or a row of a table with a tab between its cells.
struct ContentLine {
    QString text;
    Place place;   ///< Of its first cell. Empty rows and paragraphs show only as gaps in these
    int table = 0; ///< The rows of one table or sheet share a number; 0 where the format does not mark tables
    std::vector<CellNote> notes;
    std::vector<Reach> extents; ///< In a PDF, one for each cell

    /// A table's caption has the place of the table, but is none of its rows.
    [[nodiscard]] bool isCaption() const { return table == 0 && place.table > 0; }
};

/// What a document says, in reading order, whatever its format.
using Contents = std::vector<ContentLine>;
using ContentLines = std::span<const ContentLine>;

inline constexpr int mostContentLines = 1'000'000;
/// Stands for a picture, an old equation or struck-out text.
inline constexpr QChar unreadableMark = u'□';

} // namespace maximin
