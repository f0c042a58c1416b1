#include "core/io/sheet/Xlsx.h"

#include "core/io/sheet/BinaryNumber.h"
#include "core/io/sheet/XlsxStyles.h"

#include <QDate>
#include <QDir>
#include <QHash>

#include <algorithm>

namespace maximin {

namespace {

using Type = SheetValue::Type;

/// What the sheets of a workbook share.
struct Book {
    QStringList sheetPaths;
    QString strings;
    std::vector<int> stringStarts{0};
    std::vector<bool> dateStyles;
    QDate dayZero{1899, 12, 30};
};

/// Joins the runs of a rich string, without their phonetic hints.
void appendString(XmlPart& part, QString& text)
{
    for (const int string = part.depth(); part.nextWithin(string);) {
        if (part.starts(u"t"))
            part.appendTextTo(text);
        else if (part.starts(u"rPh"))
            part.skip();
    }
}

void readSharedStrings(Archive& archive, const QString& path, Book& book)
{
    for (XmlPart part(archive, path); part.nextWithin(0);) {
        if (part.starts(u"si")) {
            appendString(part, book.strings);
            book.stringStarts.push_back(static_cast<int>(book.strings.size()));
        }
    }
}

Book readBook(Archive& archive)
{
    Book book;
    QHash<QString, QString> sheetPathById;
    for (XmlPart part(archive, "xl/_rels/workbook.xml.rels"); part.nextWithin(0);) {
        const QString target = part.attribute(u"Target").toString();
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
        const QStringView type = part.attribute(u"Type");
        if (type.endsWith(u"/worksheet"))
            sheetPathById[part.attribute(u"Id").toString()] = path;
        else if (type.endsWith(u"/sharedStrings") && archive.has(path))
            readSharedStrings(archive, path, book);
        else if (type.endsWith(u"/styles"))
            book.dateStyles = readDateStyles(archive, path);
    }
    for (XmlPart part(archive, "xl/workbook.xml"); part.nextWithin(0);) {
        if (const QStringView flag = part.attribute(u"date1904"); flag == u"1" || flag == u"true")
            book.dayZero = QDate(1904, 1, 1);
        if (part.starts(u"sheet") && !part.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive))
            book.sheetPaths << sheetPathById.take(part.attribute(u"id").toString());
    }
    book.sheetPaths.removeAll(QString());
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
            line = std::min(line * 10 + code - '0', Sheet::farthest);
        else if (code >= 'A' && code <= 'Z')
            column = std::min(column * 26 + code - 'A' + 1, Sheet::farthest);
    }
    return {column, line};
}

class SheetReader {
public:
    SheetReader(Archive& archive, const Book& book, const QString& path)
        : archive_(archive), book_(book), part_(archive, path), sheet_(archive)
    {
    }

    Sheet read() &&
    {
        while (part_.nextWithin(0)) {
            if (part_.starts(u"row") && part_.depth() == 3) {
                readRow();
            } else if (part_.starts(u"mergeCell")) {
                const auto corners = part_.attribute(u"ref").split(u':');
                sheet_.merge({pointOf(corners.front()), pointOf(corners.back())});
            }
        }
        return std::move(sheet_);
    }

private:
    void readRow()
    {
        const int stated = pointOf(part_.attribute(u"r")).y();
        line_ = stated > 0 ? stated : line_ + 1;
        int column = 0;
        for (const int row = part_.depth(); part_.nextWithin(row);) {
            if (!part_.starts(u"c"))
                continue;
            const QPoint point = pointOf(part_.attribute(u"r"));
            column = point.x() > 0 ? point.x() : column + 1;
            line_ = point.y() > 0 ? point.y() : line_;
            sheet_.addCells({line_, column}, readCell());
        }
        sheet_.endRow(line_);
    }

    SheetValue readCell()
    {
        const QString type = part_.attribute(u"t").toString();
        const QStringView styleNumber = part_.attribute(u"s");
        const std::size_t style = styleNumber.isEmpty() ? 0 : styleNumber.toUInt();
        QString text;
        bool formula = false;
        for (const int cell = part_.depth(); part_.nextWithin(cell);) {
            if (part_.starts(u"v"))
                part_.appendTextTo(text);
            else if (part_.starts(u"is"))
                appendString(part_, text);
            else if (part_.starts(u"f"))
                formula = true;
        }
        if (text.isEmpty())
            return {{}, formula && type != u"str" ? Type::Uncalculated : Type::Plain};
        if (type.isEmpty() || type == u"n")
            return style < book_.dateStyles.size() && book_.dateStyles[style] ? date(text)
                                                                              : SheetValue{intendedNumber(text)};
        if (type == u"s")
            return {sharedString(text)};
        if (type == u"b")
            return {text == u"0" ? "FALSE" : "TRUE", Type::NotANumber};
        return {text, type == u"d" ? Type::Date : type == u"e" ? Type::NotANumber : Type::Plain};
    }

    [[nodiscard]] SheetValue date(const QString& serial) const
    {
        constexpr int lastDay = 2'900'000; // Keeps the year to four digits
        const int days = std::clamp(serial.section(u'.', 0, 0).toInt(), 0, lastDay);
        return {book_.dayZero.addDays(days).toString(Qt::ISODate), Type::Date};
    }

    QString sharedString(const QString& number)
    {
        bool isIndex = false;
        const std::size_t index = number.toUInt(&isIndex);
        const auto& starts = book_.stringStarts;
        if (isIndex && index < starts.size() - 1)
            return book_.strings.mid(starts[index], starts[index + 1] - starts[index]);
        archive_.refuse({ReadError::Cause::BrokenWorkbook});
        return {};
    }

    Archive& archive_;
    const Book& book_;
    XmlPart part_;
    Sheet sheet_;
    int line_ = 0;
};

} // namespace

void readXlsxSheets(Archive& archive, const SheetTaker& take)
{
    const Book book = readBook(archive);
    for (const QString& path : book.sheetPaths) {
        if (!take(SheetReader(archive, book, path).read()))
            return;
    }
}

} // namespace maximin
