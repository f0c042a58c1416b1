#pragma once

#include <QByteArray>

namespace maximin {

struct PagePicture {
    int width = 0;
    int height = 0;
    QByteArray bytes; ///< As `QImage::Format_ARGB32`, with 4 × `width` bytes to a row
};

/// Pages count from 1. A line's `box` times `dpi` / 72 is its place in the picture. Empty if there is no such page,
/// if it is too large to draw, and in a build without Poppler.
[[nodiscard]] PagePicture pictureOfPage(QByteArrayView pdf, int page, double dpi);

} // namespace maximin
