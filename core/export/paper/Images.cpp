#include "core/export/paper/Images.h"

#include "core/render/FigurePainter.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QtMath>

#include <algorithm>
#include <array>

namespace maximin {

namespace {

constexpr int screenDpi = 96;
constexpr int printDpi = 300;
constexpr double inchesPerMetre = 39.37;
constexpr QRect page(0, 0, 624, 400);
constexpr int longestSide = 2400;

/// Empty for a broken file, and for one that would take too much memory.
QSize pixelsOf(const QByteArray& picture)
{
    QBuffer file;
    file.setData(picture);
    const QSize size = QImageReader(&file).size();
    return std::max(size.width(), size.height()) <= longestSide ? size : QSize();
}

QImage onWhite(const QImage& image)
{
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), image);
    return flat;
}

/// A broken picture shows as a crossed box.
QImage decodedPicture(const Figure& figure)
{
    QImage image = pixelsOf(figure.picture).isEmpty() ? QImage() : QImage::fromData(figure.picture);
    if (image.isNull()) {
        image = QImage(page.size(), QImage::Format_RGB32);
        image.fill(Qt::lightGray);
        QPainter(&image).drawLines(
            QList<QLine>{{page.topLeft(), page.bottomRight()}, {page.bottomLeft(), page.topRight()}});
    }
    image = onWhite(image);
    image.setDotsPerMeterX(qRound(1000 * image.width() / pictureSize(figure).width()));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void paintPage(QPaintDevice& device, const Figure& figure, double scale)
{
    const Colors colors;
    QFont font;
    font.setPixelSize(14);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(page, colors.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    if (figure.picture.isEmpty()) {
        paintFigure(painter, figure, page.adjusted(8, 8, -8, -8), font, colors);
    } else {
        const QImage image = decodedPicture(figure);
        painter.drawImage(QRect({}, image.size().scaled(page.size(), Qt::KeepAspectRatio)), image);
    }
}

bool areWithin(int tolerance, QRgb one, QRgb other)
{
    return std::abs(qRed(one) - qRed(other)) <= tolerance && std::abs(qGreen(one) - qGreen(other)) <= tolerance &&
           std::abs(qBlue(one) - qBlue(other)) <= tolerance;
}

/// How many pixels have the colour of the first. Most of a drawing is paper, so they are compared by blocks.
std::ptrdiff_t lengthOfRun(const QRgb* first, const QRgb* end)
{
    constexpr int block = 32;
    const QRgb* same = first;
    while (end - same > block && same[block] == *first && std::equal(same, same + block, same + 1))
        same += block;
    return std::find_if(same, end, [first](QRgb next) { return next != *first; }) - first;
}

/// A PNG with a palette is packed several times faster, but Qt's own conversion is slow and shifts flat colours.
/// Here only edges shift, by `tolerance` at most. Null if the colours are too many.
QImage withPalette(const QImage& drawing, int tolerance)
{
    constexpr int longestEdge = 16;
    constexpr qsizetype mostColors = 256;
    QList<QRgb> palette{drawing.pixel(0, 0)};
    std::array<uchar, 4093> lastPlaces{}; // In the palette, by a colour's remainder
    QImage indexed(drawing.size(), QImage::Format_Indexed8);
    for (int y = 0; y < drawing.height(); ++y) {
        const auto* run = reinterpret_cast<const QRgb*>(drawing.constScanLine(y));
        const QRgb* const end = run + drawing.width();
        for (uchar* out = indexed.scanLine(y); run != end;) {
            const QRgb color = *run;
            const auto length = lengthOfRun(run, end);
            const bool isFlat = length > longestEdge && y > 0 && run[-drawing.width()] == color;
            const auto suits = [&](QRgb each) { return areWithin(isFlat ? 0 : tolerance, color, each); };
            uchar& place = lastPlaces[color % lastPlaces.size()];
            if (!suits(palette.at(place))) {
                const qsizetype found = std::ranges::find_if(palette, suits) - palette.begin();
                if (found == mostColors)
                    return {};
                if (found == palette.size())
                    palette << color;
                place = static_cast<uchar>(found);
            }
            out = std::fill_n(out, length, place);
            run += length;
        }
    }
    // With a shorter palette, libpng would check each pixel against its length.
    palette.resize(mostColors, drawing.pixel(0, 0));
    indexed.setColorTable(palette);
    indexed.setDotsPerMeterX(drawing.dotsPerMeterX());
    indexed.setDotsPerMeterY(drawing.dotsPerMeterY());
    return indexed;
}

} // namespace

QSizeF pictureSize(const Figure& figure)
{
    constexpr QSizeF room(160, 200);
    const QSize pixels = pixelsOf(figure.picture);
    const QSizeF size = QSizeF(pixels.isEmpty() ? page.size() : pixels) * 1000 / (screenDpi * inchesPerMetre);
    return size.scaled(size.boundedTo(room), Qt::KeepAspectRatio);
}

QByteArray packedPicture(const QImage& image, qsizetype mostBytes, bool mayBePng)
{
    constexpr int jpegQuality = 90;
    for (int side = std::min(longestSide, std::max(image.width(), image.height())); side > 0; side = side * 4 / 5) {
        const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
        const QImage small = onWhite(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        for (const bool isPng : {true, false}) {
            QBuffer file;
            if ((isPng ? mayBePng && small.save(&file, "PNG") : small.save(&file, "JPEG", jpegQuality)) &&
                file.size() <= mostBytes)
                return file.data();
        }
        mayBePng = false;
    }
    return {};
}

QByteArray dataAddressOf(const Figure& figure)
{
    if (figure.picture.isEmpty())
        return "data:image/svg+xml;base64," + svgOf(figure).toBase64();
    return (figure.picture.startsWith("\xff") ? "data:image/jpeg;base64," : "data:image/png;base64,") +
           figure.picture.toBase64();
}

QImage imageOf(const Figure& figure, QSizeF room)
{
    if (!figure.picture.isEmpty())
        return decodedPicture(figure);
    const QSizeF dots = room.isValid()
                            ? QSizeF(page.size()).scaled(room * printDpi * inchesPerMetre / 1000, Qt::KeepAspectRatio)
                            : QSizeF(page.size()) * printDpi / screenDpi;
    // Cut, not rounded: the paper must cover each pixel.
    QImage image(qFloor(dots.width()), qFloor(dots.height()), QImage::Format_RGB32);
    paintPage(image, figure, dots.width() / page.width());
    image.setDotsPerMeterX(qRound(printDpi * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

Png pngOf(const Figure& figure, QSizeF room)
{
    constexpr int quickQuality = 65; // Level 3 of zlib, the best of its quick ones
    const QImage image = imageOf(figure, room);
    QImage indexed;
    for (const int tolerance : {7, 12}) {
        if (figure.picture.isEmpty() && indexed.isNull())
            indexed = withPalette(image, tolerance);
    }
    QBuffer file;
    const bool isSaved = indexed.isNull() ? image.save(&file, "PNG") : indexed.save(&file, "PNG", quickQuality);
    return {isSaved ? file.data() : QByteArray(), QSizeF(image.size()) * 1000 / image.dotsPerMeterX()};
}

QByteArray svgOf(const Figure& figure)
{
    // Some versions of Qt escape the title and some do not.
    static const QRegularExpression markup("[<>&]");
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(screenDpi);
    generator.setSize(page.size());
    generator.setViewBox(page);
    generator.setTitle(figure.caption.plain().remove(markup));
    generator.setDescription({});
    paintPage(generator, figure, 1);
    return buffer.data();
}

void writePng(const Report& report, QIODevice& device, const Watch&)
{
    imageOf(*firstOf<Figure>(report)).save(&device, "PNG");
}

void writeSvg(const Report& report, QIODevice& device, const Watch&)
{
    device.write(svgOf(*firstOf<Figure>(report)));
}

} // namespace maximin
