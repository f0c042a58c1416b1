#pragma once

#include "core/documents/ContentLine.h"
#include "core/math/Watch.h"

namespace maximin {

/// The text of the pages. Throws a `ReadError`, as it always does in a build without Poppler.
[[nodiscard]] Contents readPdf(QByteArrayView bytes, const Watch& watch);

struct PagePicture {
    int width = 0;
    int height = 0;
    QByteArray bytes; ///< As `QImage::Format_ARGB32`, with 4 × `width` bytes to a row
};

/// Pages count from 1. A line's `box` times `dpi` / 72 is its place in the picture. Empty if there is no such page,
/// if it is too large to draw, and in a build without Poppler.
[[nodiscard]] PagePicture pictureOfPage(QByteArrayView pdf, int page, double dpi);

} // namespace maximin
