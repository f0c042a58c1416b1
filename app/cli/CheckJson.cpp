#include "app/cli/CheckJson.h"

#include "app/cli/Json.h"
#include "core/explain/messages/TableMessages.h"
#include "core/grading/check/Headings.h"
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

} // namespace

QJsonArray mistakesToJson(const std::vector<CheckedTask>& tasks)
{
    QJsonArray mistakes;
    for (const CheckedTask& task : tasks) {
        for (const QJsonValue mistake : task.table ? findingsToJson(*task.table, task.number, false) : QJsonArray())
            mistakes.append(mistake);
        for (const StatedAnswer& answer : task.answers) {
            const auto spelled = [&](const Vector& numbers) {
                return answer.kind < StatedAnswer::Kind::MixtureOfA ? QJsonValue(toJson(numbers.front()))
                                                                    : QJsonValue(toJson(numbers));
            };
            if (!answer.isRight)
                mistakes.append(QJsonObject{{"task", task.number},
                                            {"step", 0},
                                            {"column", nameOf(answer.kind)},
                                            {"found", spelled(answer.found)},
                                            {"expected", spelled(answer.expected)},
                                            {"inherited", false}});
        }
    }
    return mistakes;
}

QJsonObject workToJson(const Voice& voice, const CheckedWork& work)
{
    const auto first = std::ranges::find_if(work.tasks, [](const CheckedTask& task) { return task.table != nullptr; });
    QJsonObject fields = first == work.tasks.end() ? QJsonObject() : readingToJson(*first->table, first->number);
    fields["correct"] = work.isRight();
    fields["mistakes"] = mistakesToJson(work.tasks);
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
