#include "core/grading/marking/TaskMarking.h"

#include "core/grading/marking/ProjectWork.h"
#include "core/project/file/ProjectFile.h"
#include <algorithm>

namespace maximin {

namespace {

using Lack = MarkedTask::Lack;

Expected<Work, TableError> readHanded(const Expected<QByteArray, ReadError>& bytes, const Watch& watch)
{
    if (!bytes)
        return failure(TableError{.cause = TableCause::File, .file = bytes.error()});
    const auto project = identify(*bytes).format == FileFormat::Json ? readProject(*bytes) : failure(ReadError());
    return readWork(project ? projectAsWork(*project, watch) : *bytes, watch);
}

/// Empty unless the matrices are the same but for a few payoffs.
std::vector<MarkedTask::Miscopy> miscopiesIn(const Problem& copy, const Problem& given)
{
    const Game& game = given.game();
    std::vector<MarkedTask::Miscopy> wrong;
    if (copy.game().rows() != game.rows() || copy.game().columns() != game.columns())
        return wrong;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j) {
            if (copy.game().at(i, j) != game.at(i, j))
                wrong.push_back({{i, j}, copy.payoff({i, j}), given.payoff({i, j})});
        }
    }
    if (4 * std::ssize(wrong) > game.cellCount())
        wrong.clear();
    return wrong;
}

bool isDealt(const Deal& deal, int variant, const Game& game)
{
    return std::ranges::any_of(deal.games[variant], [&](const Problem& problem) { return problem.game() == game; });
}

/// A table belongs to a task that asks for one, or to any task if none does.
bool mayHaveTable(const Deal& deal, int task)
{
    bool anyAsks = false;
    for (int each = 0; each < deal.taskCount(); ++each)
        anyAsks = anyAsks || deal.assigned(each).asksTable();
    return deal.assigned(task).asksTable() || !anyAsks;
}

bool hasWork(const CheckedTask& task)
{
    return task.table || !task.answers.empty();
}

/// By the student's own figures, rounded or not.
bool reaches(const CheckedTable& table, const Rational& epsilon, StopRule stop)
{
    if (!table.lastState || table.lastState->step == 0 || table.rowsChecked < table.table.size())
        return true;
    return table.lastState->average(stop == StopRule::Best ? Quantity::Kind::Error : Quantity::Kind::Gap).result <=
           epsilon;
}

void measureTable(MarkedTask& marked, const Deal& deal, int variant, int task, const Watch& watch)
{
    const AssignedTask& asked = deal.assigned(task);
    const PlayConventions& play = deal.conventions.play;
    CheckedTask& checked = *marked.checked;
    // The task sheet states the conventions, so they are binding.
    checked.table = std::make_shared<const CheckedTable>(
        checkTable(checked.problem.game(), checked.table->table, play.scheme, play.ties, watch));
    const WrittenTable& table = checked.table->table;
    marked.steps = table.stepOf(table.size() - 1);
    marked.stepsAsked = asked.epsilon ? deal.runOf(variant, task, watch).length() : asked.steps;
    if (marked.steps < marked.stepsAsked &&
        !(asked.epsilon && reaches(*checked.table, asked.epsilon->value, play.stop)))
        marked.lack = asked.epsilon ? Lack::Precision : Lack::Steps;
}

void findUnseen(MarkedTask& marked, const std::vector<Result>& asked)
{
    using enum StatedAnswer::Kind;
    for (const Result& result : asked) {
        for (const StatedAnswer::Kind kind : {Alpha, Beta, Value, MixtureOfA, MixtureOfB}) {
            if (nameOf(kind) == result.name &&
                !(marked.checked && std::ranges::count(marked.checked->answers, kind, &StatedAnswer::kind) > 0))
                marked.unseenAnswers.push_back(kind);
        }
        if (result.kind == Result::Kind::Table)
            marked.hasUnseenTable = !(marked.checked && marked.checked->table);
        else if (result.kind > Result::Kind::Mixture)
            marked.hasUnseenWorking = true;
    }
    marked.hasUnseenWorking = marked.hasUnseenWorking || asked.empty();
}

void judge(MarkedTask& marked)
{
    marked.verdict = marked.slips() > 0          ? Verdict::Mistakes
                     : marked.lack != Lack::None ? Verdict::Incomplete
                     : marked.hasUnseen()        ? Verdict::Review
                                                 : Verdict::Correct;
}

} // namespace

HandedWork::HandedWork(const Expected<QByteArray, ReadError>& bytes, const Watch& watch) : watch_(watch)
{
    const auto read = readHanded(bytes, watch);
    if (read)
        work_ = *read;
    if (auto checked = read.and_then([&](const Work& work) { return checkWork(work, {}, watch); }))
        own_ = std::move(checked->tasks);
    else
        error_ = checked.error();
}

std::vector<MarkedTask> HandedWork::markByItself() const
{
    std::vector<MarkedTask> tasks;
    for (const CheckedTask& checked : own_) {
        if (hasWork(checked))
            judge(tasks.emplace_back(MarkedTask{.checked = checked}));
    }
    return tasks;
}

const CheckedTask* HandedWork::ownTaskWith(const Game& game) const
{
    const CheckedTask* found = nullptr;
    for (const CheckedTask& task : own_) {
        if (task.problem.game() == game && (!found || (!found->table && hasWork(task))))
            found = &task;
    }
    return found;
}

std::optional<CheckedTask> HandedWork::tableFor(const Problem& problem) const
{
    if (!work_)
        return std::nullopt;
    auto checked = checkWork(*work_, {problem}, watch_);
    if (!checked && error_.cause == TableCause::NoGame)
        error_ = checked.error();
    return checked ? std::optional(std::move(checked->tasks.front())) : std::nullopt;
}

std::vector<int> HandedWork::variantsWorkedOn(const Deal& deal, const std::vector<int>& candidates) const
{
    std::vector<int> found;
    std::ranges::copy_if(candidates, std::back_inserter(found), [&](int variant) {
        return std::ranges::any_of(
            own_, [&](const CheckedTask& task) { return isDealt(deal, variant, task.problem.game()); });
    });
    if (!found.empty() || !own_.empty() || error_.cause != TableCause::NoGame)
        return found;
    // A bare table shows its game by its sums.
    std::ranges::copy_if(candidates, std::back_inserter(found), [&](int variant) {
        return std::ranges::any_of(deal.games[variant],
                                   [&](const Problem& problem) { return holdsTableOf(*work_, problem, watch_); });
    });
    return found;
}

MarkedTask HandedWork::find(const Deal& deal, int variant, int task) const
{
    const Problem& given = deal.games[variant][task];
    const CheckedTask* own = ownTaskWith(given.game());
    if (own && (own->table || !deal.assigned(task).asksTable()))
        return {.checked = *own};
    // The matrix may be a picture, or left out.
    const std::optional<CheckedTask> table = tableFor(given);
    const bool fits = table && table->matchesGame;
    if (fits && (own || table->isRight()))
        return {.checked = table};
    if (own)
        return {.checked = *own};

    for (int other = 0; other < deal.variantCount(); ++other) {
        const Game& game = deal.games[other][task].game();
        if (const CheckedTask* borrowed = ownTaskWith(game); borrowed && !isDealt(deal, variant, game))
            return {.verdict = Verdict::OtherVariant, .checked = *borrowed, .otherVariant = other};
    }
    for (const CheckedTask& copy : own_) {
        if (auto miscopies = miscopiesIn(copy.problem, given);
            !miscopies.empty() && !isDealt(deal, variant, copy.problem.game()))
            return {.checked = copy, .miscopies = std::move(miscopies)};
    }
    if (fits)
        return {.checked = table};
    // Holding a bare table against the whole group's games is slow, so it is done only where the table may belong.
    const bool mayHoldAnothersTable = own_.empty() && work_ && mayHaveTable(deal, task);
    for (int other = 0; mayHoldAnothersTable && other < deal.variantCount(); ++other) {
        if (const Problem& problem = deal.games[other][task];
            !isDealt(deal, variant, problem.game()) && holdsTableOf(*work_, problem, watch_))
            return {.verdict = Verdict::OtherVariant, .checked = tableFor(problem), .otherVariant = other};
    }
    // A game that was dealt to nobody, where this task should be.
    for (const CheckedTask& stranger : own_) {
        const bool isInPlace = deal.taskCount() == 1 || stranger.number == task + 1;
        const bool isOfAnotherTask = std::ranges::any_of(deal.games, [&](const std::vector<Problem>& games) {
            return std::ranges::any_of(games, [&](const Problem& problem) {
                return problem.game() == stranger.problem.game() || !miscopiesIn(stranger.problem, problem).empty();
            });
        });
        if (isInPlace && hasWork(stranger) && !isOfAnotherTask)
            return {Verdict::OtherVariant, stranger};
    }
    if (table && own_.empty() && deal.taskCount() == 1)
        return {.checked = table};
    if (work_ && !deal.assigned(task).asksTable()) {
        if (CheckedTask answers = checkAnswersOf(*work_, deal.taskCount() == 1 ? 0 : task + 1, given, watch_);
            hasWork(answers))
            return {.checked = std::move(answers)};
    }
    return {};
}

std::vector<MarkedTask> HandedWork::markAs(const Deal& deal, int variant, AskedResults resultsOf) const
{
    std::vector<MarkedTask> tasks;
    for (int task = 0; task < deal.taskCount(); ++task) {
        if (!deal.games[variant][task].isZeroSum()) {
            tasks.push_back({.verdict = Verdict::Review, .isLeftUnmarked = true});
            continue;
        }
        MarkedTask& marked = tasks.emplace_back(find(deal, variant, task));
        if (marked.checked)
            marked.checked->number = task + 1;
        if (marked.verdict == Verdict::OtherVariant)
            continue;
        findUnseen(marked, resultsOf(deal.taskOf(variant, task), watch_));
        if (deal.assigned(task).asksTable() && !marked.hasUnseenTable)
            measureTable(marked, deal, variant, task, watch_);
        judge(marked);
    }
    return tasks;
}

} // namespace maximin
