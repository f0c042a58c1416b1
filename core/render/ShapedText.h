#pragma once

#include <QFont>
#include <QStaticText>

#include <memory>

class QPainter;

namespace maximin {

/// Characters in one font, measured. Shaping is most of the cost of painting a table, whose strings repeat, so each
/// thread remembers the latest ones.
class ShapedText {
public:
    [[nodiscard]] static std::shared_ptr<const ShapedText> of(const QString& text, const QFont& font, bool italic);
    ShapedText(const QString& text, const QFont& font, bool italic);

    double width = 0;
    double ascent = 0;
    double descent = 0;

    /// With the painter's pen.
    void paint(QPainter& painter, QPointF baseline) const;

private:
    QFont font_;
    QStaticText glyphs_;
};

} // namespace maximin
