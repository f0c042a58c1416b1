#pragma once

#include "core/report/Report.h"

class QIODevice;

namespace maximin {

/// A4 pages; a report that is one figure and nothing else becomes a page of the figure's size. Needs a QGuiApplication.
void writePdf(const Report& report, QIODevice& device, const Watch& watch = {});

} // namespace maximin
