#include "core/io/sheet/Ods.h"

#include "core/io/sheet/BinaryNumber.h"

#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

using Type = SheetValue::Type;

int countIn(const XmlPart& part, QStringView attribute)
{
    return static_cast<int>(std::clamp<qlonglong>(part.attribute(attribute).toLongLong(), 1, Sheet::farthest));
}

void appendParagraph(XmlPart& part, QString& text)
{
    for (const int paragraph = part.depth(); part.nextTokenWithin(paragraph);) {
        if (part.starts(u"s") || part.starts(u"tab") || part.starts(u"line-break"))
            text += u' ';
        else
            text += part.characters();
    }
    text += u' ';
}

/// The paragraphs of a cell, without its comments and drawings.
QString paragraphsOf(XmlPart& part)
{
    QString text;
    for (const int cell = part.depth(); part.nextWithin(cell);) {
        if (part.starts(u"p"))
            appendParagraph(part, text);
        else
            part.skip();
    }
    return text;
}

SheetValue readCell(XmlPart& part)
{
    const QString type = part.attribute(u"value-type").toString();
    const QString number = part.attribute(u"value").toString();
    const QString string = part.attribute(u"string-value").toString();
    const QString date = part.attribute(u"date-value").toString();
    const bool formula = !part.attribute(u"formula").isEmpty();
    const QString paragraphs = paragraphsOf(part);
    const QString shown = paragraphs.trimmed();
    if (formula && (shown.startsWith(u"Err:") || (shown.startsWith(u'#') && !shown.startsWith(u"##"))))
        return {shown, Type::NotANumber};
    if (type == u"date" || type == u"time")
        return {date.isEmpty() ? (shown.isEmpty() ? type : shown) : date, Type::Date};
    if (type == u"boolean")
        return {shown.isEmpty() ? type : shown, Type::NotANumber};
    if (type != u"string" && !number.isEmpty())
        return {intendedNumber(number)};
    if (formula && paragraphs.isEmpty() && type != u"string")
        return {{}, Type::Uncalculated};
    return {string.isEmpty() ? shown : string};
}

void readRow(XmlPart& part, int line, Sheet& sheet)
{
    int column = 1;
    for (const int row = part.depth(); part.nextWithin(row);) {
        const int count = countIn(part, u"number-columns-repeated");
        if (part.starts(u"table-cell")) {
            const QSize span(countIn(part, u"number-columns-spanned"), countIn(part, u"number-rows-spanned"));
            if (span != QSize(1, 1))
                sheet.merge({QPoint(column, line), span});
            sheet.addCells({line, column}, readCell(part), count);
        } else {
            part.skip(); // Covered by a merged cell
        }
        column = std::min(column + count, Sheet::farthest);
    }
}

Sheet readSheet(Archive& archive, XmlPart& part)
{
    Sheet sheet(archive);
    int line = 1;
    for (const int table = part.depth(); part.nextWithin(table);) {
        if (part.starts(u"shapes")) {
            part.skip();
        } else if (part.starts(u"table-row")) {
            const int count = countIn(part, u"number-rows-repeated");
            readRow(part, line, sheet);
            sheet.endRow(line, count);
            line = std::min(line + count, Sheet::farthest);
        }
    }
    return sheet;
}

} // namespace

void readOdsSheets(Archive& archive, const SheetTaker& take)
{
    QSet<QString> hiddenStyles;
    QString style;
    bool wanted = true;
    // Read to the end, where the checksum is tested.
    for (XmlPart part(archive, "content.xml"); part.nextWithin(0);) {
        if (part.starts(u"style")) {
            style = part.attribute(u"name").toString();
        } else if (part.starts(u"table-properties") && part.attribute(u"display") == u"false") {
            hiddenStyles << style;
        } else if (part.starts(u"table")) {
            if (wanted && !hiddenStyles.contains(part.attribute(u"style-name").toString()))
                wanted = take(readSheet(archive, part));
            else
                part.skip();
        }
    }
}

} // namespace maximin
