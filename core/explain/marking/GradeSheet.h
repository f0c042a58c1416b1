#pragma once

#include "core/grading/marking/MarkedWork.h"
#include "core/report/Report.h"

namespace maximin {

/// A word or two.
[[nodiscard]] Text describe(const Voice& voice, Verdict verdict);

[[nodiscard]] Text describe(const Voice& voice, const MarkedTask& task, const Item& item);
/// "α", "Wald" or "iteration table".
[[nodiscard]] Text nameOf(const Voice& voice, const Result& result);

/// For a task with mistakes.
[[nodiscard]] Text placeOfFirstMistake(const Voice& voice, const MarkedTask& task);

/// Where the work first goes wrong, in a few words. Empty if it does not.
[[nodiscard]] Text placeOfFirstMistake(const Voice& voice, const MarkedWork& work);

// These can be sent to the student as they are. The works have their rulings.
[[nodiscard]] Text commentOn(const Voice& voice, const MarkedTask& task, const std::optional<int>& variant);
/// The instructor's own, or else one that agrees with `markOf`.
[[nodiscard]] Text commentOn(const Voice& voice, const MarkedWork& work, const MarkingRecord& record);

/// The instructor's own, or else the proposed one. Empty if there is neither.
[[nodiscard]] QString markOf(const MarkedWork& work, const MarkingRecord& record);

/// "Correct: 20; mistakes: 3; …"
[[nodiscard]] Text tally(const Voice& voice, const std::vector<MarkedWork>& works);

[[nodiscard]] Report gradeSheet(const Voice& voice, const std::vector<MarkedWork>& works, const MarkingRecord& record);

} // namespace maximin
