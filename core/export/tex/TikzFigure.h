#pragma once

#include "core/report/Figure.h"

class QTextStream;

namespace maximin {

/// The picture and its legend, without the caption. The width is in points.
void writeTikz(const Figure& figure, double width, QTextStream& out);

} // namespace maximin
