#pragma once

#include "core/report/Report.h"
#include "ui/state/Workspace.h"

class QPrinter;

namespace maximin {

/// Prints the ranges, order and copies that the print dialog has set, and tells how it went. Any thread may call it.
[[nodiscard]] Notice printReport(const Report& report, QPrinter& printer, const Watch& watch = {});

} // namespace maximin
