#include "core/grading/marking/ProjectWork.h"

#include "core/math/PureAnalysis.h"
#include "core/math/iterations/IterationRun.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

namespace {

std::string joined(const Vector& numbers, const char* between)
{
    std::string text;
    for (const Rational& number : numbers)
        text += (text.empty() ? "" : between) + number.toString();
    return text;
}

std::string tableOf(const Task& task, const Watch& watch)
{
    const Game& game = task.problem.game();
    std::string text = "n\ti";
    for (const Player player : {Player::B, Player::A}) {
        for (int k = 0; k < game.strategies(player); ++k)
            text += (player == Player::A ? "\tA" : "\tB") + std::to_string(k + 1);
        text += player == Player::B ? "\tj" : "\n";
    }
    const IterationRun run = IterationRun(game, task.iterations)
                                 .playedTo({std::min<StepCount>(task.position.steps, Task::mostStepsAsked)}, watch);
    IterationRun::Cursor cursor(run);
    for (StepCount number = 1; number <= run.length(); ++number) {
        const IterationStep step = cursor.stepAt(number, watch);
        text += std::to_string(number) + '\t' + std::to_string(step.choice.a + 1) + '\t' + joined(step.sums.b, "\t") +
                '\t' + std::to_string(step.choice.b + 1) + '\t' + joined(step.sums.a, "\t") + '\n';
    }
    return text;
}

std::string answerOf(const Game& game, const Watch& watch)
{
    const PureAnalysis pure = analyzePure(game);
    const Solution solution = statedSolution(game, watch);
    return "α = " + pure.lowerValue.toString() + "; β = " + pure.upperValue.toString() +
           "; v = " + solution.value.toString() + "; p = (" + joined(solution.strategy.a, "; ") + "); q = (" +
           joined(solution.strategy.b, "; ") + ")\n";
}

} // namespace

QByteArray projectAsWork(const Project& project, const Watch& watch)
{
    std::string text;
    for (int index = 0; index < project.taskCount(); ++index) {
        const Task& task = project.tasks[index];
        const Game& game = task.problem.game();
        if (!hasWrittenWorking(game))
            continue;
        text += "Task " + std::to_string(index + 1) + '\n';
        for (int i = 0; i < game.rows(); ++i)
            text += joined(game.row(i), "\t") + '\n';
        if (task.position.steps > 0)
            text += "The steps played\n" + tableOf(task, watch);
        // The student's own words come first.
        text += task.conclusions.toStdString() + '\n';
        if (task.conclusions.isEmpty() && (task.position.workingStep || task.method != Task().method))
            text += answerOf(game, watch);
    }
    return QByteArray::fromStdString(text);
}

} // namespace maximin
