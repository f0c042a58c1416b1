#include "core/project/TaskEdits.h"
#include "core/math/Mixture.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

/// Each strategy has a name, so that what refers to it can be told in words.
Task namedTask(Dice& dice)
{
    Task task{Problem(randomGame(dice, dice.between(2, 5), dice.between(2, 5), 9))};
    const Game& game = task.problem.game();
    const auto any = [&](Player player) { return dice.between(0, game.strategies(player) - 1); };
    for (const Player player : bothPlayers) {
        for (int k = 0; k < game.strategies(player); ++k)
            task.problem.setStrategyName(player, k, (player == Player::A ? "row " : "column ") + std::to_string(k));
        task.iterations.first[player] = any(player);
        task.comparison.runs.back().first[player] = any(player);
        task.iterations.ownMoves[2][player] = any(player);
        task.experiment().mixture[player] = pureStrategy(game.strategies(player), any(player));
    }
    task.experiment().recorded = {{any(Player::A), any(Player::B)}, {any(Player::A), any(Player::B)}};
    return task;
}

std::vector<int> referred(const Task& task, Player player)
{
    std::vector<int> places{task.iterations.first[player], task.comparison.runs.back().first[player],
                            task.iterations.ownMove(2, player).value(),
                            activeStrategies(task.experiment().mixture[player]).at(0)};
    for (const Cell round : task.experiment().recorded)
        places.push_back(player == Player::A ? round.row : round.column);
    return places;
}

QStringList namesReferred(const Task& task, Player player)
{
    QStringList names;
    for (const int place : referred(task, player))
        names << QString::fromStdString(task.problem.strategyName(player, place));
    return names;
}

} // namespace

class TaskEditsTest : public QObject {
    Q_OBJECT

private slots:
    void payoffsOfBWaitForTheReturn()
    {
        const Task plain{Problem(gameOf("1 2 / 3 4"))};
        Task pairs = withKind(plain, GameKind::Bimatrix);
        QVERIFY(withKind(pairs, GameKind::ZeroSum) == plain);
        pairs.problem.setPayoffsOfB(Problem(gameOf("5 6 / 7 1/2")));
        Task away = withKind(withKind(pairs, GameKind::Nature), GameKind::ZeroSum);
        QVERIFY(away.problem == plain.problem);
        QVERIFY(withKind(away, GameKind::Bimatrix) == pairs);

        away = transposed(withStrategy(withoutStrategies(away, Player::A, {0}), Player::B, 1));
        away.problem.setPayoffs({0, 0}, {{{9}}});
        const Problem back = withKind(readProject(writeProject(Project(away)))->task(), GameKind::Bimatrix).problem;
        QCOMPARE(back.game(), gameOf("9 / 0 / 4"));
        QCOMPARE(back.payoffsOfB().game(), gameOf("7 / 0 / 1/2"));

        QVERIFY(!withProblem(away, plain.problem).keptPayoffsOfB);
        Task cleared = away;
        cleared.problem.clearPayoffs();
        QVERIFY(!settled(cleared, away).keptPayoffsOfB);
    }

    void seedAloneSetsUpNoExperiment()
    {
        Task task = withFreshSeeds({});
        QVERIFY(task.experiment().seed != Task().experiment().seed && !hasExperimentSetUp(task));
        task.experiment().sources.b = MoveSource::Uniform;
        QVERIFY(hasExperimentSetUp(task));
    }

    void referencesFollowTheirStrategies()
    {
        Dice dice(3);
        int removals = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Task task = namedTask(dice);
            const Player player = bothPlayers[trial % 2];
            const int place = dice.between(0, task.problem.game().strategies(player) - 1);
            const QStringList names = namesReferred(task, player);
            QCOMPARE(namesReferred(withStrategy(task, player, place), player), names);
            QCOMPARE(namesReferred(resized(task, 6, 6), player), names);
            QCOMPARE(namesReferred(transposed(task), opponent(player)), names);
            QVERIFY(transposed(transposed(task)) == task);
            if (std::ranges::count(referred(task, player), place) == 0) {
                QCOMPARE(namesReferred(withoutStrategies(task, player, {place}), player), names);
                ++removals;
            }
        }
        QVERIFY(removals > 30);
    }

    void whatReferredToARemovedStrategyGoesWithIt()
    {
        Task task{Problem(gameOf("0 1 -1 / -1 0 1 / 1 -1 0"))};
        task.iterations.ownMoves = {{1, {0, 2}}, {2, {0, std::nullopt}}};
        task.experiment().mixture = {vectorOf("1/2 1/8 3/8"), {}};
        task.experiment().recorded = {{2, 0}, {0, 1}, {1, 2}};
        const Task rest = withoutStrategies(task, Player::A, {0});
        QVERIFY(rest.iterations.ownMoves == (OwnMoves{{1, {std::nullopt, 2}}}));
        QCOMPARE(spelled(rest.experiment().mixture.a), "1/4 3/4");
        QVERIFY(rest.experiment().mixture.b.empty());
        QVERIFY(rest.experiment().recorded == (std::vector<Cell>{{1, 0}, {0, 2}}));
    }
};

MAXIMIN_TEST(TaskEditsTest)
#include "TaskEditsTest.moc"
