#include "core/explain/lp/LpLessons.h"

#include "core/explain/lp/Programs.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

namespace {

LessonStep optima(const Voice& voice, const Scope& scope, const Solution& solution)
{
    const Formula optimum = commonOptimum(voice, scope, solution);
    return {voice.say("Dual problems have the same optimum: %1.", optimum),
            {Paragraph{voice.say(
                 "Solving the normalised problems, for example by the simplex method, gives the optimal plans:")},
             optimalPlan(voice, scope, Player::A, solution), optimalPlan(voice, scope, Player::B, solution),
             Paragraph{voice.say("Dual problems have the same optimum:")}, Equation{optimum}}};
}

} // namespace

Lesson teachLinearPrograms(const Voice& voice, const Scope& scope, const Watch& watch)
{
    const Solution solution = statedSolution(scope.game, watch);
    Lesson lesson{{under({voice.say("The game as a pair of linear programs")},
                         under({voice.say("The direct form"), 2}, directProgram(voice, scope, Player::A))),
                   directProgram(voice, scope, Player::B)}};
    std::vector<LessonStep> steps = normalisedPrograms(voice, scope);
    steps.front() = under({voice.say("The normalised form"), 2}, std::move(steps.front()));
    steps.push_back(under({voice.say("The optimum"), 2}, optima(voice, scope, solution)));
    steps.push_back(wayBack(voice, scope, solution));
    lesson += {std::move(steps), scope.widened(solution)};
    return lesson;
}

} // namespace maximin
