#include "core/explain/check/FindingsTable.h"

#include "core/explain/check/CheckWords.h"

#include <algorithm>

namespace maximin {

namespace {

QString signOf(Finding::Kind kind)
{
    return QChar(kind == Finding::Kind::New ? u'✗' : kind == Finding::Kind::Inherited ? u'↓' : u'≈');
}

QString shown(const WrittenCell& cell)
{
    return QString::fromStdString(cell.text).replace(u'-', u'−');
}

TableRow rowOf(const CheckedTable& checked, std::size_t index, const Finding* firstMistake)
{
    const StepCount step = checked.table.stepOf(index);
    TableRow row;
    for (const WrittenCell& cell : checked.table.row(index))
        row.push_back({shown(cell),
                       cell.value,
                       {},
                       checked.table.columns[row.size()].kind == Quantity::Kind::Unknown ? Tone::Muted : Tone::Plain});
    auto finding = std::ranges::lower_bound(checked.findings, step, {}, &Finding::step);
    for (; finding != checked.findings.end() && finding->step == step; ++finding) {
        TableCell& cell = row[finding->column];
        cell.text = QString(signOf(finding->kind) + u' ' + cell.text.plain());
        // Only a real slip is red, so that it stands out from all that inherits it.
        cell.tone = finding->kind == Finding::Kind::New ? Tone::Mistake : Tone::Muted;
        cell.marks.setFlag(Mark::Chosen, finding->kind == Finding::Kind::New);
        cell.marks.setFlag(Mark::Pivot, &*finding == firstMistake);
    }
    return row;
}

/// Sums grow, so the widest cells are near the end.
std::vector<QString> widestCells(const WrittenTable& table)
{
    constexpr std::size_t rowsMeasured = 200;
    std::vector<QString> widest(table.columns.size());
    for (std::size_t index = table.size() - std::min(table.size(), rowsMeasured); index < table.size(); ++index) {
        const WrittenRow row = table.row(index);
        for (std::size_t k = 0; k < row.size(); ++k)
            widest[k] = std::max(widest[k], shown(row[k]),
                                 [](const QString& left, const QString& right) { return left.size() < right.size(); });
    }
    return widest;
}

} // namespace

Table findingsTable(const Voice& voice, const CheckedTask& task)
{
    const std::shared_ptr<const CheckedTable>& checked = task.table;
    const WrittenTable& written = checked->table;
    Table table{voice.say("The checked table"), {}, {}, static_cast<std::int64_t>(written.size())};
    if (!checked->findings.empty()) {
        table.note =
            voice.say("%1\u00a0new mistake (the first is boxed); %2\u00a0inherited; %3\u00a0truncated, not rounded.",
                      signOf(Finding::Kind::New), signOf(Finding::Kind::Inherited), signOf(Finding::Kind::CutOff));
    }
    const std::vector<QString> widest = widestCells(written);
    for (int k = 0; k < std::ssize(written.columns); ++k) {
        const bool isOwn = written.columns[k].kind == Quantity::Kind::Unknown && !task.headings[k].isEmpty();
        const Text title = isOwn ? Text(task.headings[k].simplified().left(20)).toned(Tone::Muted)
                                 : columnTitle(voice, written.columns[k], written.layout);
        table.columns.push_back(
            {title, {}, TableColumn::Align::Right, QString(signOf(Finding::Kind::New) + u' ' + widest[k])});
    }
    table.readers = [checked, first = checked->firstMistake()](Table::Detail) -> Table::Reader {
        return [checked, first](std::int64_t row, const Watch&) { return rowOf(*checked, row, first); };
    };
    return table;
}

} // namespace maximin
