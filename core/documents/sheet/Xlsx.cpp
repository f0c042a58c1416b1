#include "core/documents/sheet/Sheet.h"

#include "core/documents/archive/Script.h"

#include <QDate>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

using Kind = CellNote::Kind;

/// What the sheets of a workbook share.
struct Book {
    QList<std::pair<QString, QString>> sheets; ///< Names and paths
    QString strings;
    std::vector<int> stringStarts{0};
    std::vector<bool> dateStyles;
    QDate dayZero{1899, 12, 30};

    [[nodiscard]] SheetValue date(const QString& serial) const
    {
        constexpr int lastDay = 2'900'000; // Keeps the year to four digits
        const int days = std::clamp(serial.section(u'.', 0, 0).toInt(), 0, lastDay);
        return {dayZero.addDays(days).toString(Qt::ISODate), Kind::Date};
    }

    [[nodiscard]] QString sharedString(const QString& number) const
    {
        bool isIndex = false;
        const std::size_t index = number.toUInt(&isIndex);
        if (!isIndex || index >= stringStarts.size() - 1)
            throw ReadError{ReadCause::BrokenWorkbook};
        return strings.mid(stringStarts[index], stringStarts[index + 1] - stringStarts[index]);
    }
};

bool isSet(const XmlPart& part, QStringView flag)
{
    return part.attribute(flag) == u"1" || part.attribute(flag) == u"true";
}

/// A character that XML cannot hold is written as _x000D_.
QString unescaped(const QString& text)
{
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        const QChar character(match.capturedView(1).toUShort(nullptr, 16));
        plain += QStringView(text).mid(done, match.capturedStart() - done);
        plain += character.isPrint() ? character : u' ';
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// Joins the runs of a rich string, without their phonetic hints.
QString readString(XmlPart& part)
{
    QString text;
    Script script = Script::None;
    Script last = Script::None;
    for (const int string = part.depth(); part.nextWithin(string);) {
        if (part.starts(u"t")) {
            QString run;
            part.appendTextTo(run);
            appendRun(text, run, std::exchange(script, Script::None), last);
        } else if (part.starts(u"vertAlign")) {
            script = scriptNamed(part.attribute(u"val"));
        } else if (part.starts(u"rPh")) {
            part.skip();
        }
    }
    return unescaped(text);
}

void readSharedStrings(Archive& archive, const QString& path, Book& book)
{
    for (XmlPart part(archive, path); part.nextWithin(0);) {
        if (part.starts(u"si")) {
            book.strings += readString(part);
            book.stringStarts.push_back(static_cast<int>(book.strings.size()));
        }
    }
}

/// ECMA-376, part 1, 18.8.30, with the East Asian and Thai formats.
bool isBuiltInDate(int id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58) ||
           (id >= 71 && id <= 81);
}

bool isDateCode(QStringView code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|Standard)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression datePart("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    constexpr int longestCode = 255;
    return code.left(longestCode).toString().remove(literals).contains(datePart);
}

/// For each cell style, whether it shows a number as a date or a time. XLSX has no other sign of a date.
std::vector<bool> readDateStyles(Archive& archive, const QString& path)
{
    QHash<int, bool> customIsDate;
    std::vector<bool> isDate;
    for (XmlPart part(archive, path); part.nextWithin(0);) {
        if (part.starts(u"cellStyleXfs") || part.starts(u"dxfs")) {
            part.skip();
        } else if (part.starts(u"numFmt")) {
            customIsDate[part.attribute(u"numFmtId").toInt()] = isDateCode(part.attribute(u"formatCode"));
        } else if (part.starts(u"xf")) {
            const int id = part.attribute(u"numFmtId").toInt();
            isDate.push_back(customIsDate.value(id, isBuiltInDate(id)));
        }
    }
    return isDate;
}

Book readBook(Archive& archive, const QString& path)
{
    Book book;
    QHash<QString, QString> sheetPathById;
    const std::vector<Relation> relations = readRelations(archive, path);
    if (relations.empty())
        throw ReadError{ReadCause::BrokenWorkbook};
    for (const Relation& relation : relations) {
        if (relation.type == u"worksheet")
            sheetPathById[relation.id] = relation.path;
        else if (relation.type == u"sharedStrings" && archive.has(relation.path))
            readSharedStrings(archive, relation.path, book);
        else if (relation.type == u"styles")
            book.dateStyles = readDateStyles(archive, relation.path);
    }
    for (XmlPart part(archive, path); part.nextWithin(0);) {
        if (isSet(part, u"date1904"))
            book.dayZero = QDate(1904, 1, 1);
        if (part.starts(u"sheet") && !part.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive))
            book.sheets.emplace_back(part.attribute(u"name").toString(),
                                     sheetPathById.take(part.attribute(u"id").toString()));
    }
    book.sheets.removeIf([](const auto& sheet) { return sheet.second.isEmpty(); });
    return book;
}

/// "C7" as x = 3, y = 7. A part that is missing is 0.
QPoint pointOf(QStringView reference)
{
    int column = 0;
    int line = 0;
    for (const QChar each : reference) {
        const int code = each.unicode();
        if (code >= '0' && code <= '9')
            line = std::min(line * 10 + code - '0', Sheets::farthest);
        else if (code >= 'A' && code <= 'Z')
            column = std::min(column * 26 + code - 'A' + 1, Sheets::farthest);
    }
    return {column, line};
}

SheetValue readCell(XmlPart& part, const Book& book)
{
    const QString type = part.attribute(u"t").toString();
    const QStringView styleNumber = part.attribute(u"s");
    const std::size_t style = styleNumber.isEmpty() ? 0 : styleNumber.toUInt();
    QString text;
    QString inlined;
    bool formula = false;
    for (const int cell = part.depth(); part.nextWithin(cell);) {
        if (part.starts(u"v"))
            part.appendTextTo(text);
        else if (part.starts(u"is"))
            inlined = readString(part);
        else if (part.starts(u"f"))
            formula = true;
    }
    // A cell may hold both, and then its type tells which one shows.
    if (!inlined.isEmpty() && (type == u"inlineStr" || text.isEmpty()))
        return {inlined};
    if (text.isEmpty())
        return formula && type != u"str" ? SheetValue{{}, Kind::Uncalculated} : SheetValue();
    if (type.isEmpty() || type == u"n")
        return style < book.dateStyles.size() && book.dateStyles[style] ? book.date(text) : numberValue(text, formula);
    if (type == u"s")
        return {book.sharedString(text)};
    if (type == u"b")
        return {text == u"0" ? "FALSE" : "TRUE", Kind::NotANumber};
    if (type == u"d" || type == u"e")
        return {text, type == u"d" ? Kind::Date : Kind::NotANumber};
    return {unescaped(text)};
}

/// A row or a cell that does not state its place follows the one before it.
void readRow(XmlPart& part, const Book& book, int& line, Sheets& sheets)
{
    const int stated = pointOf(part.attribute(u"r")).y();
    line = stated > 0 ? stated : line + 1;
    if (isSet(part, u"hidden"))
        sheets.hidden().rows.add(line, 1);
    int column = 0;
    for (const int row = part.depth(); part.nextWithin(row);) {
        if (!part.starts(u"c"))
            continue;
        const QPoint point = pointOf(part.attribute(u"r"));
        column = point.x() > 0 ? point.x() : column + 1;
        line = point.y() > 0 ? point.y() : line;
        sheets.addCells(column, readCell(part, book));
    }
    sheets.endRow(line);
}

void readSheet(XmlPart part, const Book& book, Sheets& sheets)
{
    for (int line = 0; part.nextWithin(0);) {
        if (part.starts(u"row") && part.depth() == 3) {
            readRow(part, book, line, sheets);
        } else if (part.starts(u"col") && isSet(part, u"hidden")) {
            const int first = pointOf(part.attribute(u"min")).y();
            sheets.hidden().columns.add(first, pointOf(part.attribute(u"max")).y() - first + 1);
        } else if (part.starts(u"mergeCell")) {
            const auto corners = part.attribute(u"ref").split(u':');
            sheets.merge({pointOf(corners.front()), pointOf(corners.back())});
        }
    }
}

} // namespace

Contents readXlsx(Archive& archive, const QString& path)
{
    const Book book = readBook(archive, path);
    Sheets sheets;
    for (const auto& [name, sheetPath] : book.sheets) {
        readSheet({archive, sheetPath}, book, sheets);
        sheets.endSheet(name);
    }
    return std::move(sheets).finish();
}

} // namespace maximin
