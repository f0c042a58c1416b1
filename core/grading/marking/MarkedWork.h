#pragma once

#include "core/grading/Item.h"
#include "core/grading/check/Work.h"
#include "core/grading/marking/Examiner.h"
#include "core/project/Assignment.h"
#include <QDateTime>

namespace maximin {

/// From the best to the worst.
enum class Verdict { Correct, Review, Incomplete, Mistakes, Edited, OtherVariant, Unreadable, Missing };

/// "correct", "other-variant", and so on.
[[nodiscard]] QString nameOf(Verdict verdict);

/// "right", "wrong", "blank" or "unseen".
[[nodiscard]] QString nameOf(Item::Status status);

struct MarkedTask {
    Verdict verdict = Verdict::Missing;
    std::optional<CheckedTask> checked;     ///< Nothing if the task was not found
    std::optional<int> otherVariant;        ///< From 0, if it is one of the assignment's
    std::vector<Item> items;                ///< Empty only if nothing was handed in
    QString file;                           ///< The one of the student's files that counts for this task
    QString digest;                         ///< Of that file
    QDateTime date;                         ///< Likewise
    QMap<QString, QDateTime> otherVersions; ///< The files that do not count, with their dates
    bool isWindows1251 = false;

    /// A payoff that was copied or built wrongly. The rest is checked against the matrix as the work has it.
    struct Miscopy {
        Cell cell;
        Payoff found;
        Payoff expected;
        bool isOfB = false;
    };
    std::vector<Miscopy> miscopies;

    StepCount steps = 0;      ///< That the table has
    StepCount stepsAsked = 0; ///< With ε, those that the key needs, unless the table gets there sooner

    // These are of a task that was worked by hand in a project. Of all in its file, only the entries earn points.
    std::vector<MarkedSheet> sheets;
    QMap<QString, Entries> entries;
    bool hasOtherGame = false;
    bool hasOtherTerms = false; ///< Its settings or conventions are not those that were handed out
    std::optional<int> movedTo; ///< Its place in the file, if that is another
    Sitting sitting;            ///< As the file tells it. It changes no mark.

    /// The worksheet that decides the item. Null if none does.
    [[nodiscard]] const MarkedSheet* sheetOf(const Item& item) const;
    [[nodiscard]] bool hasUnseen() const;
    /// Whether the file has anything of the student's own on this task.
    [[nodiscard]] bool holdsWork() const;
    /// The first slip of the table, unless the table counts as right or absent.
    [[nodiscard]] const Finding* firstSlip() const;
    /// Whether the item is a table or a worksheet whose only fault is that it ends too soon.
    [[nodiscard]] bool isCutShort(const Item& item) const;
    /// What the items amount to.
    [[nodiscard]] Verdict verdictOfItems() const;
};

/// All that one student has handed in.
struct MarkedWork {
    QStringList files;
    QString student;            ///< From the list, or else from the file's name
    std::optional<int> variant; ///< From 0
    bool isListed = false;      ///< The student is in the assignment's list
    std::vector<MarkedTask> tasks;
    std::optional<TableError> error; ///< Why no work was found in the files

    [[nodiscard]] Verdict verdict() const;
    /// Out of 100, the weighted share of all the tasks' items that is earned. Nothing while any item is unseen.
    [[nodiscard]] std::optional<int> proposedMark() const;
    /// The mark if every unseen item were wrong, and if every one were right.
    [[nodiscard]] int least() const;
    [[nodiscard]] int most() const;
    /// Stays the same when the works are marked again.
    [[nodiscard]] QString key() const;
    /// Likewise, until the file changes.
    [[nodiscard]] QString keyOf(int task, const Item& item) const;
};

/// `work`, as it was marked, with the assignment's weights, the instructor's rulings and the verdicts that follow.
[[nodiscard]] MarkedWork withRulings(MarkedWork work, const Assignment& assignment);

} // namespace maximin
