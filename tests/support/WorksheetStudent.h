#pragma once

#include "core/explain/worksheets/Worksheets.h"

#include <random>

namespace maximin::test {

/// Fills in a worksheet at random, going only by what the worksheet itself says of each entry.
class WorksheetStudent {
public:
    WorksheetStudent(const Voice& voice, Task task, const WorksheetKind& kind, unsigned seed)
        : voice_(voice), task_(std::move(task)), kind_(kind), random_(seed), sheet_(workByHand(voice, task_, kind))
    {
    }

    [[nodiscard]] const Task& task() const { return task_; }
    [[nodiscard]] const Worksheet& sheet() const { return sheet_; }

    /// Types the answer as a person would. False if the worksheet cannot read it.
    bool enter(const Entry& answer)
    {
        const auto entry = readAnswer(voice_, *sheet_.open(), typedForm(*sheet_.open(), answer));
        if (entry) {
            task_.handWork.entries[kind_.name].push_back(*entry);
            sheet_ = workByHand(voice_, task_, kind_);
        }
        return entry.has_value();
    }

    /// Enters the key with one number or one pick changed, if that is judged as wanted. There must be no feedback.
    bool depart(WorksheetStep::Status wanted)
    {
        const WorksheetStep step = *sheet_.open();
        const auto below = [this](std::size_t count) { return static_cast<qsizetype>(random_() % count); };
        Entry other = step.key;
        if (step.options.empty()) {
            other.typed[below(step.blanks.size())] += QStringList{"+1", "-1", "*0", "*(-1)", "+1/2"}[below(5)];
        } else if (const QString pick = QString::number(below(step.options.size()) + 1); !step.takesSeveral) {
            other.typed = QStringList(step.takesNone && below(4) == 0 ? 0 : 1, pick);
        } else if (!other.typed.removeOne(pick)) {
            other.typed << pick;
        }
        const std::size_t place = sheet_.done;
        if (!enter(other))
            return false;
        if (sheet_.steps[place].status == wanted)
            return true;
        task_.handWork.entries[kind_.name].pop_back();
        sheet_ = workByHand(voice_, task_, kind_);
        return false;
    }

    /// Goes on rightly up to this step, or to the end. False if a key cannot be entered.
    bool goOn(bool takesOtherPaths = false, std::size_t until = HandWork::mostEntries)
    {
        while (sheet_.open() && sheet_.done < until) {
            const std::size_t place = sheet_.done;
            if (takesOtherPaths && !sheet_.open()->options.empty() && depart(WorksheetStep::Status::Right))
                continue;
            if (!enter(Entry(sheet_.open()->key)) || sheet_.done == place)
                return false;
        }
        return true;
    }

private:
    Voice voice_;
    Task task_;
    const WorksheetKind& kind_;
    std::mt19937 random_;
    Worksheet sheet_;
};

} // namespace maximin::test
