#pragma once

#include "core/report/Report.h"

class QTextStream;

namespace maximin {

/// Writes the header and the rows in aligned columns. Returns the key to the signs that stood for marks, if any did.
[[nodiscard]] Text writeTextTable(const Table& table, const Voice& voice, QTextStream& out, const Watch& watch);

} // namespace maximin
