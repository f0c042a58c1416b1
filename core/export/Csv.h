#pragma once

#include "core/export/Formats.h"

namespace maximin {

/// The first table with its note, as a spreadsheet in the report's language opens it by a double click.
void writeCsv(const Report& report, QIODevice& device, const Watch& watch);

} // namespace maximin
