#pragma once

#include "core/render/Colors.h"
#include "core/render/FigureScale.h"

#include <QFont>
#include <QPen>

class QPainter;

namespace maximin {

/// Paints all but the caption inside `frame`, on any device, and leaves the background as it is. Margins and line
/// widths follow the font's pixel size.
FigureMapping paintFigure(QPainter& painter, const Figure& figure, const QRectF& frame, const QFont& font,
                          const Colors& colors);

[[nodiscard]] QPen penOf(const Figure::Curve& curve, const QFont& font, const Colors& colors);
/// Opaque, since not every format has transparency.
[[nodiscard]] QColor fillOf(const Figure::Area& area, const Colors& colors);

} // namespace maximin
