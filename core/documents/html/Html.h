#pragma once

#include "core/documents/office/ContentsBuilder.h"
#include "core/math/Watch.h"

namespace maximin {

/// A page, or a piece of one from the clipboard, as a browser shows it. Throws a `ReadError`.
void addHtml(const QString& html, ContentsBuilder& builder, const Watch& watch);

} // namespace maximin
