#include "core/explain/methods/Requests.h"

#include "core/explain/iterations/IterationWords.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/nature/CriteriaLessons.h"
#include "core/project/Keywords.h"
#include <QMap>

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

Text askSolution(const Voice& voice, const Task&)
{
    return voice.say("Find the value of the game and the optimal strategies of both players.");
}

Text askPicture(const Voice& voice, const Task& task)
{
    const Game& game = task.problem.game();
    const bool isReady = game.rows() == 2 || game.columns() == 2 || askedOf(task).contains("dominance");
    return isReady
               ? voice.say("Solve the game graphically.")
               : voice.say(
                     "Solve the game graphically. If neither player has just two strategies, strike out the dominated ones first.");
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
    for (const LabelledResult& result : resultsOf(voice, task)) {
        if (const std::optional<Criterion> criterion = criterionWords.valueOf(result.name))
            names.push_back(ownerOf(voice, *criterion));
    }
    if (names.size() < 2)
        return names.empty() ? Text() : voice.say("Find the best decision by %1 criterion.", names.front());
    return voice.say("Find the best decision by %1 criteria.", voice.list(names));
}

Text askMixedEquilibria(const Voice& voice, const Task&)
{
    return voice.say("Find the Nash equilibria in mixed strategies.");
}

} // namespace maximin
