#include "core/export/docx/Picture.h"

#include "core/export/paper/Images.h"

namespace maximin::docx {

namespace {

constexpr int unitsPerMillimetre = 36'000;

void writeShape(Xml& xml, Xml::Attributes extent)
{
    const auto shape = xml.open("pic:spPr");
    {
        const auto transform = xml.open("a:xfrm");
        xml.leaf("a:off", {{"x", 0}, {"y", 0}});
        xml.leaf("a:ext", extent);
    }
    xml.leaf("a:prstGeom", {{"prst", "rect"}});
}

} // namespace

void writePicture(Xml& xml, Package& package, const Figure& figure, int number, QSizeF room)
{
    const Png png = pngOf(figure, room);
    const QSizeF size = png.millimetres.scaled(room * unitsPerMillimetre, Qt::KeepAspectRatio);
    const Xml::Attributes extent{{"cx", qRound(size.width())}, {"cy", qRound(size.height())}};
    const Xml::Attributes identity{
        {"id", number}, {"name", QString("figure%1").arg(number)}, {"descr", withoutForbidden(figure.caption.plain())}};
    const QString schema = "http://schemas.openxmlformats.org/drawingml/2006/";

    const auto run = xml.open("w:r");
    const auto drawing = xml.open("w:drawing");
    const auto inLine =
        xml.open("wp:inline", {{"xmlns:wp", schema + "wordprocessingDrawing"}, {"distL", 0}, {"distR", 0}});
    xml.leaf("wp:extent", extent);
    xml.leaf("wp:docPr", identity);
    const auto graphic = xml.open("a:graphic", {{"xmlns:a", schema + "main"}});
    const auto data = xml.open("a:graphicData", {{"uri", schema + "picture"}});
    const auto picture = xml.open("pic:pic", {{"xmlns:pic", schema + "picture"}});
    {
        const auto names = xml.open("pic:nvPicPr");
        xml.leaf("pic:cNvPr", identity);
        xml.leaf("pic:cNvPicPr");
    }
    {
        const auto fill = xml.open("pic:blipFill");
        xml.leaf("a:blip", {{"r:embed", package.add("image", png.file)}});
        const auto stretch = xml.open("a:stretch");
        xml.leaf("a:fillRect");
    }
    writeShape(xml, extent);
}

} // namespace maximin::docx
