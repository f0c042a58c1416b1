#pragma once

#include "core/export/docx/Xml.h"
#include "core/report/Formula.h"

namespace maximin::docx {

/// An editable Word equation.
void writeOmml(Xml& xml, const Formula& formula, bool bold = false);

} // namespace maximin::docx
