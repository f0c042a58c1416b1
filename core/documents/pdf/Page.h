#pragma once

#include "core/documents/ContentLine.h"

#include <functional>

namespace maximin {

/// A run of letters on a printed page.
struct PageWord {
    enum class Kind : std::uint8_t {
        Text,
        Code,   ///< In a font of fixed width
        Piece,  ///< Of a tall bracket
        Bracket ///< A tall one, whose box is that of its ink
    };

    QString text;
    QRectF box; ///< As high as the size of its font, whatever the font says of its own height
    Kind kind = Kind::Text;

    [[nodiscard]] double left() const { return box.left(); }
    [[nodiscard]] double size() const { return box.height(); }
    [[nodiscard]] double middle() const { return box.center().y(); }
    [[nodiscard]] double baseline() const { return box.top() + ascent * size(); }
    [[nodiscard]] bool isOneOf(QStringView signs) const { return text.size() == 1 && signs.contains(text.front()); }
    [[nodiscard]] bool isCode() const { return kind == Kind::Code; }
    [[nodiscard]] bool isTall() const { return kind == Kind::Bracket; }

    static constexpr double ascent = 0.8;
};

/// Whether a point of the page is dark. It draws that part of the page first, which is slow.
using PageInk = std::function<bool(QPointF)>;

[[nodiscard]] bool isDigits(QStringView text);
/// Drops the words that have been emptied, and puts the rest in the order of their middles.
void arrange(std::vector<PageWord>& words);
/// Of words in that order, those whose middles lie from `top` to `bottom`.
[[nodiscard]] std::span<PageWord> between(std::span<PageWord> words, double top, double bottom);

enum class PageFont : std::uint8_t { Text, Code, TexBrackets };

[[nodiscard]] PageFont fontNamed(const QString& name);

/// What a person sees for a character of a PDF; `unreadableMark` if that is not known.
[[nodiscard]] QChar signFor(QChar code, PageFont font);

/// A word of signs, from the box that its font claims.
[[nodiscard]] PageWord placedWord(QString text, QRectF claimed, double size, PageFont font);

/// Whether the box of an unknown sign holds a dash and nothing else.
[[nodiscard]] bool showsDash(const PageWord& sign, const PageInk& ink);

/// Writes stacked fractions as 7/12. Their bars are no text, so they are told from columns by the signs beside them,
/// or else by the ink. The words come and stay in the order of their middles.
void joinFractions(std::vector<PageWord>& words, const PageInk& ink, bool inMatrix);

/// What stands between two tall brackets.
struct PageMatrix {
    QRectF box; ///< Of its cells
    std::vector<PageWord> cells;
};

/// Takes each matrix and its brackets out of the words, and leaves other tall brackets as plain ones on their line.
/// The matrices come in the order of their tops, and the words in that of their middles.
[[nodiscard]] std::vector<PageMatrix> takeMatrices(std::vector<PageWord>& words, const PageInk& ink);

/// Groups words into lines by their places. Scripts stay on their line, a stacked fraction becomes 7/12, a gap wider
/// than a space becomes a tab, and the numbers of the page and of a listing's lines are dropped. A matrix in tall
/// brackets becomes a table, which follows the words to its left.
[[nodiscard]] Contents linesOfPage(std::vector<PageWord> words, int page, const PageInk& ink);

/// Marks as a table the rows with names whose figures line up under a heading, also over the end of a page.
void markTables(Contents& lines);

} // namespace maximin
