#include "core/explain/marking/GradeSheet.h"

#include "core/documents/NumberReader.h"
#include "core/explain/Notation.h"
#include "core/explain/check/CheckWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/marking/HandMarking.h"
#include "core/explain/marking/Slips.h"
#include "core/explain/messages/TableMessages.h"
#include "core/explain/nature/CriteriaLessons.h"
#include "core/explain/working/Results.h"
#include "core/explain/worksheets/Worksheets.h"
#include "core/project/Keywords.h"

#include <algorithm>

namespace maximin {

namespace {

Text listItems(const Voice& voice, const MarkedTask& task, Item::Status status)
{
    std::vector<Text> names;
    for (const Item& item : task.items) {
        if (item.status == status)
            names.push_back(nameOf(voice, item.expected));
    }
    return Text::joined(names, ", ");
}

Text describeTableSlips(const Voice& voice, const CheckedTask& checked, const Finding& first)
{
    const Text words = explainFinding(voice, *checked.table, first, checked.problem.usualSpelling());
    if (const std::int64_t more = checked.table->count(Finding::Kind::New) - 1; more > 0)
        return Text::joined({words, voice.sayCounted("The table has %n more mistake(s).", nullptr, more)});
    return checked.table->count(Finding::Kind::Inherited) > 0
               ? Text::joined({words, voice.say("The rest follows rightly from this slip.")})
               : words;
}

Text describeBuilt(const Voice& voice, const MarkedTask& task)
{
    constexpr std::size_t mostNamed = 6;
    std::vector<Text> cells;
    for (const auto& [cell, found, expected, isOfB] : task.miscopies) {
        if (cells.size() == mostNamed) {
            cells.push_back(voice.say("and %1 more", voice.count(std::ssize(task.miscopies) - std::ssize(cells))));
            break;
        }
        cells.push_back(voice.say(
            "%1 should be %2, not %3",
            math(u"%1_{%2,%3}", math(isOfB ? u"b" : u"a"), voice.count(cell.row + 1), voice.count(cell.column + 1)),
            amount(voice, expected.value, expected.spelling), amount(voice, found.value, found.spelling)));
    }
    return voice.say("The matrix is built wrongly: %1. The rest is judged on the matrix of the work.",
                     Text::joined(cells, "; "));
}

Text describeWrong(const Voice& voice, const MarkedTask& task, const Item& item)
{
    std::vector<Text> sentences;
    if (item.expected.name == "matrix" && !task.miscopies.empty()) {
        if (!item.expected.numbers.empty())
            return describeBuilt(voice, task);
        for (const auto& [cell, found, expected, isOfB] : task.miscopies)
            sentences.push_back(voice.say("The matrix is copied wrongly: row %1, column %2 should hold %3, not %4.",
                                          voice.count(cell.row + 1), voice.count(cell.column + 1),
                                          amount(voice, expected.value, expected.spelling),
                                          amount(voice, found.value, found.spelling)));
        return Text::joined(sentences);
    }
    if (item.expected.isWorking() && task.sheetOf(item) && !item.isByInstructor)
        return {};
    const Text name = nameOf(voice, item.expected);
    if (item.expected.kind == Result::Kind::Table && item.share > 0)
        return task.steps < task.stepsAsked ? voice.say("The table ends at step %1, and should reach step %2.",
                                                        voice.count(task.steps), voice.count(task.stepsAsked))
                                            : Text();
    return item.expected.isWorking() || item.found.isEmpty() || item.isByInstructor
               ? voice.say("Not accepted: %1.", name)
               : voice.say("Wrong: %1. The work has “%2”, and the key has %3.", name, item.found,
                           spell(voice, item.expected));
}

/// How a project with work by hand differs from the one that was handed out.
Text describeEdits(const Voice& voice, const MarkedTask& task)
{
    return Text::joined(
        {task.verdict == Verdict::Unreadable && !task.sheets.empty()
             ? voice.say("The file is damaged, and no entry can be read.")
             : Text(),
         task.movedTo ? voice.say("In the file this is task %1.", voice.count(*task.movedTo + 1)) : Text(),
         task.hasOtherGame ? voice.say("The game in the file is not the one that was set.") : Text(),
         task.hasOtherTerms ? voice.say("The task’s settings in the file have been changed.") : Text(),
         task.hasOtherGame || task.hasOtherTerms ? voice.say("The entries are judged by the task as it was set.")
                                                 : Text(),
         std::ranges::any_of(task.sheets, &MarkedSheet::isDamaged)
             ? voice.say("An entry fits no step of its worksheet, so only those before it count.")
             : Text()});
}

/// All that costs points.
Text describeFaults(const Voice& voice, const MarkedTask& task, const std::optional<int>& variant)
{
    if (task.verdict == Verdict::OtherVariant) {
        return task.otherVariant && variant
                   ? voice.say("The game solved is that of variant %1, and yours is variant %2.",
                               voice.count(*task.otherVariant + 1), voice.count(*variant + 1))
                   : voice.say("The game solved is not one that was set.");
    }
    std::vector<Text> sentences{describeEdits(voice, task)};
    for (const MarkedSheet& sheet : task.sheets)
        sentences.emplace_back(sheet.comment);
    for (const Item& item : task.items) {
        if (item.expected.kind == Result::Kind::Table && task.firstSlip())
            sentences.push_back(describeTableSlips(voice, *task.checked, *task.firstSlip()));
        if (item.status == Item::Status::Wrong)
            sentences.push_back(describeWrong(voice, task, item));
    }
    if (const Text blank = listItems(voice, task, Item::Status::Blank); !blank.isEmpty())
        sentences.push_back(voice.say("Not done: %1.", blank));
    if (task.file.endsWith(".maximin") && task.verdict == Verdict::Incomplete && task.sheets.empty())
        sentences.push_back(voice.say("What the program computed earns no points."));
    return Text::joined(sentences);
}

/// Puts the task's number before each part that is not empty, if there are several tasks.
Text describeVersions(const Voice& voice, const MarkedTask& task)
{
    const auto dated = [](const QString& file, const QDateTime& date) {
        return Text(file + date.toString(" (yyyy-MM-dd HH:mm)"));
    };
    std::vector<Text> others;
    for (const auto& [file, date] : task.otherVersions.asKeyValueRange())
        others.push_back(dated(file, date));
    return others.empty() ? Text()
                          : voice.say("The latest version counts: %1. Also handed in: %2.", dated(task.file, task.date),
                                      Text::joined(others, ", "));
}

Text describeSitting(const Voice& voice, const MarkedWork& work)
{
    const auto task = std::ranges::find_if(work.tasks, [](const MarkedTask& each) { return each.sitting.minutes > 0; });
    if (task == work.tasks.end())
        return {};
    const Sitting& sitting = task->sitting;
    if (!sitting.began.isValid())
        return voice.say("The test was not started.");
    const QString began = sitting.began.toLocalTime().toString("yyyy-MM-dd HH:mm");
    if (!sitting.ended.isValid())
        return voice.say("The test was started on %1 and not finished.", began);
    constexpr int minute = 60;
    return voice.say("The test was started on %1 and took %2 min.", began,
                     voice.count((sitting.began.secsTo(sitting.ended) + minute - 1) / minute));
}

Text byTask(const Voice& voice, const MarkedWork& work, const std::function<Text(const MarkedTask&)>& wordsOn)
{
    std::vector<Text> parts;
    for (const MarkedTask& task : work.tasks) {
        const Text words = wordsOn(task);
        parts.push_back(work.tasks.size() == 1 || words.isEmpty()
                            ? words
                            : voice.say("Task %1", voice.count(std::ssize(parts) + 1)) + QString(". ") + words);
    }
    return Text::joined(parts);
}

Text listSettled(const Voice& voice, const MarkedTask& task, bool isByInstructor)
{
    std::vector<Text> parts;
    for (const Item& item : task.items) {
        if (item.status == Item::Status::Unseen || item.isByInstructor != isByInstructor)
            continue;
        Text& words =
            parts.emplace_back(sentence(u"%1: %2", nameOf(voice, item.expected), describe(voice, task, item)));
        if (item.status == Item::Status::Wrong && item.share > 0)
            words = voice.say("%1 (%2 of its points)", words, QString::fromStdString(item.share.toString()));
        if (item.weight != 1)
            words = voice.say("%1 (weight %2)", words, voice.count(item.weight));
    }
    return parts.empty() ? Text() : Text::joined(parts, "; ") + QString(".");
}

} // namespace

Text describe(const Voice& voice, const MarkedTask& task, const Item& item)
{
    if (task.isCutShort(item))
        return voice.say("unfinished");
    return std::vector{voice.say("right"), voice.say("wrong"), voice.say("not done"),
                       voice.say("unseen")}[static_cast<int>(item.status)];
}

Text nameOf(const Voice& voice, const Result& result)
{
    if (result.kind == Result::Kind::Mixture)
        return mixtureLetter(voice, result.player);
    if (const WorksheetKind* sheet =
            result.name.startsWith(sheetItemPrefix) ? worksheetNamed(result.name.mid(sheetItemPrefix.size())) : nullptr)
        return sheet->title(voice);
    if (const std::optional<Criterion> criterion = criterionWords.valueOf(result.name))
        return nameOf(voice, *criterion);
    return QMap<QString, Text>{{"alpha", math(u"α")},
                               {"beta", math(u"β")},
                               {"v", math(u"v")},
                               {"kept_rows", voice.say("rows left")},
                               {"kept_columns", voice.say("columns left")},
                               {"pure", voice.say("pure equilibria")},
                               {"pareto", voice.say("Pareto-optimal cells")},
                               {"table", voice.say("iteration table")},
                               {"envelope", voice.say("picture")},
                               {"tableaux", voice.say("simplex tableaux")},
                               {"matrix", voice.say("the matrix")},
                               {"working", voice.say("the working")}}
        .value(result.name, result.name);
}

Text describe(const Voice& voice, Verdict verdict)
{
    return std::vector{voice.say("correct"),    voice.say("to review"),    voice.say("incomplete"),
                       voice.say("mistakes"),   voice.say("edited file"),  voice.say("another variant"),
                       voice.say("unreadable"), voice.say("not handed in")}[static_cast<int>(verdict)];
}

Text placeOfFirstMistake(const Voice& voice, const MarkedTask& task)
{
    for (const MarkedSheet& sheet : task.sheets) {
        if (!sheet.firstSlip.isEmpty())
            return sheet.firstSlip;
    }
    const auto wrong = std::ranges::find_if(
        task.items, [&](const Item& item) { return item.status == Item::Status::Wrong && !task.isCutShort(item); });
    const bool isOfMatrix = wrong != task.items.end() && wrong->expected.name == "matrix";
    if (const Finding* first = task.firstSlip(); first && !isOfMatrix) {
        const WrittenTable& table = task.checked->table->table;
        return voice.say("step %1, %2", voice.count(first->step),
                         columnTitle(voice, table.columns[first->column], table.layout));
    }
    if (wrong == task.items.end())
        return {};
    const Text name = nameOf(voice, wrong->expected);
    return wrong->expected.isWorking() ? name : voice.say("the answer, %1", name);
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
    if (task.verdict == Verdict::Correct)
        return Text::joined({voice.say("Correct."), describeEdits(voice, task)});
    const Text unseen = listItems(voice, task, Item::Status::Unseen);
    return Text::joined({describeFaults(voice, task, variant),
                         unseen.isEmpty() ? Text() : voice.say("The instructor has yet to see: %1.", unseen)});
}

Text commentOn(const Voice& voice, const MarkedWork& work, const MarkingRecord& record)
{
    if (const QString own = record.comments.value(work.key()); !own.isEmpty())
        return own;
    if (const QString mark = markOf(work, record); mark != markOf(work, {})) {
        const auto number = readNumber(mark);
        const bool namesFaults = number && number->value < Assignment::fullMark;
        return Text::joined(
            {voice.say("The instructor has given the mark %1.", mark), byTask(voice, work, [&](const MarkedTask& task) {
                 return namesFaults ? describeFaults(voice, task, work.variant) : Text();
             })});
    }
    if (work.files.isEmpty())
        return voice.say("No work was handed in.");
    if (work.error && work.verdict() == Verdict::Unreadable)
        return voice.say("The work could not be read. %1", describe(voice, *work.error));
    const Text onTasks = byTask(voice, work, [&](const MarkedTask& task) {
        return Text::joined({commentOn(voice, task, work.variant), describeVersions(voice, task)});
    });
    return Text::joined({onTasks, describeSitting(voice, work)});
}

QString markOf(const MarkedWork& work, const MarkingRecord& record)
{
    const std::optional<int> proposed = work.proposedMark();
    return record.marks.value(work.key(), proposed ? QString::number(*proposed) : QString());
}

Text tally(const Voice& voice, const std::vector<MarkedWork>& works)
{
    std::vector<Text> counts;
    for (int k = 0; k <= static_cast<int>(Verdict::Missing); ++k) {
        if (const auto count = std::ranges::count(works, Verdict(k), &MarkedWork::verdict); count > 0)
            counts.push_back(sentence(u"%1 — %2", describe(voice, Verdict(k)), voice.count(count)));
    }
    return voice.say("In all %1: %2. Marks are out of %3.", voice.count(std::ssize(works)), Text::joined(counts, ", "),
                     voice.count(Assignment::fullMark));
}

Report gradeSheet(const Voice& voice, const std::vector<MarkedWork>& works, const MarkingRecord& record)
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
                                   {voice.say("Settled by the program"), {}, left},
                                   {voice.say("Settled by the instructor"), {}, left},
                                   {voice.say("Still unseen"), {}, left},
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
        row.insert(
            row.end(),
            {{placeOfFirstMistake(voice, work).plain()},
             numberCell(markOf(work, record)),
             {byTask(voice, work, [&](const MarkedTask& task) { return listSettled(voice, task, false); }).plain()},
             {byTask(voice, work, [&](const MarkedTask& task) { return listSettled(voice, task, true); }).plain()},
             {byTask(voice, work, [&](const MarkedTask& task) { return listItems(voice, task, Item::Status::Unseen); })
                  .plain()},
             {work.files.join("; ")},
             {commentOn(voice, work, record).plain()}});
    }
    Blocks blocks{Table::of(voice.say("Grade sheet"), std::move(columns), std::move(rows))};
    blocks += tabulateClassMistakes(voice, works);
    return {voice, {}, std::move(blocks)};
}

} // namespace maximin
