#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Archive.h"

namespace maximin {

/// The text as it shows with all changes accepted, without headers and notes. `path` is that of the main part.
[[nodiscard]] Contents readDocx(Archive& archive, const QString& path);

} // namespace maximin
