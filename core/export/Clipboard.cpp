#include "core/export/Clipboard.h"

#include "core/export/HtmlTable.h"
#include "core/export/Images.h"
#include "core/export/Spreadsheet.h"

#include <QMimeData>
#include <QTextStream>

namespace maximin {

std::unique_ptr<QMimeData> Clipping::mimeData() const
{
    auto data = std::make_unique<QMimeData>();
    if (image.isNull()) {
        data->setHtml(html);
        data->setText(text);
    } else {
        data->setImageData(image);
        data->setData("image/svg+xml", svg);
    }
    return data;
}

Clipping clippingOf(const Table& table, const Voice& voice, const Watch& watch)
{
    Clipping clipping;
    QTextStream out(&clipping.html);
    out << R"(<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head>)"
        << R"(<meta http-equiv="Content-Type" content="text/html; charset=utf-8"/></head><body>)" << '\n';
    writeHtmlTable(table, HtmlReader::Office, out, watch);
    if (!table.note.isEmpty())
        out << "<p>" << inlineHtml(table.note) << "</p>\n";
    out << "</body></html>\n" << Qt::flush;
    writeDelimited(
        table, {u'\t', voice.decimalMark()}, [&](const QString& line) { clipping.text += line + u'\n'; },
        watch.silent());
    return clipping;
}

Clipping clippingOf(const Figure& figure)
{
    return {.image = imageOf(figure), .svg = svgOf(figure)};
}

} // namespace maximin
