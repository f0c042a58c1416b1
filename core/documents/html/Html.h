#pragma once

#include "core/documents/ContentLine.h"
#include "core/math/Watch.h"

namespace maximin {

/// A page, or a piece of one from the clipboard, as a browser shows it. Throws a `ReadError`.
[[nodiscard]] Contents readHtml(const QString& html, const Watch& watch);

} // namespace maximin
