#include "core/explain/working/Working.h"

namespace maximin {

const Solution& Working::solution()
{
    if (!stated)
        stated = statedSolution(game(), watch);
    return *stated;
}

const IterationRun& Working::run()
{
    const bool isAsAsked = task.position.steps == 0 && task.stepsAsked > 0;
    const StepCount steps = task.position.steps > 0 ? task.position.steps : usualReportSteps;
    if (!played || (!isAsAsked && played->length() != steps))
        played = played.value_or(IterationRun(game(), task.iterations))
                     .playedTo(isAsAsked ? task.goalAsked() : IterationGoal{steps}, watch);
    return *played;
}

} // namespace maximin
