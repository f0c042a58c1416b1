#pragma once

#include "core/documents/ReadError.h"

#include <QRectF>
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

/// Stands for a sign that is not known, or for struck-out text.
inline constexpr QChar unreadableMark = u'□';
/// Stands for a picture, or for an object such as an old equation.
inline constexpr QChar pictureMark = u'▣';

enum class ContentKind : std::uint8_t {
    Paragraph, ///< Also any line of a plain text
    Heading,
    Listing, ///< Code or its output
    TableRow,
    MatrixRow, ///< Of an equation, or between tall brackets
    Picture    ///< With no words beside it
};

/// A paragraph, a line of a text, or a row of a table.
struct ContentLine {
    QString text;  ///< A tab parts its cells, and the empty ones at the end may be left out
    Place place;   ///< Of its first cell. Empty rows and paragraphs show only as gaps in these
    int table = 0; ///< The rows of one table, matrix or sheet share a number; 0 for other lines
    std::vector<CellNote> notes;
    std::vector<Reach> extents; ///< In a PDF, one for each cell
    ContentKind kind = ContentKind::Paragraph;
    QRectF box; ///< In a PDF, in points on the page

    [[nodiscard]] int cellCount() const { return static_cast<int>(text.count(u'\t')) + 1; }
    /// All of them in turn, as views of `text`.
    [[nodiscard]] auto cells() const { return QStringView(text).tokenize(u'\t'); }
    /// From 0. Empty past the last. It passes all those before, so walk a wide row with `cells`.
    [[nodiscard]] QStringView cell(int k) const;

    [[nodiscard]] bool isRow() const { return kind == ContentKind::TableRow || kind == ContentKind::MatrixRow; }
    [[nodiscard]] bool holdsPicture() const { return text.contains(pictureMark); }
    /// A table's caption has the place of the table, but is none of its rows.
    [[nodiscard]] bool isCaption() const { return table == 0 && place.table > 0; }
};

/// What a document says, in reading order, whatever its format.
using Contents = std::vector<ContentLine>;
using ContentLines = std::span<const ContentLine>;

/// Each is a paragraph, a heading, a picture, or all the lines of a listing, a table or a matrix.
[[nodiscard]] std::vector<ContentLines> blocksOf(ContentLines lines);

inline constexpr int mostContentLines = 1'000'000;

} // namespace maximin
