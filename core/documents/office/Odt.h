#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Archive.h"

namespace maximin {

/// The text as it shows with all changes accepted, without headers and notes.
[[nodiscard]] Contents readOdt(Archive& archive);

} // namespace maximin
