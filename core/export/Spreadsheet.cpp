#include "core/export/Spreadsheet.h"

#include <QStringList>

#include <algorithm>

namespace maximin {

namespace {

constexpr int significantDigits = 15;

int digitCount(const Integer& number)
{
    return static_cast<int>(Integer(abs(number)).get_str().size());
}

} // namespace

QString spreadsheetNumber(const Rational& number, QChar decimalMark)
{
    const std::optional<int> exact = number.exactPlaces();
    const int places =
        exact ? *exact
              : std::max(1, significantDigits + digitCount(number.denominator()) - digitCount(number.numerator()));
    return QString::fromStdString(number.toDecimalString(places)).replace(u'.', decimalMark);
}

QString delimitedField(const Text& text, QChar separator)
{
    QString field = text.plain().trimmed();
    if (!field.isEmpty() && QStringView(u"=+-@").contains(field.front()))
        field.prepend(u'\'');
    // A spreadsheet may split at a separator other than ours.
    const bool needsQuotes = std::ranges::any_of(field, [separator](QChar character) {
        return character == separator || QStringView(u"\"\r\n\t;").contains(character);
    });
    return needsQuotes ? u'"' + field.replace(u'"', "\"\"") + u'"' : field;
}

void writeDelimited(const Table& table, Delimiters delimiters, const std::function<void(const QString&)>& putLine,
                    const Watch& watch)
{
    QStringList fields;
    for (const TableColumn& column : table.columns)
        fields << delimitedField(Text::joined({column.group, column.title}, ": "), delimiters.separator);
    putLine(fields.join(delimiters.separator));
    table.forEachRow(
        [&](const TableRow& row) {
            fields.clear();
            for (const TableCell& cell : row) {
                fields << (cell.number ? spreadsheetNumber(*cell.number, delimiters.decimalMark)
                                       : delimitedField(cell.text, delimiters.separator));
            }
            putLine(fields.join(delimiters.separator));
        },
        watch);
}

} // namespace maximin
