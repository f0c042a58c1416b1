#include "core/explain/marking/HandMarking.h"

#include "core/explain/marking/Slips.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/explain/worksheets/MatrixSheet.h"
#include "core/explain/worksheets/Worksheets.h"
#include "core/grading/marking/BuiltMatrix.h"

#include <algorithm>

namespace maximin {

namespace {

using StepStatus = WorksheetStep::Status;

/// One number in every blank, which makes the next steps trivial.
bool isFiller(const WorksheetStep& step)
{
    const QStringList& typed = step.last.typed;
    return step.status == StepStatus::Wrong && wrongBlanks(step).size() > 1 &&
           std::ranges::all_of(typed, [&](const QString& each) {
               return readEnteredNumber(each)->value == readEnteredNumber(typed.front())->value;
           });
}

/// The steps of the student's own legal path, as it would have gone on without the first wrong answer. A sheet is
/// measured by these, so that nonsense can neither pad it nor cut it short.
std::vector<WorksheetStep> stepsWithoutSlips(const Voice& voice, const Task& worked, const WorksheetKind& kind,
                                             const Worksheet& sheet)
{
    if (sheet.count(StepStatus::Wrong) == 0)
        return {};
    Task sound = worked;
    Entries& entries = sound.handWork.entries[kind.name] = {};
    for (auto step = sheet.steps.begin(); step->status != StepStatus::Wrong; ++step)
        entries.push_back(step->last);
    return workByHand(voice, sound, kind).steps;
}

/// A slip in the arithmetic may happen to save a pivot. Declaring the work done, or losing a third of it, is more.
bool skipsTheMethod(const std::vector<WorksheetStep>& steps, const std::vector<WorksheetStep>& sound)
{
    const auto stopsEarly = [](const WorksheetStep& step) {
        return step.status == StepStatus::Wrong && step.last.typed.isEmpty();
    };
    return steps.size() < sound.size() &&
           (3 * steps.size() < 2 * sound.size() || std::ranges::any_of(steps, stopsEarly));
}

/// The last step that states the result, or null.
const WorksheetStep* stepStating(const std::vector<WorksheetStep>& steps, const QString& result)
{
    const auto found = std::ranges::find(steps.rbegin(), steps.rend(), result, &WorksheetStep::result);
    return found == steps.rend() ? nullptr : &*found;
}

/// For each step, whether it earns its points. What follows from a slip does. What follows from nonsense must be
/// what a sound sheet has too.
std::vector<bool> creditsOf(const std::vector<WorksheetStep>& steps, const std::vector<WorksheetStep>& sound,
                            const std::vector<Result>& asked)
{
    const std::size_t mostSlips = std::max<std::size_t>(1, sound.size() / 4);
    std::vector<bool> credits;
    std::size_t slips = 0;
    bool hasFiller = false;
    bool followsFiller = false;
    for (const WorksheetStep& step : steps) {
        const bool isResult = std::ranges::count(asked, step.result, &Result::name) > 0;
        const bool isPick = !step.options.empty();
        const bool isGrounded = slips <= mostSlips && !(isPick && followsFiller) &&
                                !(isResult && slips > 0 && (hasFiller || skipsTheMethod(steps, sound)));
        const auto isAlike = [&](const WorksheetStep& other) {
            return (isResult ? other.result == step.result : other.prompt == step.prompt) &&
                   (typedForm(other, other.key) == typedForm(step, step.last) || (!isPick && other.key == step.key));
        };
        credits.push_back(step.status == StepStatus::Right && (isGrounded || std::ranges::any_of(sound, isAlike)));
        slips += step.status == StepStatus::Wrong ? 1 : 0;
        followsFiller = isPick ? followsFiller : isFiller(step);
        hasFiller = hasFiller || followsFiller;
    }
    return credits;
}

Item resultItem(const Result& result, const WorksheetStep* step, bool isCredited)
{
    Item item{result, Item::Status::Blank};
    if (!step || (step->status == StepStatus::Undone && step->mistakes.empty()))
        return item;
    item.status = isCredited ? Item::Status::Right : Item::Status::Wrong;
    // A mended step has ended on the right answer, which is not what lost the points.
    if (step->status == StepStatus::Mended)
        return item;
    item.found = typedForm(*step, step->last).join("; ");
    for (const QString& typed : step->options.empty() ? step->last.typed : QStringList())
        item.numbers.push_back(readEnteredNumber(typed)->value);
    return item;
}

void noteSlips(const Voice& voice, const Worksheet& sheet, MarkedSheet& marked)
{
    marked.isDamaged = sheet.isDamaged;
    for (const WorksheetStep& step : sheet.steps) {
        for (const Diagnosis& mistake : step.mistakes)
            marked.mistakes << mistake.kind.plain();
    }
    marked.mistakes.removeDuplicates();
    if (const WorksheetStep* slip = firstSlipIn(sheet)) {
        marked.firstSlip = sentence(u"%1: %2", sheet.title, slip->prompt).plain();
        marked.comment = describeSlip(voice, *slip).plain();
    }
}

void markSheet(const Voice& voice, const Task& worked, const WorksheetKind& kind, const std::vector<Result>& asked,
               HandMarks& marks)
{
    const Worksheet sheet = workByHand(voice, worked, kind);
    const std::vector<WorksheetStep> repaired = stepsWithoutSlips(voice, worked, kind, sheet);
    const std::vector<WorksheetStep>& sound = repaired.empty() ? sheet.steps : repaired;
    const std::vector<bool> credits = creditsOf(sheet.steps, sound, asked);
    MarkedSheet& marked = marks.sheets.emplace_back(MarkedSheet{kind.name});
    noteSlips(voice, sheet, marked);

    std::vector<const WorksheetStep*> results;
    for (const Result& result : asked) {
        if (!stepStating(sound, result.name))
            continue;
        const WorksheetStep* step = stepStating(sheet.steps, result.name);
        Item item = resultItem(result, step, step && credits[step - sheet.steps.data()]);
        const auto known = std::ranges::find(marks.items, result.name, [](const Item& it) { return it.expected.name; });
        if (known == marks.items.end()) {
            marks.items.push_back(std::move(item));
            results.push_back(step);
        } else if (item.status < known->status) {
            *known = std::move(item);
        } else {
            continue;
        }
        marked.items << result.name;
    }

    const bool isDiscounted = std::ranges::count(credits, true) < sheet.count(StepStatus::Right);
    const bool isCut = skipsTheMethod(sheet.steps, sound);
    const bool isWhole = !sheet.open() && !isCut && !isDiscounted;
    const auto due = std::min(std::ssize(sound), std::ssize(isWhole ? sheet.steps : sound)) - std::ssize(results);
    std::int64_t seen = 0;
    std::int64_t right = 0;
    for (std::size_t k = 0; k < sheet.steps.size() && seen < due; ++k) {
        if (std::ranges::count(results, &sheet.steps[k]) == 0) {
            ++seen;
            right += credits[k] ? 1 : 0;
        }
    }
    const Text count = voice.say("%1 of %2", voice.count(right), voice.count(due));
    const bool isBegun = sheet.done > 0 || !marked.mistakes.isEmpty();
    if (due > 0) {
        const QString name = kind.name == builtMatrix ? builtMatrix : sheetItemPrefix.toString() + kind.name;
        Item& item = marks.items.emplace_back(Item{{name, Result::Kind::Tableaux}});
        item.status = !isBegun ? Item::Status::Blank : right == due ? Item::Status::Right : Item::Status::Wrong;
        item.share = right < due ? Rational(right) / due : Rational();
        item.found = isBegun ? count.plain() : QString();
        marked.items << item.expected.name;
    }
    marked.comment =
        Text::joined({isBegun && right < due ? voice.say("%1, right entries: %2.", sheet.title, count) : Text(),
                      marked.comment,
                      isBegun && sheet.open() ? voice.say("The worksheet “%1” is not finished.", sheet.title) : Text(),
                      isCut ? voice.say("A slip has cut the method short.") : Text(),
                      isDiscounted ? voice.say("What only follows from entries so far astray earns nothing.") : Text()})
            .plain();
}

HandMarks markSheets(const Voice& voice, const Task& worked, const std::vector<Result>& asked)
{
    HandMarks marks;
    for (const WorksheetKind* kind : worksheetsAsked(worked))
        markSheet(voice, worked, *kind, asked, marks);
    return marks;
}

/// Adds, as unseen, what the true game would have asked and the student's matrix has done away with.
bool addLostItems(HandMarks& marks, const HandMarks& due)
{
    const auto nameOfItem = [](const Item& item) { return item.expected.name; };
    const bool hasLostSheet = marks.sheets.size() < due.sheets.size();
    const std::size_t before = marks.items.size();
    for (const Item& item : due.items) {
        if ((hasLostSheet || !item.expected.isWorking()) &&
            std::ranges::count(marks.items, item.expected.name, nameOfItem) == 0)
            marks.items.push_back({item.expected});
    }
    return marks.items.size() > before;
}

/// The matrix, and then the other worksheets on the student's own.
HandMarks markFromOwnMatrix(const Voice& voice, const Task& worked, std::vector<Result> asked)
{
    HandMarks marks;
    markSheet(voice, worked, *worksheetNamed(builtMatrix), {}, marks);
    const Task own = ownMatrixOf(worked).task;
    Task unbegun = worked;
    unbegun.rule.reset();
    unbegun.handWork.entries.clear();
    const HandMarks due = markSheets(voice, unbegun, asked);
    for (const Result& result : askedResults(own, {}))
        std::ranges::replace_if(
            asked, [&](const Result& each) { return each.name == result.name; }, result);
    HandMarks rest = markSheets(voice, own, asked);
    const bool isAstray = payoffTables(own.problem) != payoffTables(worked.problem);
    if (isAstray && (addLostItems(rest, due) || !mayBeFollowed(own.problem, worked.problem))) {
        std::ranges::for_each(rest.items, withholdCredit);
        QString& comment = marks.sheets.front().comment;
        comment =
            Text::joined(
                {comment, voice.say("This matrix makes the task another one, so the instructor judges the rest.")})
                .plain();
    }
    // Whoever goes back and mends the matrix may leave entries that no longer fit, and has edited no file.
    for (MarkedSheet& sheet : rest.sheets)
        sheet.isDamaged = sheet.isDamaged && worked.handWork.hasFeedback();
    std::ranges::move(rest.items, std::back_inserter(marks.items));
    std::ranges::move(rest.sheets, std::back_inserter(marks.sheets));
    return marks;
}

} // namespace

Examiner examinerIn(const Voice& voice)
{
    return {askedResults, taskAsWorded,
            [voice](const Task& saved, const WorkingStyle& style, const std::vector<Result>& asked) {
                const Task worked = asHandedIn(voice.with(style), saved);
                return isMatrixSet(worked) ? markFromOwnMatrix(voice.with(style), worked, asked)
                                           : markSheets(voice.with(style), worked, asked);
            }};
}

} // namespace maximin
