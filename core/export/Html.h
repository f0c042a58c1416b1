#pragma once

#include "core/export/Formats.h"

namespace maximin {

/// One page that needs no other file: formulas are MathML and figures are SVG.
void writeHtml(const Report& report, QIODevice& device, const Watch& watch);

} // namespace maximin
