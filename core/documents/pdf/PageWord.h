#pragma once

#include <QRectF>
#include <QString>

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

    [[nodiscard]] double size() const { return box.height(); }
    [[nodiscard]] double middle() const { return box.center().y(); }
    [[nodiscard]] double baseline() const { return box.top() + ascent * size(); }
    [[nodiscard]] bool isOneOf(QStringView signs) const { return text.size() == 1 && signs.contains(text.front()); }

    static constexpr double ascent = 0.8;
};

/// Whether a point of the page is dark. The first call draws the page, which is slow.
using PageInk = std::function<bool(QPointF)>;

} // namespace maximin
