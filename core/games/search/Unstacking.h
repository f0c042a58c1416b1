#pragma once

#include "core/documents/ContentLine.h"

namespace maximin {

/// Puts games that stand side by side under their headings one below another, and gives a line of its own to a heading
/// that stands in the first column of a table. The lines keep their places.
[[nodiscard]] Contents unstacked(Contents contents);

} // namespace maximin
