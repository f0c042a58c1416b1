#pragma once

#include "core/export/docx/Xml.h"
#include "core/report/Table.h"

namespace maximin::docx {

/// Formulas go along the line, as ordinary characters, and references as fields. A `typeSize` of 0 keeps that of the
/// paragraph's style.
void writeRuns(Xml& xml, const Text& text, Marks marks = {}, double typeSize = 0);

/// Formulas go as equations, each at most `room` ems wide.
void writeProse(Xml& xml, const Text& text, double room);
/// A property of a run.
void writeCodeFont(Xml& xml);

} // namespace maximin::docx
