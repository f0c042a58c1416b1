#include "core/documents/sheet/Sheet.h"

#include "core/documents/archive/TextStyles.h"

#include <algorithm>

namespace maximin {

namespace {

using Kind = CellNote::Kind;

int countIn(const XmlPart& part, QStringView attribute)
{
    return static_cast<int>(std::clamp<qlonglong>(part.attribute(attribute).toLongLong(), 1, Sheets::farthest));
}

void appendSpan(XmlPart& part, const TextStyles& styles, Script script, QString& text, Script& last)
{
    for (const int span = part.depth(); part.nextTokenWithin(span);) {
        if (part.starts(u"s") || part.starts(u"tab") || part.starts(u"line-break"))
            text += u' ';
        else if (part.starts(u"span"))
            appendSpan(part, styles, styles.of(part).script.value_or(script), text, last);
        else
            appendRun(text, part.characters(), script, last);
    }
}

/// The paragraphs of a cell, without its comments and drawings.
QString paragraphsOf(XmlPart& part, const TextStyles& styles)
{
    QString text;
    for (const int cell = part.depth(); part.nextWithin(cell);) {
        if (part.starts(u"p")) {
            Script last = Script::None;
            appendSpan(part, styles, last, text, last);
            text += u' ';
        } else {
            part.skip();
        }
    }
    return text;
}

SheetValue readCell(XmlPart& part, const TextStyles& styles)
{
    const QString type = part.attribute(u"value-type").toString();
    const QString number = part.attribute(u"value").toString();
    const QString string = part.attribute(u"string-value").toString();
    const QString date = part.attribute(u"date-value").toString();
    const bool formula = !part.attribute(u"formula").isEmpty();
    const QString paragraphs = paragraphsOf(part, styles);
    const QString shown = paragraphs.trimmed();
    if (formula && (shown.startsWith(u"Err:") || (shown.startsWith(u'#') && !shown.startsWith(u"##"))))
        return {shown, Kind::NotANumber};
    if (type == u"date" || type == u"time")
        return {date.isEmpty() ? (shown.isEmpty() ? type : shown) : date, Kind::Date};
    if (type == u"boolean")
        return {shown.isEmpty() ? type : shown, Kind::NotANumber};
    if (type != u"string" && !number.isEmpty())
        return numberValue(number, formula);
    if (formula && paragraphs.isEmpty() && type != u"string")
        return {{}, Kind::Uncalculated};
    return {string.isEmpty() ? shown : string};
}

void readRow(XmlPart& part, const TextStyles& styles, int line, Sheets& sheets)
{
    int column = 1;
    for (const int row = part.depth(); part.nextWithin(row);) {
        const int count = countIn(part, u"number-columns-repeated");
        if (part.starts(u"table-cell")) {
            const QSize span(countIn(part, u"number-columns-spanned"), countIn(part, u"number-rows-spanned"));
            if (span != QSize(1, 1))
                sheets.merge({QPoint(column, line), span});
            sheets.addCells(column, readCell(part, styles), count);
        } else {
            part.skip(); // Covered by a merged cell
        }
        column = std::min(column + count, Sheets::farthest);
    }
}

void readSheet(XmlPart& part, const TextStyles& styles, Sheets& sheets)
{
    const QString name = part.attribute(u"name").toString();
    int line = 1;
    int column = 1;
    for (const int table = part.depth(); part.nextWithin(table);) {
        const bool isHidden =
            part.attribute(u"visibility") == u"collapse" || part.attribute(u"visibility") == u"filter";
        if (part.starts(u"shapes")) {
            part.skip();
        } else if (part.starts(u"table-column")) {
            const int count = countIn(part, u"number-columns-repeated");
            sheets.hidden().columns.add(column, isHidden ? count : 0);
            column = std::min(column + count, Sheets::farthest);
        } else if (part.starts(u"table-row")) {
            const int count = countIn(part, u"number-rows-repeated");
            sheets.hidden().rows.add(line, isHidden ? count : 0);
            readRow(part, styles, line, sheets);
            sheets.endRow(line, count);
            line = std::min(line + count, Sheets::farthest);
        }
    }
    sheets.endSheet(name);
}

} // namespace

Contents readOds(Archive& archive)
{
    TextStyles styles;
    Sheets sheets;
    for (XmlPart part(archive, "content.xml"); part.nextWithin(0);) {
        if (!part.starts(u"table"))
            styles.note(part);
        else if (styles.of(part).hidden == true)
            part.skip();
        else
            readSheet(part, styles, sheets);
    }
    return std::move(sheets).finish();
}

} // namespace maximin
