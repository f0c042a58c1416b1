#pragma once

#include "core/render/Typeset.h"
#include "core/report/Table.h"

namespace maximin {

[[nodiscard]] Qt::Alignment alignmentOf(TableColumn::Align align);
/// The cell's text in its tone and weight.
[[nodiscard]] Typeset typesetCell(const TableCell& cell, const QFont& font);
/// The room between a cell's text and its left or right edge.
[[nodiscard]] double cellPadding(const QFont& font);
/// By how much the type shrinks, so that text of this width fits a frame of that one.
[[nodiscard]] double scaleToFit(double textWidth, double frameWidth, const QFont& font);
/// Paints the text and the marks, but no background. Text too wide for the frame is set smaller, and then cut.
void paintCell(QPainter& painter, const TableCell& cell, const QRectF& frame, Qt::Alignment alignment,
               const QFont& font, const Colors& colors);

} // namespace maximin
