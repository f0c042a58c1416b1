#include "app/cli/CheckJson.h"

#include "app/cli/Json.h"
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

} // namespace

QJsonArray mistakesToJson(const CheckedWork& work)
{
    QJsonArray mistakes;
    for (const CheckedTask& task : work) {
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

QJsonObject workToJson(const CheckedWork& work)
{
    const auto first = std::ranges::find_if(work, [](const CheckedTask& task) { return task.table != nullptr; });
    QJsonObject fields = first == work.end() ? QJsonObject() : readingToJson(*first->table, first->number);
    fields["correct"] = std::ranges::all_of(work, &CheckedTask::isRight);
    fields["mistakes"] = mistakesToJson(work);
    return fields;
}

} // namespace maximin
