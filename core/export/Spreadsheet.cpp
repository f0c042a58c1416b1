#include "core/export/Spreadsheet.h"

#include "core/documents/text/CsvWriter.h"
#include "core/math/Digits.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <future>

namespace maximin {

namespace {

constexpr int significantDigits = 15;
constexpr std::int64_t cellsInBatch = 16'384;

int digitCount(const Integer& number)
{
    return static_cast<int>(digitsOf(number).size());
}

QString delimitedField(const Text& text, QChar separator)
{
    return csvField(text.plain().trimmed(), {&separator, 1});
}

QString delimitedLine(const TableRow& row, Delimiters delimiters)
{
    QString line;
    line.reserve(std::ssize(row) * significantDigits);
    for (const TableCell& cell : row) {
        line += cell.number ? spreadsheetNumber(*cell.number, delimiters.decimalMark)
                            : delimitedField(cell.text, delimiters.separator);
        line += delimiters.separator;
    }
    line.chop(1);
    return line;
}

} // namespace

QString spreadsheetNumber(const Rational& number, QChar decimalMark)
{
    if (number.isInteger())
        return QString::fromLatin1(number.toDecimalString(0).c_str());
    const std::optional<int> exact = number.exactPlaces();
    const int places =
        exact ? *exact
              : std::max(1, significantDigits + digitCount(number.denominator()) - digitCount(number.numerator()));
    return QString::fromStdString(number.toDecimalString(places)).replace(u'.', decimalMark);
}

void writeDelimited(const Table& table, Delimiters delimiters, const std::function<void(const QString&)>& putLine,
                    const Watch& watch)
{
    QStringList fields;
    for (const TableColumn& column : table.columns)
        fields << delimitedField(Text::joined({column.group, column.title}, ": "), delimiters.separator);
    putLine(fields.join(delimiters.separator));

    // Spelling the rows is all the cost of a long table, so two threads take the batches in turn.
    const std::int64_t batch = 1 + cellsInBatch / (1 + fields.size());
    const auto linesFrom = [&](std::int64_t first, const Table::Reader& read) {
        QStringList lines;
        for (std::int64_t row = first; row < std::min(first + batch, table.rowCount); ++row)
            lines << delimitedLine(read(row, watch.silent()), delimiters);
        return lines;
    };
    const std::array readers{table.open(Table::Detail::Numbers), table.open(Table::Detail::Numbers)};
    const auto start = [&](std::int64_t index) {
        const bool isWorthAThread = table.rowCount > batch && index * batch < table.rowCount;
        return std::async(isWorthAThread ? std::launch::async | std::launch::deferred : std::launch::deferred,
                          linesFrom, index * batch, std::cref(readers[index % 2]));
    };
    std::array coming{start(0), start(1)};
    for (std::int64_t index = 0; index * batch < table.rowCount; ++index) {
        watch.report(static_cast<double>(index * batch) / static_cast<double>(table.rowCount));
        const QStringList lines = coming[index % 2].get();
        coming[index % 2] = start(index + 2);
        std::ranges::for_each(lines, putLine);
    }
}

void writeCsv(const Report& report, QIODevice& device, const Watch& watch)
{
    const Table& table = *firstOf<Table>(report);
    const QChar decimalMark = report.voice.decimalMark();
    const QChar separator = decimalMark == u',' ? u';' : u',';
    const CsvWriter putLine(device);
    writeDelimited(table, {separator, decimalMark}, putLine, watch);
    if (!table.note.isEmpty())
        putLine("\r\n" + delimitedField(table.note, separator));
}

} // namespace maximin
