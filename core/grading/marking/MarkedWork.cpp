#include "core/grading/marking/MarkedWork.h"

#include "core/project/Assignment.h"
#include <algorithm>

namespace maximin {

QString nameOf(Verdict verdict)
{
    return QStringList{
        "correct", "review", "incomplete", "mistakes", "other-variant", "unreadable", "missing"}[static_cast<int>(
        verdict)];
}

int MarkedTask::slips() const
{
    if (!checked)
        return 0;
    const std::int64_t inTable = checked->table ? checked->table->count(Finding::Kind::New) : 0;
    return static_cast<int>(std::ssize(miscopies) + inTable +
                            std::ranges::count(checked->answers, false, &StatedAnswer::isRight));
}

int MarkedTask::proposedMark() const
{
    constexpr int costOfSlip = 20;
    constexpr int leastForWholeWork = 30;
    if (verdict > Verdict::Mistakes)
        return 0;
    const int mark =
        std::max(leastForWholeWork, Assignment::fullMark - costOfSlip * std::min(slips(), Assignment::fullMark));
    return lack == Lack::None ? mark : static_cast<int>(mark * steps / std::max(stepsAsked, steps + 1));
}

Verdict MarkedWork::verdict() const
{
    return std::ranges::max(tasks, {}, &MarkedTask::verdict).verdict;
}

std::optional<int> MarkedWork::proposedMark() const
{
    if (verdict() == Verdict::Unreadable || std::ranges::any_of(tasks, &MarkedTask::hasUnseen))
        return std::nullopt;
    int sum = 0;
    for (const MarkedTask& task : tasks)
        sum += task.proposedMark();
    const auto count = static_cast<int>(tasks.size());
    return (sum + count / 2) / count;
}

QString MarkedWork::key() const
{
    return isListed ? QString::number(*variant + 1) + u' ' + student : files.value(0);
}

} // namespace maximin
