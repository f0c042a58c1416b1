#include "core/grading/marking/StudentList.h"

#include "core/documents/contents/Contents.h"
#include <QRegularExpression>
#include <algorithm>

namespace maximin {

namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

bool isHeading(const QString& cell)
{
    static const QRegularExpression heading(
        R"(^(ф\.? ?и\.? ?о\.?.*|фамилия.*|имя|отчество|студенты?|список\b.*|((full|first|last|given|family|student) )?names?|surname|students?):?$)",
        anyCase);
    return heading.match(cell).hasMatch();
}

bool isWords(const QString& cell)
{
    static const QRegularExpression words(R"(^\p{L}[\p{L}\p{M} .,'’-]*$)");
    return words.match(cell).hasMatch();
}

QStringList fieldsOf(const QString& line)
{
    static const QRegularExpression separator("[\t;]");
    static const QRegularExpression comma(R"(,(?=(?:[^"]*"[^"]*")*[^"]*$))");
    static const QRegularExpression quotes(R"(^"|"$)");
    // "Petrov, Ivan" is one name.
    QStringList cells = line.split(
        line.contains(separator) || (isWords(line) && !isHeading(line.section(u',', 0, 0))) ? separator : comma);
    for (QString& cell : cells)
        cell = cell.simplified().remove(quotes);
    return cells;
}

/// Those under a heading such as «Фамилия»; without one, the first run of columns that mostly hold words.
std::vector<qsizetype> nameColumns(const std::vector<QStringList>& rows, const QStringList& header)
{
    std::vector<qsizetype> columns;
    for (qsizetype k = 0; k < header.size(); ++k) {
        if (isHeading(header[k]))
            columns.push_back(k);
    }
    if (!columns.empty())
        return columns;
    constexpr std::size_t mostParts = 3;
    const qsizetype width = std::ranges::max(rows, {}, &QStringList::size).size();
    for (qsizetype k = 0; k < width && columns.size() < mostParts; ++k) {
        const auto worded = std::ranges::count_if(rows, [k](const QStringList& row) { return isWords(row.value(k)); });
        const bool isSame = rows.size() > 2 && std::ranges::all_of(rows, [&](const QStringList& row) {
                                return row.value(k) == rows.front().value(k);
                            });
        if (2 * worded > std::ssize(rows) && !isSame)
            columns.push_back(k);
        else if (!columns.empty())
            break;
    }
    return columns;
}

bool isBare(const QString& cell)
{
    return std::ranges::none_of(cell, [](QChar sign) { return sign.isLetter(); });
}

} // namespace

QStringList studentsIn(const QString& text)
{
    static const QRegularExpression numbering(R"(^\s*\d+(?:[.)] *| +)(?=\p{L}))");
    constexpr std::size_t mostRowsAboveHeader = 5;
    std::vector<QStringList> rows;
    QStringList header;
    for (QString line : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        rows.push_back(fieldsOf(line.remove(numbering)));
        if (rows.size() <= mostRowsAboveHeader && std::ranges::any_of(rows.back(), isHeading)) {
            header = rows.back();
            rows.clear();
        }
    }
    if (rows.empty())
        return {};
    const std::vector<qsizetype> columns = nameColumns(rows, header.size() > 1 ? header : QStringList());
    QStringList names;
    for (const QStringList& row : rows) {
        QStringList parts;
        for (const qsizetype k : columns)
            parts << row.value(k);
        if (row.size() == 1 && header.size() <= 1)
            parts = row;
        else if (const auto lettered = std::ranges::find_if_not(row, isBare); columns.empty() && lettered != row.end())
            parts = {*lettered};
        if (const QString name = parts.join(u' ').simplified(); !name.isEmpty())
            names << name;
    }
    return names;
}

Expected<QStringList, ReadError> readStudents(QByteArrayView bytes)
{
    return readContents(identify(bytes)).map([](const Contents& contents) {
        const auto table = std::ranges::find_if(contents, [](const ContentLine& line) { return line.table != 0; });
        QStringList lines;
        for (const ContentLine& line : contents) {
            if (table == contents.end() || line.table == table->table)
                lines << line.text;
        }
        return studentsIn(lines.join(u'\n'));
    });
}

} // namespace maximin
