#include "core/grading/marking/TaskMarking.h"

#include <algorithm>

namespace maximin {

namespace {

bool hasSamePayoffs(const Problem& one, const Problem& other)
{
    return one.game() == other.game() && one.kind() == other.kind() &&
           (one.kind() != GameKind::Nature || one.nature == other.nature) &&
           (one.kind() != GameKind::Bimatrix || one.payoffsOfB().game() == other.payoffsOfB().game());
}

/// All that changes what a worksheet asks, or how it answers.
auto termsOf(const Task& task, const WorkingStyle& style)
{
    return std::tuple(task.handWork.setting, task.handWork.leavesArithmetic, task.iterations.scheme, task.stepsAsked,
                      style.tableau, style.shift, style.axis);
}

/// The place in the project of the task with this game, or else of the one that stands where that should.
std::optional<int> placeOfTask(const Project& project, const Deal& deal, int variant, int task)
{
    const std::vector<Problem>& games = deal.games[variant];
    const auto likeness = [&](int place) {
        const Task& own = project.tasks[place];
        const QStringList asked = own.asked.value_or(QStringList());
        return std::tuple(own.problem.game() == games[task].game(), hasSamePayoffs(own.problem, games[task]),
                          std::ranges::all_of(deal.assigned(task).asked,
                                              [&](const QString& method) { return asked.contains(method); }),
                          place == task);
    };
    int best = 0;
    for (int place = 1; place < project.taskCount(); ++place)
        best = likeness(place) > likeness(best) ? place : best;
    if (std::get<0>(likeness(best)))
        return best;
    const bool isAltered = task < project.taskCount() &&
                           std::ranges::count(games, project.tasks[task].problem.game(), &Problem::game) == 0;
    return isAltered ? std::optional(task) : std::nullopt;
}

} // namespace

std::optional<MarkedTask> HandedWork::markEntries(const Deal& deal, int variant, int task,
                                                  const std::vector<Result>& asked, const Examiner& examiner) const
{
    if (deal.taskOf(variant, task).handWork.setting == ByHand::No || (!project_ && !projectFault_))
        return std::nullopt;
    Task worked = examiner.taskOf(deal, variant, task);
    MarkedTask marked = project_ ? find(deal, variant, task) : MarkedTask{Verdict::Unreadable};
    const bool isOwn = project_ && marked.verdict != Verdict::OtherVariant;
    if (const auto place = isOwn ? placeOfTask(*project_, deal, variant, task) : std::nullopt) {
        const Task& own = project_->tasks[*place];
        worked.handWork.entries = own.handWork.entries;
        marked.hasOtherGame = !hasSamePayoffs(own.problem, worked.problem);
        marked.hasOtherTerms = termsOf(own, project_->conventions.working) != termsOf(worked, deal.conventions.working);
        marked.movedTo = *place == task ? std::nullopt : place;
        marked.sitting = project_->sitting;
    }
    HandMarks marks = examiner.markByHand(worked, deal.conventions.working, asked);
    if (marks.sheets.empty())
        return std::nullopt;
    if (projectFault_)
        error_ = {.cause = TableCause::File, .file = *projectFault_};
    marked.items = std::move(marks.items);
    marked.sheets = std::move(marks.sheets);
    marked.entries = std::move(worked.handWork.entries);
    return marked;
}

} // namespace maximin
