#pragma once

#include "core/report/Report.h"

#include <QImage>

class QIODevice;

namespace maximin {

// Figures come out on white, as wide as the text of an A4 page. Their fonts need a QGuiApplication.

/// A drawing is at 300 dots per inch, and fills the `room` in millimetres if one is given.
[[nodiscard]] QImage imageOf(const Figure& figure, QSizeF room = {});

struct Png {
    QByteArray file; ///< Empty on failure
    QSizeF millimetres;
};

/// For a document, which may hold hundreds. The soft edges of a drawing take the colours of a palette.
[[nodiscard]] Png pngOf(const Figure& figure, QSizeF room = {});
[[nodiscard]] QByteArray svgOf(const Figure& figure);
/// For a web page: the picture, or else the drawing as SVG.
[[nodiscard]] QByteArray dataAddressOf(const Figure& figure);

/// Of a figure's picture on paper, in millimetres: as on a screen, or smaller so as to fit a page.
[[nodiscard]] QSizeF pictureSize(const Figure& figure);
/// A PNG file, or where that is too large a JPEG, on white and scaled down to at most `mostBytes`. Empty on failure.
[[nodiscard]] QByteArray packedPicture(const QImage& image, qsizetype mostBytes, bool mayBePng = true);

void writePng(const Report& report, QIODevice& device, const Watch& watch);
void writeSvg(const Report& report, QIODevice& device, const Watch& watch);

} // namespace maximin
