#pragma once

#include "core/render/Colors.h"

#include <QFont>
#include <QPainterPath>

#include <memory>

class QPainter;

namespace maximin {

class ShapedText;

/// One line of text and mathematics, measured and ready to paint on any device. Lengths are in the font's pixels.
class Typeset {
public:
    enum class Fractions { AlongLine, Stacked };

    Typeset() = default;
    Typeset(const Text& text, const QFont& font, Fractions fractions = Fractions::AlongLine);

    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] double ascent() const { return ascent_; }
    [[nodiscard]] double descent() const { return descent_; }
    [[nodiscard]] QSizeF size() const { return {width_, ascent_ + descent_}; }
    /// Where the line stands when it is aligned within `frame`.
    [[nodiscard]] QRectF placedIn(const QRectF& frame, Qt::Alignment alignment) const;

    void paint(QPainter& painter, QPointF topLeft, const Colors& colors) const;
    void paint(QPainter& painter, const QRectF& frame, Qt::Alignment alignment, const Colors& colors) const;

private:
    class Setter;

    /// Characters, or else a line such as a fraction bar or a brace.
    struct Piece {
        QPointF origin; ///< From the start of the baseline
        Tone tone = Tone::Plain;
        std::shared_ptr<const ShapedText> characters;
        QPainterPath stroke;
        double strokeWidth = 0;
    };

    /// Adds `other` with the start of its baseline at `origin`.
    void place(Typeset other, QPointF origin);
    void append(Typeset other) { place(std::move(other), {width_, 0}); }

    std::vector<Piece> pieces_;
    double width_ = 0;
    double ascent_ = 0;
    double descent_ = 0;
};

/// The same font by pixel size, which every paint device reads alike.
[[nodiscard]] QFont scaledFont(QFont font, double factor);

} // namespace maximin
