#pragma once

#include "core/io/sheet/Sheet.h"

namespace maximin {

/// Hands over the sheets that are not hidden.
void readXlsxSheets(Archive& archive, const SheetTaker& take);

} // namespace maximin
