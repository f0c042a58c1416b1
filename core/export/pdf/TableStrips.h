#pragma once

#include "core/export/pdf/Strip.h"

namespace maximin {

struct TableStrips {
    Strip header;
    Strips rows;
};

/// One part of a fitted table, centred in `textWidth` dots. A long table reads its rows only when they are painted.
[[nodiscard]] TableStrips tableStrips(const FittedTable::Part& part, double typeSize, double textWidth,
                                      const Watch& watch);

} // namespace maximin
