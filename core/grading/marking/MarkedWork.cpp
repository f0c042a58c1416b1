#include "core/grading/marking/MarkedWork.h"

#include <algorithm>

namespace maximin {

namespace {

int markOfItems(const std::vector<MarkedTask>& tasks, bool creditsUnseen)
{
    Rational earned;
    Rational all;
    for (const MarkedTask& task : tasks) {
        for (const Item& item : task.items) {
            all += item.weight;
            if (item.status == Item::Status::Right || (creditsUnseen && item.status == Item::Status::Unseen))
                earned += item.weight;
            else if (item.status == Item::Status::Wrong)
                earned += item.share * item.weight;
        }
    }
    if (all.isZero())
        return 0;
    const auto mark = static_cast<int>((earned * Assignment::fullMark / all).roundedToPlaces(0).get_si());
    // Rounding never makes a full mark.
    return earned == all ? mark : std::min(mark, Assignment::fullMark - 1);
}

} // namespace

QString nameOf(Verdict verdict)
{
    return QStringList{"correct", "review",        "incomplete", "mistakes",
                       "edited",  "other-variant", "unreadable", "missing"}[static_cast<int>(verdict)];
}

QString nameOf(Item::Status status)
{
    return QStringList{"right", "wrong", "blank", "unseen"}[static_cast<int>(status)];
}

const MarkedSheet* MarkedTask::sheetOf(const Item& item) const
{
    const auto found = std::ranges::find_if(sheets.rbegin(), sheets.rend(), [&](const MarkedSheet& sheet) {
        return sheet.items.contains(item.expected.name);
    });
    return found == sheets.rend() ? nullptr : &*found;
}

bool MarkedTask::hasUnseen() const
{
    return std::ranges::count(items, Item::Status::Unseen, &Item::status) > 0;
}

bool MarkedTask::holdsWork() const
{
    return verdict == Verdict::OtherVariant || (checked && checked->table) ||
           std::ranges::any_of(items,
                               [](const Item& item) { return item.status <= Item::Status::Wrong || item.place; });
}

const Finding* MarkedTask::firstSlip() const
{
    const auto item =
        std::ranges::find(items, Result::Kind::Table, [](const Item& each) { return each.expected.kind; });
    const bool counts = item != items.end() && checked && checked->table && checked->matchesGame &&
                        (item->status == Item::Status::Wrong || item->status == Item::Status::Unseen);
    const Finding* first = counts ? checked->table->firstMistake() : nullptr;
    return first && first->step <= stepsAsked ? first : nullptr;
}

bool MarkedTask::isCutShort(const Item& item) const
{
    if (const MarkedSheet* sheet = sheetOf(item))
        return item.status == Item::Status::Wrong && !item.isByInstructor && sheet->firstSlip.isEmpty();
    return item.expected.kind == Result::Kind::Table && item.status == Item::Status::Wrong && item.share > 0 &&
           !firstSlip();
}

Verdict MarkedTask::verdictOfItems() const
{
    if (hasOtherGame || hasOtherTerms || std::ranges::any_of(sheets, &MarkedSheet::isDamaged))
        return Verdict::Edited;
    Verdict worst = firstSlip() ? Verdict::Mistakes : Verdict::Correct;
    for (const Item& item : items) {
        if (item.status == Item::Status::Unseen)
            worst = std::max(worst, Verdict::Review);
        else if (item.status == Item::Status::Blank || isCutShort(item))
            worst = std::max(worst, Verdict::Incomplete);
        else if (item.status == Item::Status::Wrong)
            worst = Verdict::Mistakes;
    }
    return worst;
}

Verdict MarkedWork::verdict() const
{
    return std::ranges::max(tasks, {}, &MarkedTask::verdict).verdict;
}

std::optional<int> MarkedWork::proposedMark() const
{
    return std::ranges::any_of(tasks, &MarkedTask::hasUnseen) ? std::nullopt : std::optional(least());
}

int MarkedWork::least() const
{
    return markOfItems(tasks, false);
}

int MarkedWork::most() const
{
    return markOfItems(tasks, true);
}

QString MarkedWork::key() const
{
    return isListed ? QString::number(*variant + 1) + u' ' + student : files.value(0);
}

QString MarkedWork::keyOf(int task, const Item& item) const
{
    return QStringList{QString::number(variant.value_or(-1) + 1), tasks[task].digest, QString::number(task + 1),
                       item.expected.name}
        .join(u'/');
}

MarkedWork withRulings(MarkedWork work, const Assignment& assignment)
{
    using enum Item::Status;
    for (int index = 0; index < std::ssize(work.tasks); ++index) {
        MarkedTask& task = work.tasks[index];
        bool isCredited = false;
        for (Item& item : task.items) {
            if (work.variant && index < assignment.taskCount())
                item.weight = std::max(0, assignment.tasks[index].weights.value(item.expected.name, "1").toInt());
            if (task.verdict == Verdict::OtherVariant)
                item.status = Blank;
            const QString ruling = assignment.record.rulings.value(work.keyOf(index, item));
            for (const Item::Status status : {Right, Wrong, Blank}) {
                if (ruling == nameOf(status)) {
                    item.status = status;
                    item.isByInstructor = true;
                }
            }
            isCredited = isCredited || item.status == Right;
        }
        const bool stands = task.verdict == Verdict::Missing ||
                            (task.verdict == Verdict::OtherVariant && !isCredited) ||
                            (task.verdict == Verdict::Unreadable &&
                             (task.hasUnseen() || std::ranges::none_of(task.items, &Item::isByInstructor)));
        if (!stands)
            task.verdict = task.verdictOfItems();
    }
    return work;
}

} // namespace maximin
