#include "core/explain/working/Kinds.h"

#include "core/explain/Statement.h"
#include "core/explain/bimatrix/EquilibriaLessons.h"
#include "core/explain/nature/CriteriaLessons.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

Text stateGiven(const Voice& voice, const Problem& problem)
{
    return problem.kind() == GameKind::Nature ? stateBeliefs(voice, problem.nature) : Text();
}

Text stateRulesAndGiven(const Voice& voice, const Problem& problem)
{
    return Text::joined({stateRules(voice, problem), stateGiven(voice, problem)});
}

std::vector<Text> answerLines(const Voice& voice, const Problem& problem, const Watch& watch)
{
    switch (problem.kind()) {
    case GameKind::Nature:
        return listChoices(voice, problem);
    case GameKind::Bimatrix:
        return listEquilibria(voice, problem, watch);
    case GameKind::ZeroSum:
        break;
    }
    std::vector<Text> lines = stateAnswer(voice, statedSolution(problem.game(), watch));
    lines.insert(lines.begin(), pureVerdict(voice, problem, analyzePure(problem.game())));
    return lines;
}

} // namespace maximin
