#pragma once

#include "core/grading/Item.h"
#include "core/grading/check/Work.h"

namespace maximin {

/// From the best to the worst.
enum class Verdict { Correct, Review, Incomplete, Mistakes, OtherVariant, Unreadable, Missing };

/// "correct", "other-variant", and so on.
[[nodiscard]] QString nameOf(Verdict verdict);

struct MarkedTask {
    Verdict verdict = Verdict::Missing;
    std::optional<CheckedTask> checked; ///< Nothing if the task was not found
    std::vector<Item> items;
    QString file;                    ///< The one of the student's files that counts for this task
    QString digest;                  ///< Of that file
    std::optional<int> otherVariant; ///< From 0, if it is one of the assignment's

    /// A payoff that was copied wrongly. The rest is checked against the matrix as the work has it.
    struct Miscopy {
        Cell cell;
        Payoff found;
        Payoff expected;
    };
    std::vector<Miscopy> miscopies;

    enum class Lack { None, Steps, Precision };
    Lack lack = Lack::None;
    StepCount steps = 0;         ///< That the table has
    StepCount stepsAsked = 0;    ///< With ε, those that the key needs
    bool isLeftUnmarked = false; ///< Its game is not a zero-sum one
    // What was asked for and not found. It may well be there, so only the instructor can put a mark on it.
    std::vector<StatedAnswer::Kind> unseenAnswers;
    bool hasUnseenTable = false;
    bool hasUnseenWorking = false; ///< Something that is never read, such as a picture

    [[nodiscard]] bool hasUnseen() const
    {
        return isLeftUnmarked || hasUnseenTable || hasUnseenWorking || !unseenAnswers.empty();
    }

    /// Inherited ones do not count.
    [[nodiscard]] int slips() const;
    /// Out of 100: 20 less for each slip but not under 30, and for a short table its share of that.
    [[nodiscard]] int proposedMark() const;
};

/// All that one student has handed in.
struct MarkedWork {
    QStringList files;
    QString student;            ///< From the list, or else from the file's name
    std::optional<int> variant; ///< From 0
    bool isListed = false;      ///< The student is in the assignment's list
    std::vector<MarkedTask> tasks;
    std::optional<TableError> error; ///< Why nothing could be read

    [[nodiscard]] Verdict verdict() const;
    /// The mean of the tasks'. Nothing if the work could not be read, or something asked was not found in it.
    [[nodiscard]] std::optional<int> proposedMark() const;
    /// Stays the same when the works are marked again.
    [[nodiscard]] QString key() const;
};

} // namespace maximin
