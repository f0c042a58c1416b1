#include "core/explain/methods/Requests.h"

#include "core/explain/iterations/IterationWords.h"
#include "core/explain/methods/Methods.h"

namespace maximin {

namespace {

Text askSteps(const Voice& voice, const Task& task)
{
    if (!task.epsilon)
        return voice.sayCounted("Make %n step(s) of the Brown–Robinson method, and write them as a table.", nullptr,
                                task.stepsAsked > 0       ? task.stepsAsked
                                : task.position.steps > 0 ? task.position.steps
                                                          : usualReportSteps);
    const Formula epsilon = amount(voice, task.epsilon->value, task.epsilon->spelling);
    return task.stop == StopRule::Best
               ? voice.say(
                     "Write the steps of the Brown–Robinson method as a table, until the best upper and lower bounds so far differ by at most %1.",
                     epsilon)
               : voice.say(
                     "Write the steps of the Brown–Robinson method as a table, until the upper and lower bounds of a step differ by at most %1.",
                     epsilon);
}

} // namespace

Text askSolution(const Voice& voice, const Task& task)
{
    for (const QString& name : askedOf(task)) {
        const Method* other = methodNamed(name, task.problem.kind());
        if (other && other->isExact && other->parts.isEmpty() && other->request != askSolution && name != "bounds")
            return {};
    }
    return voice.say("Find the value of the game and the optimal strategies of both players.");
}

Text askTable(const Voice& voice, const Task& task)
{
    const IterationSettings& play = task.iterations;
    return Text::joined({askSteps(voice, task),
                         askForConventions(voice, {play.scheme, play.start, play.ties, task.stop, task.layout})});
}

Text askCriteria(const Voice& voice, const Task& task)
{
    std::vector<Text> names;
    for (const LabelledResult& result : resultsOf(voice, task))
        names.emplace_back(result.label);
    return names.empty()
               ? Text()
               : voice.say("Find the number of the best decision by each criterion: %1.", Text::joined(names, ", "));
}

Text askMixedEquilibria(const Voice& voice, const Task&)
{
    return voice.say("Find the Nash equilibria in mixed strategies.");
}

} // namespace maximin
