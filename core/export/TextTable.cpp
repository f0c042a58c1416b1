#include "core/export/TextTable.h"

#include <QTextStream>

#include <algorithm>

namespace maximin {

namespace {

using Align = TableColumn::Align;

/// A longer table takes its widths from these first rows and from `TableColumn::widest`.
constexpr std::int64_t measuredRows = 500;
constexpr QStringView gap = u"  ";

struct MarkSigns {
    Mark mark;
    QStringView before;
    QStringView after;
};

constexpr MarkSigns markSigns[] = {{Mark::Minimum, u"_", u"_"},
                                   {Mark::Maximum, u"‾", u"‾"},
                                   {Mark::Struck, u"~", u"~"},
                                   {Mark::Pivot, u"[", u"]"},
                                   {Mark::Chosen, u"", u"*"}};

Text keyTo(const Voice& voice, Marks marks)
{
    std::vector<Text> entries;
    if (marks & Mark::Minimum)
        entries.push_back(voice.say("_x_ is underlined"));
    if (marks & Mark::Maximum)
        entries.push_back(voice.say("‾x‾ is overlined"));
    if (marks & Mark::Struck)
        entries.push_back(voice.say("~x~ is struck out"));
    if (marks & Mark::Pivot)
        entries.push_back(voice.say("[x] is boxed"));
    if (marks & Mark::Chosen)
        entries.push_back(voice.say("x* is bold"));
    return entries.empty() ? Text() : voice.say("Marks: %1.", Text::joined(entries, "; "));
}

QString oneLine(const Text& text)
{
    return text.plain().simplified();
}

QString aligned(const QString& text, qsizetype width, Align align)
{
    const qsizetype room = std::max<qsizetype>(0, width - text.size());
    const qsizetype before = align == Align::Left ? 0 : align == Align::Right ? room : room / 2;
    return QString(before, u' ') + text + QString(room - before, u' ');
}

/// The closing signs hang in a gutter of their own, so that digits stay under digits.
struct TextEntry {
    QString body;
    QString gutter;

    explicit TextEntry(const TableCell& cell) : body(oneLine(cell.text))
    {
        for (const MarkSigns& signs : markSigns) {
            if (cell.marks & signs.mark) {
                body.prepend(signs.before);
                gutter += signs.after;
            }
        }
    }
};

struct Width {
    qsizetype body = 0;
    qsizetype gutter = 0;

    [[nodiscard]] qsizetype whole() const { return body + gutter; }
};

qsizetype widthOf(const Table::Group& group, const std::vector<Width>& widths)
{
    qsizetype width = (group.count - 1) * gap.size();
    for (int k = 0; k < group.count; ++k)
        width += widths[group.first + k].whole();
    return width;
}

std::vector<Width> columnWidths(const Table& table, const Watch& watch)
{
    std::vector<Width> widths(table.columns.size());
    table.slice(0, measuredRows)
        .forEachRow(
            [&](const TableRow& row) {
                for (std::size_t k = 0; k < row.size(); ++k) {
                    const TextEntry entry(row[k]);
                    widths[k] = {std::max(widths[k].body, entry.body.size()),
                                 std::max(widths[k].gutter, entry.gutter.size())};
                }
            },
            watch.silent());
    for (std::size_t k = 0; k < widths.size(); ++k) {
        widths[k].body = std::max(widths[k].body, oneLine(table.columns[k].title).size());
        if (table.rowCount > measuredRows)
            widths[k].body = std::max(widths[k].body, oneLine(table.columns[k].widest).size() + 1);
    }
    for (const Table::Group& group : table.groups()) {
        for (int k = 0; widthOf(group, widths) < oneLine(group.title).size(); ++k)
            ++widths[group.first + k % group.count].body;
    }
    return widths;
}

void putLine(QTextStream& out, const QStringList& cells)
{
    QString line = cells.join(gap);
    while (line.endsWith(u' '))
        line.chop(1);
    out << line << '\n';
}

void putHeader(QTextStream& out, const Table& table, const std::vector<Width>& widths)
{
    QStringList groups;
    QStringList groupRules;
    for (const Table::Group& group : table.groups()) {
        const qsizetype width = widthOf(group, widths);
        groups << aligned(oneLine(group.title), width, Align::Centre);
        groupRules << QString(width, group.title.isEmpty() ? u' ' : u'─');
    }
    if (!groups.isEmpty()) {
        putLine(out, groups);
        putLine(out, groupRules);
    }
    QStringList titles;
    QStringList rules;
    for (std::size_t k = 0; k < widths.size(); ++k) {
        const TableColumn& column = table.columns[k];
        titles << aligned(oneLine(column.title), widths[k].body, column.align).leftJustified(widths[k].whole());
        rules << QString(widths[k].whole(), u'─');
    }
    putLine(out, titles);
    putLine(out, rules);
}

} // namespace

Text writeTextTable(const Table& table, const Voice& voice, QTextStream& out, const Watch& watch)
{
    const std::vector<Width> widths = columnWidths(table, watch);
    putHeader(out, table, widths);
    Marks seen;
    table.forEachRow(
        [&](const TableRow& row) {
            QStringList cells;
            for (std::size_t k = 0; k < row.size(); ++k) {
                const TextEntry entry(row[k]);
                const Align align = table.columns[k].align;
                const QString cell = align == Align::Right ? aligned(entry.body, widths[k].body, align) + entry.gutter
                                                           : aligned(entry.body + entry.gutter, widths[k].body, align);
                cells << cell.leftJustified(widths[k].whole());
                seen |= row[k].marks;
            }
            putLine(out, cells);
        },
        watch);
    return keyTo(voice, seen);
}

} // namespace maximin
