#include "core/explain/topics/Topics.h"

#include "core/explain/Notation.h"
#include "core/explain/bimatrix/BimatrixPlay.h"
#include "core/explain/bimatrix/EquilibriaLessons.h"
#include "core/explain/bimatrix/PureLessons.h"
#include "core/explain/nature/CriteriaLessons.h"
#include "core/explain/nature/HurwiczLines.h"
#include "core/math/bimatrix/Equilibria.h"
#include "core/math/methods/ShortestWay.h"
#include <algorithm>

namespace maximin {

namespace {

bool anyProblem(const Problem&)
{
    return true;
}

bool fitsPage(const Problem& problem)
{
    return problem.game().columns() <= 10 && hasWrittenWorking(problem.game());
}

template <Lesson (*teach)(const Voice&, const Problem&)>
Lesson quick(const Voice& voice, const Task& task, const Watch&)
{
    return teach(voice, task.problem);
}

template <Lesson (*teach)(const Voice&, const Problem&, const Watch&)>
Lesson watched(const Voice& voice, const Task& task, const Watch& watch)
{
    return teach(voice, task.problem, watch);
}

template <Criterion criterion>
TopicPart criterionPart(const QString& name)
{
    return {
        name, [](const Voice& voice) { return titleOf(voice, criterion); },
        [](const Voice& voice, const Task& task, const Watch&) {
            return teachCriterion(voice, task.problem, criterion);
        },
        fitsPage,
        [](const Task& task) { return criterion != Criterion::Bayes || !task.problem.nature.probabilities.empty(); }};
}

std::vector<KeyEntry> keyAgainstNature(const Voice& voice, const Problem& problem, const Watch&)
{
    const Decision decision = decide(problem.game(), problem.nature);
    std::vector<KeyEntry> entries;
    for (int k = 0; k <= static_cast<int>(Criterion::Savage); ++k) {
        KeyEntry& entry =
            entries.emplace_back(KeyEntry{.name = nameOf(voice, Criterion(k)).asFormula(), .words = QString("—")});
        if (const auto found = decision.rankings.find(Criterion(k)); found != decision.rankings.end()) {
            const std::vector<int>& best = found->second.best;
            entry.words = strategyList(voice, Player::A, best);
            entry.values = best.size() == 1 ? Vector{best.front() + 1} : Vector();
        }
    }
    return entries;
}

std::vector<KeyEntry> keyOfBimatrix(const Voice& voice, const Problem& problem, const Watch& watch)
{
    const Bimatrix game(problem);
    std::vector<Equilibrium> mixed = findEquilibria(game, watch).extreme;
    std::erase_if(mixed, std::mem_fn(&Equilibrium::isPure));
    std::vector<KeyEntry> entries{
        {.name = voice.say("Pure equilibria").asFormula(), .words = cellList(voice, game.pureEquilibria())},
        {.name = voice.say("Pareto").asFormula(), .words = cellList(voice, game.paretoOptima())}};
    for (const Player player : bothPlayers)
        entries.push_back({mixtureLetter(voice, player), mixed.empty() ? Vector() : mixed.back().strategy[player], true,
                           mixed.size() <= 1, mixed.empty() ? Text(QString("—")) : Text()});
    return entries;
}

Topic againstNature()
{
    return {
        {criterionPart<Criterion::Wald>("wald"),
         criterionPart<Criterion::Maximax>("maximax"),
         criterionPart<Criterion::Hurwicz>("hurwicz"),
         {"hurwicz-lines", [](const Voice& voice) { return voice.say("How the choice depends on $λ$"); },
          quick<teachHurwiczLines>, fitsPage},
         criterionPart<Criterion::Laplace>("laplace"),
         criterionPart<Criterion::Bayes>("bayes"),
         {"regrets", [](const Voice& voice) { return voice.say("The matrix of regrets"); }, quick<teachRegrets>,
          fitsPage},
         criterionPart<Criterion::Savage>("savage"),
         {"information", [](const Voice& voice) { return voice.say("The value of perfect information"); },
          quick<teachInformation>, anyProblem},
         {"summary", [](const Voice& voice) { return voice.say("Summary of the criteria"); }, quick<summarizeCriteria>,
          anyProblem}},
        [](const Voice& voice, const Problem& problem, const Watch&) { return listChoices(voice, problem); },
        [](const Voice& voice, const Problem& problem) { return stateBeliefs(voice, problem.nature); },
        [](const Voice& voice) {
            return voice.say(
                "Find the number of the best decision by the criteria of Wald, the optimist, Hurwicz, Laplace and Savage, and by that of Bayes if the probabilities are given.");
        },
        keyAgainstNature};
}

Topic withTwoMatrices()
{
    return {{{"own-dominance", [](const Voice& voice) { return voice.say("Dominance"); }, watched<teachOwnDominance>,
              fitsPage},
             {"pure-equilibria", [](const Voice& voice) { return voice.say("Equilibria in pure strategies"); },
              quick<teachPureEquilibria>, fitsPage},
             {"pareto", [](const Voice& voice) { return voice.say("Pareto optima"); }, quick<teachPareto>, fitsPage},
             {"security", [](const Voice& voice) { return voice.say("Security levels"); }, watched<teachSecurity>,
              fitsPage},
             {"zigzags", [](const Voice& voice) { return voice.say("Mixed strategies in a 2×2 game"); },
              quick<teachTwoByTwoPairs>,
              [](const Problem& problem) { return problem.game().rows() == 2 && problem.game().columns() == 2; }},
             {"equilibria", [](const Voice& voice) { return voice.say("All the equilibria"); },
              watched<teachEquilibria>, anyProblem},
             {"play", [](const Voice& voice) { return voice.say("Fictitious play"); }, teachPlay, fitsPage,
              [](const Task& task) { return task.position.steps > 0; }}},
            listEquilibria,
            [](const Voice&, const Problem&) { return Text(); },
            [](const Voice& voice) {
                return voice.say("Find the Pareto optima and the Nash equilibria, in pure and in mixed strategies.");
            },
            keyOfBimatrix};
}

} // namespace

const Topic* topicOf(GameKind kind)
{
    static const Topic nature = againstNature();
    static const Topic bimatrix = withTwoMatrices();
    return kind == GameKind::ZeroSum ? nullptr : kind == GameKind::Nature ? &nature : &bimatrix;
}

Lesson teachTopic(const Voice& voice, const Task& task, const Watch& watch)
{
    Lesson lesson;
    for (const TopicPart& part : topicOf(task.problem.kind())->parts) {
        if (part.fits(task.problem) && part.isUsual(task))
            lesson += part.work(voice, task, watch);
    }
    return lesson;
}

} // namespace maximin
