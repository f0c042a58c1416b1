#pragma once

#include "core/project/Project.h"

namespace maximin {

// What a student may do with work that an instructor has set to be done by hand.

enum class TestPhase { None, Waiting, Running, Ended };

[[nodiscard]] TestPhase phaseOf(const Sitting& sitting);
/// Of a test that has begun. The time runs whether or not the program does.
[[nodiscard]] QDateTime deadlineOf(const Sitting& sitting);

[[nodiscard]] inline bool isSetByHand(const Task& task)
{
    return task.handWork.setting != ByHand::No;
}

[[nodiscard]] bool hasWorkSetByHand(const Project& project);

/// `edited`, less each change to what the instructor has set. The student's own words stay, and so do the entries that
/// may be made at this moment.
[[nodiscard]] Project keepingWhatIsSet(Project edited, const Project& before, const QDateTime& now);

} // namespace maximin
