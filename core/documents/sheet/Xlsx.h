#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Archive.h"

namespace maximin {

/// The sheets that are not hidden. `path` is that of the list of sheets.
[[nodiscard]] Contents readXlsx(Archive& archive, const QString& path);

} // namespace maximin
