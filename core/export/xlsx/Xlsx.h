#pragma once

#include "core/report/Report.h"

class QIODevice;

namespace maximin {

/// Text, small tables and figures run down the first sheet; a long or live table has a sheet of its own.
/// Throws `std::ios_base::failure` if the scratch files cannot be written.
void writeXlsx(const Report& report, QIODevice& device, const Watch& watch);

/// Refuses a table that has more rows or columns than a sheet.
[[nodiscard]] Text objectToXlsx(const Report& report);

} // namespace maximin
