#pragma once

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <vector>

namespace maximin {

/// One thing that the student did at the step of a worksheet that was then open.
struct Entry {
    /// A draft is what stands in the blanks and is not entered yet. It comes last, and the next entry replaces it.
    enum class Kind { Answer, Hint, Shown, Draft };

    Kind kind = Kind::Answer;
    /// Of an answer: each number as it was typed, or the places of the picked options from 1. Of a draft: the text
    /// of each blank.
    QStringList typed;

    bool operator==(const Entry&) const = default;
};

using Entries = std::vector<Entry>;

[[nodiscard]] inline Entries withoutDraft(Entries entries)
{
    if (!entries.empty() && entries.back().kind == Entry::Kind::Draft)
        entries.pop_back();
    return entries;
}

/// Whether the instructor has set a task to be worked by hand. If not, its worksheets are practice.
enum class ByHand { No, WithFeedback, WithoutFeedback };

struct HandWork {
    static constexpr int mostEntries = 10'000;

    ByHand setting = ByHand::No;
    bool leavesArithmetic = false;  ///< The program fills in the simplex tableaux after the first
    QMap<QString, Entries> entries; ///< By the name of the worksheet. No verdict is kept: a replay gives them

    /// An empty list removes it.
    void setDraft(const QString& sheet, const QStringList& typed)
    {
        Entries all = withoutDraft(entries.take(sheet));
        if (!typed.isEmpty())
            all.push_back({Entry::Kind::Draft, typed});
        if (!all.empty())
            entries[sheet] = std::move(all);
    }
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
