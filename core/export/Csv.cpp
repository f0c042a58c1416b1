#include "core/export/Csv.h"

#include "core/export/Spreadsheet.h"

#include <QIODevice>

namespace maximin {

void writeCsv(const Report& report, QIODevice& device, const Watch& watch)
{
    const Table& table = *firstOf<Table>(report);
    const QChar decimalMark = report.voice.decimalMark();
    const QChar separator = decimalMark == u',' ? u';' : u',';
    const auto putLine = [&device](const QString& line) { device.write(line.toUtf8() + "\r\n"); };
    // Without the byte order mark Excel reads the file in the system's code page.
    device.write("\xEF\xBB\xBF");
    writeDelimited(table, {separator, decimalMark}, putLine, watch);
    if (!table.note.isEmpty())
        putLine("\r\n" + delimitedField(table.note, separator));
}

} // namespace maximin
