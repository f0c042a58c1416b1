#include "core/project/SetWork.h"

namespace maximin {

namespace {

/// A mistake that the student has been told of cannot be taken back.
bool mayReplace(const HandWork& edited, const HandWork& before)
{
    return !before.hasFeedback() || std::ranges::all_of(before.entries.keys(), [&](const QString& sheet) {
        const Entries old = withoutDraft(before.entries.value(sheet));
        return std::ranges::mismatch(old, edited.entries.value(sheet)).in1 == old.end();
    });
}

Task withOwnWorkOf(const Task& edited, Task set, bool takesEntries)
{
    if (takesEntries && edited.problem == set.problem && edited.iterations == set.iterations &&
        mayReplace(edited.handWork, set.handWork))
        set.handWork.entries = edited.handWork.entries;
    set.conclusions = edited.conclusions;
    set.notes = edited.notes;
    set.isLeftOut = edited.isLeftOut;
    set.reportRows = edited.reportRows;
    set.position = edited.position;
    return set;
}

} // namespace

TestPhase phaseOf(const Sitting& sitting)
{
    return sitting.minutes == 0      ? TestPhase::None
           : sitting.ended.isValid() ? TestPhase::Ended
           : sitting.began.isValid() ? TestPhase::Running
                                     : TestPhase::Waiting;
}

QDateTime deadlineOf(const Sitting& sitting)
{
    return sitting.began.addSecs(qint64{60} * sitting.minutes);
}

bool hasWorkSetByHand(const Project& project)
{
    return std::ranges::any_of(project.tasks, isSetByHand);
}

Project keepingWhatIsSet(Project edited, const Project& before, const QDateTime& now)
{
    const TestPhase phase = phaseOf(before.sitting);
    if (phase != TestPhase::None) {
        if (!std::ranges::equal(edited.tasks, before.tasks, {}, &Task::id, &Task::id))
            return before;
        for (const char* field : {"student", "variant"}) {
            if (before.titlePage.contains(field))
                edited.titlePage[field] = before.titlePage[field];
        }
    }
    const bool takesEntries =
        phase == TestPhase::None || (phase == TestPhase::Running && now < deadlineOf(before.sitting));
    for (Task& task : edited.tasks) {
        if (const Task* set = before.taskWithId(task.id); set && isSetByHand(*set)) {
            task = withOwnWorkOf(task, *set, takesEntries);
            edited.conventions.working = before.conventions.working;
        }
    }
    return edited;
}

} // namespace maximin
