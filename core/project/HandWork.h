#pragma once

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <vector>

namespace maximin {

/// One thing that the student did at the step of a worksheet that was then open.
struct Entry {
    enum class Kind { Answer, Hint, Shown };

    Kind kind = Kind::Answer;
    /// Of an answer: each number as it was typed, or the places of the picked options from 1.
    QStringList typed;

    bool operator==(const Entry&) const = default;
};

using Entries = std::vector<Entry>;

/// Whether the instructor has set a task to be worked by hand. If not, its worksheets are practice.
enum class ByHand { No, WithFeedback, WithoutFeedback };

struct HandWork {
    static constexpr int mostEntries = 10'000;

    ByHand setting = ByHand::No;
    bool leavesArithmetic = false;  ///< The program fills in the simplex tableaux after the first
    QMap<QString, Entries> entries; ///< By the name of the worksheet. No verdict is kept: a replay gives them

    [[nodiscard]] bool hasFeedback() const { return setting != ByHand::WithoutFeedback; }
    bool operator==(const HandWork&) const = default;
};

/// What makes a student's project a test.
struct Sitting {
    static constexpr int mostMinutes = 600;

    int minutes = 0; ///< 0 for a project that is no test
    QDateTime began;
    QDateTime ended;

    bool operator==(const Sitting&) const = default;
};

} // namespace maximin
