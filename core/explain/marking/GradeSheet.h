#pragma once

#include "core/grading/marking/MarkedWork.h"
#include "core/report/Report.h"
#include <QMap>

namespace maximin {

/// A word or two.
[[nodiscard]] Text describe(const Voice& voice, Verdict verdict);

/// For a task with mistakes.
[[nodiscard]] Text placeOfFirstMistake(const Voice& voice, const MarkedTask& task);

/// Where the work first goes wrong, in a few words. Empty if it does not.
[[nodiscard]] Text placeOfFirstMistake(const Voice& voice, const MarkedWork& work);

// These can be sent to the student as they are.
[[nodiscard]] Text commentOn(const Voice& voice, const MarkedTask& task, const std::optional<int>& variant);
[[nodiscard]] Text commentOn(const Voice& voice, const MarkedWork& work);

/// The instructor's own from `marks`, or else the proposed one.
[[nodiscard]] QString markOf(const MarkedWork& work, const QMap<QString, QString>& marks);

/// "Correct: 20; mistakes: 3; …"
[[nodiscard]] Text tally(const Voice& voice, const std::vector<MarkedWork>& works);

[[nodiscard]] Report gradeSheet(const Voice& voice, const std::vector<MarkedWork>& works,
                                const QMap<QString, QString>& marks);

} // namespace maximin
