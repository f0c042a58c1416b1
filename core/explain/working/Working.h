#pragma once

#include "core/explain/Lesson.h"
#include "core/math/iterations/IterationRun.h"
#include "core/math/methods/ShortestWay.h"
#include "core/project/Task.h"

namespace maximin {

/// For a report that asks for a game that has not been played yet.
inline constexpr StepCount usualReportSteps = 20;

/// A task while its methods are worked one after another. Each takes up what the earlier ones have left.
struct Working {
    enum class Use { Screen, Paper, Key };

    const Voice& voice;
    const Task& task;
    const Watch& watch;
    Use use = Use::Paper;
    QStringList methods;        ///< All that are worked, in order
    bool seeksSolution = false; ///< One of them finds v, p and q
    bool hasLiveFormulas = false;
    int number = 0;                     ///< Of the task, if the document has others too
    Text request;                       ///< What is asked, for the statement
    std::optional<IterationRun> played; ///< The task's run, as far as it has been played
    Scope scope{task.problem};          ///< What has not been struck out so far
    std::optional<Solution> found;      ///< By the first method that finds one
    std::optional<Solution> stated;

    [[nodiscard]] const Game& game() const { return task.problem.game(); }
    [[nodiscard]] bool has(const QString& method) const { return methods.contains(method); }
    /// Whether the shortest way through what is left is written out.
    [[nodiscard]] bool isShort() const
    {
        return use != Use::Paper ? hasWrittenWorking(scope.game) : hasPrintedWorking(scope.game);
    }
    /// The stated one.
    [[nodiscard]] const Solution& solution();
    /// The steps played, or else those asked for. There is at least one.
    [[nodiscard]] const IterationRun& run();
    [[nodiscard]] IterationStep lastStep() { return run().stepAt(run().length(), watch); }
};

/// A working that is shown in one step.
[[nodiscard]] inline Lesson inOneStep(Blocks blocks, std::vector<Text> answer = {})
{
    return {.steps = {{{}, std::move(blocks)}}, .answer = std::move(answer)};
}

} // namespace maximin
