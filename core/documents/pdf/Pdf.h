#pragma once

#include "core/documents/ContentLine.h"
#include "core/math/Watch.h"

#include <QByteArrayView>

namespace maximin {

/// The text of the pages. Throws a `ReadError`, as it always does in a build without Poppler.
[[nodiscard]] Contents readPdf(QByteArrayView bytes, const Watch& watch);

} // namespace maximin
