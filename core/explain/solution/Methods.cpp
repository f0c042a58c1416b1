#include "core/explain/solution/Methods.h"

#include "core/explain/lp/LpLessons.h"
#include "core/explain/optima/OptimaLessons.h"
#include "core/explain/program/ProgramLesson.h"
#include "core/explain/solution/Basics.h"
#include "core/math/PureAnalysis.h"

namespace maximin {

namespace {

Lesson shortestWay(const Voice& voice, const Task& task, const Watch& watch)
{
    const Problem& problem = task.problem;
    Lesson lesson = teachPureValues(voice, problem);
    if (lesson.solution)
        return lesson;
    const ShortestWay way = findShortestWay(problem.game(), watch);
    // A 2×2 game without a saddle point has nothing to strike out.
    if (problem.game().cellCount() > 4)
        lesson += teachDominance(voice, Scope(problem), way.reduction);
    return lesson += teachSimplest(voice, Scope(problem, way.reduction.kept), watch);
}

template <Mixtures mixtures, Lesson (*teachScope)(const Voice&, const Scope&, const Watch&) = teachSimplest>
Lesson byDominance(const Voice& voice, const Task& task, const Watch& watch)
{
    const Reduction reduction = reduceByDominance(task.problem.game(), mixtures, watch);
    Lesson lesson = teachDominance(voice, Scope(task.problem), reduction);
    return lesson += teachScope(voice, Scope(task.problem, reduction.kept), watch);
}

Lesson byBestReplies(const Voice& voice, const Task& task, const Watch& watch)
{
    const Problem& problem = task.problem;
    const Reduction reduction = reduceByDominance(problem.game(), Mixtures::Ignore, watch);
    const BestReplies found = keepBestReplies(problem.game(), reduction.kept, watch);
    Lesson lesson = teachDominance(voice, Scope(problem), reduction);
    lesson += teachBestReplies(voice, Scope(problem, reduction.kept), found);
    return lesson += teachSimplest(voice, Scope(problem, found.reduction.kept), watch);
}

/// A method for small games may still apply once the dominated strategies are gone.
template <Lesson (*teachScope)(const Voice&, const Scope&)>
Lesson directlyOrReduced(const Voice& voice, const Task& task, const Watch& watch)
{
    Lesson direct = teachScope(voice, Scope(task.problem));
    if (direct.solution)
        return direct;
    const Reduction reduction = reduceByDominance(task.problem.game(), Mixtures::Ignore, watch);
    Lesson reduced = teachDominance(voice, Scope(task.problem), reduction);
    reduced += teachScope(voice, Scope(task.problem, reduction.kept));
    return reduced.solution ? reduced : direct;
}

template <Lesson (*teachScope)(const Voice&, const Scope&, const Watch&)>
Lesson onWholeGame(const Voice& voice, const Task& task, const Watch& watch)
{
    return teachScope(voice, Scope(task.problem), watch);
}

Lesson pureValues(const Voice& voice, const Task& task, const Watch&)
{
    return teachPureValues(voice, task.problem);
}

Lesson allOptima(const Voice& voice, const Task& task, const Watch& watch)
{
    return teachAllOptima(voice, task.problem, watch);
}

Lesson expectedPayoff(const Voice& voice, const Task& task, const Watch&)
{
    return teachEvaluation(voice, task.problem, mixturesOf(task));
}

Lesson programAsGame(const Voice& voice, const Task& task, const Watch& watch)
{
    const Problem table = programOf(task);
    const LinearProgram program = *LinearProgram::fromTable(table.game());
    return teachProgram(voice, program, solveProgram(program, watch), table.usualSpelling());
}

bool isDrawnOrWorkable(const Game& game)
{
    return game.rows() == 2 || game.columns() == 2 || hasWrittenWorking(game);
}

bool anyGame(const Game&)
{
    return true;
}

std::vector<Method> methodsOf(const Topic& topic)
{
    std::vector<Method> all{{.name = "exact",
                             .title = [](const Voice& voice) { return voice.say("The whole working"); },
                             .work = teachTopic,
                             .fits = anyGame}};
    for (const TopicPart& part : topic.parts)
        all.push_back({.name = part.name, .title = part.title, .work = part.work, .fits = anyGame, .part = &part});
    return all;
}

Lesson teachSaddlePoint(const Voice& voice, const Scope& scope)
{
    const Game& game = scope.game;
    const PureAnalysis pure = analyzePure(game);
    const int row = pure.maximinRows.front();
    const int column = pure.minimaxColumns.front();
    const Text found = voice.say(
        "The payoff %1 of %2 against %3 is the least in its row and the greatest in its column, so it is the value of the game.",
        scope.payoff(voice, row, column), scope.mark(voice, Player::A, row), scope.mark(voice, Player::B, column));
    return {{{found, {Paragraph{found}}}},
            scope.widened({pure.lowerValue, {pureStrategy(game.rows(), row), pureStrategy(game.columns(), column)}})};
}

} // namespace

Lesson teachSimplest(const Voice& voice, const Scope& scope, const Watch& watch)
{
    switch (simplestMethodFor(scope.game)) {
    case SimplestMethod::SaddlePoint:
        return teachSaddlePoint(voice, scope);
    case SimplestMethod::Formulas:
        return teachTwoByTwo(voice, scope);
    case SimplestMethod::Geometry:
        return teachGeometry(voice, scope);
    case SimplestMethod::Simplex:
        break;
    }
    return teachSimplex(voice, scope, watch);
}

const std::vector<Method>& methods(GameKind kind)
{
    static const std::vector<Method> others[] = {methodsOf(*topicOf(GameKind::Nature)),
                                                 methodsOf(*topicOf(GameKind::Bimatrix))};
    if (kind != GameKind::ZeroSum)
        return others[static_cast<int>(kind) - 1];
    using Subject = Method::Subject;
    static const std::vector<Method> all{
        {"exact",
         [](const Voice& voice) { return voice.say("The shortest way"); },
         shortestWay,
         {"dominance", "exact"}},
        {"bounds", [](const Voice& voice) { return voice.say("Lower and upper value"); }, pureValues, {"bounds"}},
        {"dominance",
         [](const Voice& voice) { return voice.say("Dominance"); },
         byDominance<Mixtures::Ignore>,
         {"dominance", "exact"}},
        {"mixed-dominance",
         [](const Voice& voice) { return voice.say("Dominance, with mixtures"); },
         byDominance<Mixtures::Try>,
         {"mixed-dominance", "exact"}},
        {"never-best",
         [](const Voice& voice) { return voice.say("Never a best reply"); },
         byBestReplies,
         {"dominance", "never-best", "exact"}},
        {"formula",
         [](const Voice& voice) { return voice.say("2×2 formulas"); },
         directlyOrReduced<teachTwoByTwo>,
         {"formula"}},
        {"graphical",
         [](const Voice& voice) { return voice.say("Geometric method"); },
         directlyOrReduced<teachGeometry>,
         {"graphical"},
         Subject::Game,
         isDrawnOrWorkable},
        {"lp",
         [](const Voice& voice) { return voice.say("Game as a linear program"); },
         onWholeGame<teachLinearPrograms>,
         {"lp"}},
        {"lp-graphical",
         [](const Voice& voice) { return voice.say("Linear program, drawn"); },
         directlyOrReduced<teachDrawnProgram>,
         {"lp-graphical"}},
        {"simplex",
         [](const Voice& voice) { return voice.say("Simplex method"); },
         onWholeGame<teachSimplex>,
         {"simplex"}},
        {"reduced-simplex",
         [](const Voice& voice) { return voice.say("Dominance, then simplex"); },
         byDominance<Mixtures::Ignore, teachSimplex>,
         {"dominance", "simplex"}},
        {"inverse",
         [](const Voice& voice) { return voice.say("Inverse matrix"); },
         onWholeGame<teachInverseMatrix>,
         {"inverse"}},
        {"all-optima",
         [](const Voice& voice) { return voice.say("All optimal strategies"); },
         allOptima,
         {"all-optima"},
         Subject::Game,
         anyGame},
        {"evaluate",
         [](const Voice& voice) { return voice.say("Check a strategy: expected payoff"); },
         expectedPayoff,
         {"dominance", "exact", "evaluate"},
         Subject::Mixtures,
         anyGame},
        {"from-lp",
         [](const Voice& voice) { return voice.say("Linear program as a game"); },
         programAsGame,
         {"dominance", "exact", "from-lp"},
         Subject::Program,
         anyGame},
    };
    return all;
}

const Method& methodNamed(const QString& name, GameKind kind)
{
    const auto found = std::ranges::find(methods(kind), name, &Method::name);
    return found == methods(kind).end() ? methods(kind).front() : *found;
}

Lesson teach(const Voice& voice, const Task& task, const Watch& watch)
{
    const Method& method = methodNamed(task.method, task.problem.kind());
    if (method.part && !method.part->fits(task.problem))
        return {.obstacle = voice.say("This working is not for a game of this size.")};
    if (!method.fits(task.problem.game())) {
        return {.obstacle = voice.say("The working is written out only while each player has at most %1 strategies.",
                                      voice.count(mostStrategiesWorked))};
    }
    Lesson lesson = method.work(voice, task, watch);
    if (lesson.solution)
        lesson += teachProof(voice, task.problem, *lesson.solution, watch);
    return lesson;
}

Problem programOf(const Task& task)
{
    return task.program.value_or(Problem(Game(std::vector<Vector>{{1, 2, 4}, {3, 1, 7}, {4, 3, 0}})));
}

PerPlayer<Vector> mixturesOf(const Task& task)
{
    PerPlayer<Vector> mixtures = task.experiment().mixture;
    for (const Player player : bothPlayers) {
        if (mixtures[player].empty())
            mixtures[player] = uniformStrategy(task.problem.game().strategies(player));
    }
    return mixtures;
}

} // namespace maximin
