#include "app/cli/CheckJson.h"

#include "app/cli/Json.h"
#include "core/explain/messages/TableMessages.h"
#include "core/grading/check/Headings.h"
#include "core/grading/marking/CheckedItems.h"
#include "core/grading/marking/MarkedWork.h"
#include "core/project/Keywords.h"

namespace maximin {

namespace {

QJsonArray findingsToJson(const CheckedTable& checked, int task, bool areRemarks)
{
    QJsonArray list;
    WrittenRow row;
    StepCount step = 0;
    for (const Finding& finding : checked.findings) {
        if ((finding.kind == Finding::Kind::CutOff) != areRemarks)
            continue;
        if (std::exchange(step, finding.step) != finding.step)
            row = checked.table.row(checked.table.rowOf(step));
        list.append(QJsonObject{{"task", task},
                                {"step", static_cast<qint64>(step)},
                                {"column", nameOf(checked.table.columns[finding.column])},
                                {"found", toJson(row[finding.column].valueNear(finding.expected))},
                                {"expected", toJson(finding.expected)},
                                {"inherited", finding.kind == Finding::Kind::Inherited}});
    }
    return list;
}

/// All but the mistakes.
QJsonObject readingToJson(const CheckedTable& checked, int task)
{
    QJsonArray columns;
    for (const Quantity& quantity : checked.table.columns)
        columns.append(nameOf(quantity));
    QJsonObject fields{{"scheme", schemeWords.wordFor(checked.scheme)},
                       {"columns", columns},
                       {"steps", static_cast<qint64>(checked.rowsChecked)},
                       {"remarks", findingsToJson(checked, task, true)}};
    if (checked.rival) {
        QJsonObject other = readingToJson(*checked.rival, task);
        other["correct"] = false;
        other["mistakes"] = findingsToJson(*checked.rival, task, false);
        fields["other_reading"] = other;
    }
    return fields;
}

QJsonArray uncheckedToJson(const Voice& voice, const std::vector<TableError>& passed)
{
    QJsonArray list;
    for (const TableError& each : passed) {
        const auto [place, reason] = placeAndReason(voice, each);
        list.append(QJsonObject{{"place", place}, {"reason", reason}});
    }
    return list;
}

QJsonValue resultToJson(const Result& result)
{
    if (result.kind == Result::Kind::Strategies)
        return indicesToJson(result.strategies);
    QJsonArray cells;
    for (const Cell& cell : result.cells)
        cells.append(indicesToJson({cell.row, cell.column}));
    if (result.kind == Result::Kind::Cells)
        return cells;
    if (result.isWorking() || result.numbers.empty())
        return {};
    return result.kind == Result::Kind::Number ? toJson(result.numbers.front()) : QJsonValue(toJson(result.numbers));
}

} // namespace

QJsonArray tableMistakesToJson(const CheckedTask& task)
{
    return task.table ? findingsToJson(*task.table, task.number, false) : QJsonArray();
}

QJsonObject mistakeToJson(int number, const Item& item)
{
    const QJsonValue found =
        item.numbers.empty() ? item.found : resultToJson({.kind = item.expected.kind, .numbers = item.numbers});
    return {{"task", number},
            {"step", 0},
            {"column", item.expected.name},
            {"found", found},
            {"expected", resultToJson(item.expected)},
            {"inherited", false}};
}

QJsonObject itemToJson(const Voice& voice, const Item& item)
{
    return {{"item", item.expected.name},
            {"status", nameOf(item.status)},
            {"found", item.found.isEmpty() ? QJsonValue() : item.found},
            {"expected", resultToJson(item.expected)},
            {"place", item.place ? placeAndReason(voice, {.place = *item.place}).first : QJsonValue()}};
}

QJsonObject workToJson(const Voice& voice, const CheckedWork& work)
{
    const auto first = std::ranges::find_if(work.tasks, [](const CheckedTask& task) { return task.table != nullptr; });
    QJsonObject fields = first == work.tasks.end() ? QJsonObject() : readingToJson(*first->table, first->number);
    fields["correct"] = work.isRight();
    QJsonArray mistakes;
    QJsonArray items;
    for (const CheckedTask& task : work.tasks) {
        for (const QJsonValue mistake : tableMistakesToJson(task))
            mistakes.append(mistake);
        for (const Item& item : itemsOf(task)) {
            if (item.status == Item::Status::Wrong && !item.expected.isWorking())
                mistakes.append(mistakeToJson(task.number, item));
            QJsonObject entry = itemToJson(voice, item);
            entry["task"] = task.number;
            items.append(entry);
        }
    }
    fields["mistakes"] = mistakes;
    fields["items"] = items;
    fields["passed_over"] = uncheckedToJson(voice, work.passedOver);
    return fields;
}

QJsonObject refusalToJson(const Voice& voice, const TableError& error)
{
    return {{"correct", false},
            {"error", describe(voice, error)},
            {"passed_over", uncheckedToJson(voice, error.passedOver)}};
}

} // namespace maximin
