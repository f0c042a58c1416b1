#include "core/export/pdf/Strip.h"

#include "core/export/paper/Images.h"
#include "core/render/FigurePainter.h"

#include <QPainter>

namespace maximin {

QFont fontInDots(double points)
{
    QFont font = paperFont();
    font.setPixelSize(qRound(points * dotsPerPoint));
    // A ligature would be copied out of a PDF as one odd character.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

const Colors& blackInk()
{
    static const Colors colors = [] {
        Colors black;
        black.ink = black.muted = black.rule = black.playerA = black.playerB = black.answer = black.mistake = Qt::black;
        black.heading = black.paper;
        black.highlight = QColor(0xe6e6e6);
        return black;
    }();
    return colors;
}

double heightOf(const Strips& strips)
{
    double height = 0;
    for (const Strip& strip : strips)
        height += strip.height;
    return height;
}

void paintStrips(QPainter& painter, const Strips& strips, QPointF topLeft)
{
    for (const Strip& strip : strips) {
        if (strip.paint) {
            painter.save();
            painter.translate(topLeft);
            strip.paint(painter);
            painter.restore();
        }
        topLeft.ry() += strip.height;
    }
}

Strips keptWithNext(Strips strips)
{
    for (Strip& strip : strips)
        strip.keepsWithNext = true;
    return strips;
}

Strip shifted(Strip strip, double distance)
{
    strip.end.rx() += distance;
    strip.paint = [paint = std::move(strip.paint), distance](QPainter& painter) {
        painter.translate(distance, 0);
        paint(painter);
    };
    return strip;
}

Strips& operator+=(Strips& strips, const Strips& more)
{
    strips.insert(strips.end(), more.begin(), more.end());
    return strips;
}

Strip figureStrip(const Figure& figure, double width)
{
    if (!figure.picture.isEmpty()) {
        const QSizeF size = pictureSize(figure) * dotsPerMillimetre;
        return {size.height(), [figure, place = QRectF({(width - size.width()) / 2, 0}, size)](QPainter& painter) {
                    painter.setRenderHint(QPainter::SmoothPixmapTransform);
                    painter.setRenderHint(QPainter::LosslessImageRendering, !figure.picture.startsWith("\xff"));
                    painter.drawImage(place, imageOf(figure));
                }};
    }
    const QRectF frame(0, 0, width, 0.62 * width);
    return {frame.height(),
            [figure, frame](QPainter& painter) { paintFigure(painter, figure, frame, fontInDots(11), {}); }};
}

} // namespace maximin
