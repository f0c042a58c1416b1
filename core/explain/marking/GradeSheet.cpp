#include "core/explain/marking/GradeSheet.h"

#include "core/documents/NumberReader.h"
#include "core/explain/Notation.h"
#include "core/explain/check/CheckWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/messages/TableMessages.h"
#include <algorithm>

namespace maximin {

namespace {

using Lack = MarkedTask::Lack;

Text describeLack(const Voice& voice, const MarkedTask& task)
{
    switch (task.lack) {
    case Lack::Steps:
        return voice.say("The table ends at step %1, and should reach step %2.", voice.count(task.steps),
                         voice.count(task.stepsAsked));
    case Lack::Precision:
        return voice.say("The table ends at step %1, before the error is small enough.", voice.count(task.steps));
    case Lack::None:
        break;
    }
    return {};
}

Text describeUnseen(const Voice& voice, const MarkedTask& task)
{
    std::vector<Text> letters;
    for (const StatedAnswer::Kind kind : task.unseenAnswers)
        letters.emplace_back(letterOf(voice, kind));
    return Text::joined({task.hasUnseenTable ? voice.say("The iteration table was not found in the work.") : Text(),
                         letters.empty() ? Text() : voice.say("Not found in the work: %1.", voice.list(letters)),
                         task.hasUnseenWorking ? voice.say("The working is left to the instructor.") : Text()});
}

Text describeSlips(const Voice& voice, const MarkedTask& task)
{
    const CheckedTask& checked = *task.checked;
    std::vector<Text> sentences;
    for (const auto& [cell, found, expected] : task.miscopies)
        sentences.push_back(voice.say("The matrix is copied wrongly: row %1, column %2 should hold %3, not %4.",
                                      voice.count(cell.row + 1), voice.count(cell.column + 1),
                                      amount(voice, expected.value, expected.spelling),
                                      amount(voice, found.value, found.spelling)));
    if (const Finding* first = checked.table ? checked.table->firstMistake() : nullptr) {
        sentences.push_back(explainFinding(voice, *checked.table, *first, checked.problem.usualSpelling()));
        if (const std::int64_t more = checked.table->count(Finding::Kind::New) - 1; more > 0)
            sentences.push_back(voice.sayCounted("The table has %n more mistake(s).", nullptr, more));
        else if (checked.table->count(Finding::Kind::Inherited) > 0)
            sentences.push_back(voice.say("The rest follows rightly from this slip."));
    }
    if (std::ranges::count(checked.answers, false, &StatedAnswer::isRight) > 0)
        sentences.push_back(describeAnswers(voice, checked));
    return Text::joined(sentences);
}

} // namespace

Text describe(const Voice& voice, Verdict verdict)
{
    return std::vector{voice.say("correct"),      voice.say("to review"),       voice.say("incomplete"),
                       voice.say("mistakes"),     voice.say("another variant"), voice.say("unreadable"),
                       voice.say("not handed in")}[static_cast<int>(verdict)];
}

Text placeOfFirstMistake(const Voice& voice, const MarkedTask& task)
{
    if (!task.miscopies.empty())
        return voice.say("the matrix");
    if (const Finding* first = task.checked->table ? task.checked->table->firstMistake() : nullptr) {
        const WrittenTable& table = task.checked->table->table;
        return voice.say("step %1, %2", voice.count(first->step),
                         columnTitle(voice, table.columns[first->column], table.layout));
    }
    return voice.say("the answer, %1",
                     letterOf(voice, std::ranges::find(task.checked->answers, false, &StatedAnswer::isRight)->kind));
}

Text placeOfFirstMistake(const Voice& voice, const MarkedWork& work)
{
    const auto task = std::ranges::find(work.tasks, Verdict::Mistakes, &MarkedTask::verdict);
    if (task == work.tasks.end())
        return {};
    const Text place = placeOfFirstMistake(voice, *task);
    return work.tasks.size() == 1
               ? place
               : Text::joined({voice.say("task %1", voice.count(task - work.tasks.begin() + 1)), place}, ", ");
}

Text commentOn(const Voice& voice, const MarkedTask& task, const std::optional<int>& variant)
{
    if (task.isLeftUnmarked)
        return voice.say("Only zero-sum games are checked, so this task is left to the instructor.");
    if (task.verdict == Verdict::OtherVariant) {
        return task.otherVariant && variant
                   ? voice.say("The game solved is that of variant %1, and yours is variant %2.",
                               voice.count(*task.otherVariant + 1), voice.count(*variant + 1))
                   : voice.say("The game solved is not one that was set.");
    }
    if (task.verdict == Verdict::Correct)
        return voice.say("Correct.");
    return Text::joined(
        {task.checked ? describeSlips(voice, task) : Text(), describeLack(voice, task), describeUnseen(voice, task)});
}

Text commentOn(const Voice& voice, const MarkedWork& work)
{
    if (work.files.isEmpty())
        return voice.say("No work was handed in.");
    if (work.error)
        return voice.say("The work could not be read. %1", describe(voice, *work.error));
    std::vector<Text> parts;
    for (const MarkedTask& task : work.tasks) {
        const Text title =
            work.tasks.size() == 1 ? Text() : voice.say("Task %1", voice.count(std::ssize(parts) + 1)) + QString(". ");
        parts.push_back(title + commentOn(voice, task, work.variant));
    }
    return Text::joined(parts);
}

QString markOf(const MarkedWork& work, const QMap<QString, QString>& marks)
{
    const std::optional<int> proposed = work.proposedMark();
    return marks.value(work.key(), proposed ? QString::number(*proposed) : QString());
}

Text tally(const Voice& voice, const std::vector<MarkedWork>& works)
{
    std::vector<Text> counts;
    for (int k = 0; k <= static_cast<int>(Verdict::Missing); ++k) {
        if (const auto count = std::ranges::count(works, Verdict(k), &MarkedWork::verdict); count > 0)
            counts.push_back(sentence(u"%1 — %2", describe(voice, Verdict(k)), voice.count(count)));
    }
    return voice.say("In all %1: %2.", voice.count(std::ssize(works)), Text::joined(counts, ", "));
}

Report gradeSheet(const Voice& voice, const std::vector<MarkedWork>& works, const QMap<QString, QString>& marks)
{
    constexpr auto left = TableColumn::Align::Left;
    std::size_t tasks = 1;
    for (const MarkedWork& work : works)
        tasks = std::max(tasks, work.tasks.size());
    std::vector<TableColumn> columns{{voice.say("Student"), {}, left}, {voice.say("Variant")}};
    for (std::size_t k = 0; k < tasks; ++k)
        columns.push_back({tasks == 1 ? voice.say("Verdict") : voice.say("Task %1", QString::number(k + 1)), {}, left});
    columns.insert(columns.end(), {{voice.say("First mistake"), {}, left},
                                   {voice.say("Mark")},
                                   {voice.say("File"), {}, left},
                                   {voice.say("Comment"), {}, left}});

    const auto numberCell = [](const QString& text) {
        const auto number = readNumber(text);
        return TableCell{text, number ? std::optional(number->value) : std::nullopt};
    };
    std::vector<TableRow> rows;
    for (const MarkedWork& work : works) {
        TableRow& row = rows.emplace_back(
            TableRow{{work.student}, numberCell(work.variant ? QString::number(*work.variant + 1) : QString())});
        for (std::size_t k = 0; k < tasks; ++k)
            row.push_back({k < work.tasks.size() ? describe(voice, work.tasks[k].verdict) : Text()});
        row.insert(row.end(), {{placeOfFirstMistake(voice, work).plain()},
                               numberCell(markOf(work, marks)),
                               {work.files.join("; ")},
                               {commentOn(voice, work).plain()}});
    }
    return {voice, {}, {Table::of(voice.say("Grade sheet"), std::move(columns), std::move(rows))}};
}

} // namespace maximin
