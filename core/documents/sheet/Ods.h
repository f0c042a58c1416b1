#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Archive.h"

namespace maximin {

/// The sheets that are not hidden.
[[nodiscard]] Contents readOds(Archive& archive);

} // namespace maximin
