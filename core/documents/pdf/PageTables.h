#pragma once

#include "core/documents/ContentLine.h"

namespace maximin {

/// Marks as a table the rows with names whose figures line up under a heading, also over the end of a page.
void markTables(Contents& lines);

} // namespace maximin
