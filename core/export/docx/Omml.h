#pragma once

#include "core/export/docx/Xml.h"
#include "core/report/Formula.h"

namespace maximin::docx {

/// An editable Word equation.
void writeOmml(Xml& xml, const Formula& formula, bool bold = false);
/// On a line of its own, in a paragraph whose type has this size in points.
void writeDisplayed(Xml& xml, const Formula& formula, double typeSize);

} // namespace maximin::docx
