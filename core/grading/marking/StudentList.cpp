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
        R"(^(ф\.? ?и\.? ?о\.?.*|п\.? ?і\.? ?б\.?|(фамилия|прізвище).*|(полное )?имя|ім.я|отчество|(студент|слушател|обучающ)(ы?|[ьи]|ийся|иеся)|((full|first|last|given|family|student) )?names?|surname|students?):?$)",
        anyCase);
    return heading.match(cell).hasMatch();
}

bool isWords(const QString& cell)
{
    static const QRegularExpression words(R"(^\p{L}[\p{L}\p{M} .,'’-]*$)");
    return words.match(cell).hasMatch();
}

/// "Petrov, Ivan" is one name, so commas part the columns only of a table that shows it in some line.
bool isPartedByCommas(const QStringList& lines)
{
    const auto hasOther = [](const QString& line) { return line.contains(u'\t') || line.contains(u';'); };
    const bool isHeaded = isHeading(lines.value(0).section(u',', 0, 0));
    const auto isRow = [isHeaded](const QString& line) { return line.contains(u',') && (isHeaded || !isWords(line)); };
    return std::ranges::none_of(lines, hasOther) && 2 * std::ranges::count_if(lines, isRow) >= lines.size();
}

QStringList fieldsOf(const QString& line, bool byCommas)
{
    static const QRegularExpression separator("[\t;]");
    static const QRegularExpression comma(R"(,(?=(?:[^"]*"[^"]*")*[^"]*$))");
    static const QRegularExpression quotes(R"(^"|"$)");
    QStringList cells = line.split(byCommas ? comma : separator);
    for (QString& cell : cells)
        cell = cell.simplified().remove(quotes);
    return cells;
}

/// How surely the words name a person: 0 for a title or a total, and 2 for capitalised words alone.
int likenessToName(const QString& words)
{
    static const QRegularExpression title(
        R"(^(список|ведомость|журнал|група|группа|поток|курс|дисциплина|преподаватель|староста|итого|всего|разом|средн\w+|list|group|class|course|instructor|total|average)\b)",
        anyCase);
    static const QRegularExpression person(
        R"(^\p{Lu}[\p{L}\p{M}.,'’-]*( ((van|von|de[rnl]?|d[ai]|оглы|кызы|уулу) ?|\p{Lu}[\p{L}\p{M}.,'’-]*)){0,4}$)");
    return title.match(words).hasMatch() ? 0 : person.match(words).hasMatch() ? 2 : 1;
}

/// A title above and a total below look less like names than the rest. An odd name in the middle stays.
void trimEdges(StudentList& list)
{
    QStringList& names = list.names;
    const auto share = [&](int likeness) {
        return static_cast<double>(std::ranges::count(names, likeness, likenessToName)) /
               static_cast<double>(names.size());
    };
    const bool arePeople = share(2) >= 0.5;
    const bool areGroups = share(0) > 0.5;
    const auto isStray = [&](const QString& name) {
        const int likeness = likenessToName(name);
        // One that is only typed in small letters, or has a remark beside it, is still a student.
        const bool isLoose =
            name.contains(u':') || name.front().isDigit() || name.back().isDigit() ||
            (name.front().isUpper() &&
             name.section(u' ', 1, 1).startsWith(name.section(u' ', 1, 1).left(1).toLower()) && name.contains(u' '));
        return likeness == 0 ? !areGroups : likeness == 1 && arePeople && isLoose;
    };
    while (!names.isEmpty() && isStray(names.front()))
        list.leftOut << names.takeFirst();
    for (const qsizetype above = list.leftOut.size(); !names.isEmpty() && isStray(names.back());)
        list.leftOut.insert(above, names.takeLast());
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

StudentList studentsIn(const QString& text)
{
    static const QRegularExpression numbering(R"(^\s*\d+(?:[.)] *| +)(?=\p{L}))");
    constexpr std::size_t mostRowsAboveHeader = 5;
    std::vector<QStringList> rows;
    QStringList header;
    QStringList lines = text.split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    const bool byCommas = isPartedByCommas(lines);
    StudentList list;
    for (QString& line : lines) {
        rows.push_back(fieldsOf(line.remove(numbering), byCommas));
        if (rows.size() <= mostRowsAboveHeader && std::ranges::any_of(rows.back(), isHeading)) {
            header = rows.back();
            for (const QStringList& row : std::exchange(rows, {}))
                list.leftOut << row.join(u' ').simplified();
        }
    }
    if (rows.empty())
        return list;
    const std::vector<qsizetype> columns = nameColumns(rows, header.size() > 1 ? header : QStringList());
    for (const QStringList& row : rows) {
        QStringList parts;
        for (const qsizetype k : columns)
            parts << row.value(k);
        if (row.size() == 1 && header.size() <= 1)
            parts = row;
        else if (const auto lettered = std::ranges::find_if_not(row, isBare); columns.empty() && lettered != row.end())
            parts = {*lettered};
        if (const QString name = parts.join(u' ').simplified(); !name.isEmpty())
            list.names << name;
        else
            list.leftOut << row.join(u' ').simplified();
    }
    trimEdges(list);
    return list;
}

Expected<StudentList, ReadError> readStudents(QByteArrayView bytes)
{
    const IdentifiedFile file = identify(bytes);
    return readContents(file).map([&](const Contents& contents) {
        const auto table = std::ranges::find_if(contents, [](const ContentLine& line) { return line.table != 0; });
        QStringList lines;
        for (const ContentLine& line : contents) {
            if (table == contents.end() || line.table == table->table)
                lines << line.text;
        }
        StudentList list = studentsIn(lines.join(u'\n'));
        list.isWindows1251 = file.isWindows1251;
        return list;
    });
}

} // namespace maximin
