#pragma once

#include "core/report/Report.h"

class QIODevice;

namespace maximin {

/// A Word document with real styles, tables and equations. Needs a QGuiApplication.
void writeDocx(const Report& report, QIODevice& device, const Watch& watch);

} // namespace maximin
