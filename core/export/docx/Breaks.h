#pragma once

#include "core/report/Formula.h"

namespace maximin::docx {

/// Cuts a formula into pieces about `room` ems wide at most, after operators and separators. LibreOffice never breaks
/// an equation, and Word breaks no matrix or fraction, so those are written along the line if they are too wide.
[[nodiscard]] std::vector<Formula> brokenToFit(const Formula& formula, double room);

} // namespace maximin::docx
