#pragma once

#include "core/export/pdf/Strip.h"

namespace maximin {

/// What stands within the margins of each page, the title page included. There is at least one page.
[[nodiscard]] std::vector<Strips> layOutPages(const Report& report, const Paper& paper, const Watch& watch);

} // namespace maximin
