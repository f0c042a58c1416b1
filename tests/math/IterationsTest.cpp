#include "core/math/Limits.h"
#include "core/math/Solver.h"
#include "core/math/iterations/IterationRun.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

QString choicesOf(const IterationRun& run)
{
    QStringList moves;
    for (StepCount step = 1; step <= run.length(); ++step)
        moves << QString("%1%2").arg(run.stepAt(step).choice.a + 1).arg(run.stepAt(step).choice.b + 1);
    return moves.join(' ');
}

IterationSettings randomSettings(Dice& dice)
{
    return {Scheme(dice.between(0, 2)), Start(dice.between(0, 2)), {}, TieRule(dice.between(0, 4))};
}

} // namespace

class IterationsTest : public QObject {
    Q_OBJECT

private slots:
    void playsTable10()
    {
        const IterationRun run = IterationRun(edwardAndFiona(), {}).playedTo({10});
        QCOMPARE(choicesOf(run), "12 21 21 11 12 12 21 21 11 12");
        QCOMPARE(run.stepAt(8).estimate(), Rational(-3, 16));
        QCOMPARE(spelled(run.stepAt(9).sums.a), "3 -6");
        QCOMPARE(spelled(run.stepAt(9).sums.b), "-2 1");
    }

    void breaksTies_data()
    {
        QTest::addColumn<TieRule>("rule");
        QTest::addColumn<QString>("expected");
        QTest::newRow("first") << TieRule::First << "21 11 11";
        QTest::newRow("last") << TieRule::Last << "23 33 33";
        QTest::newRow("keep") << TieRule::Keep << "21 21 21";
        QTest::newRow("switch") << TieRule::Switch << "21 12 21";
    }

    void breaksTies()
    {
        QFETCH(TieRule, rule);
        const IterationRun run(gameOf("0 0 0 / 0 0 0 / 0 0 0"), {.first = {1, 0}, .ties = rule});
        QTEST(choicesOf(run.playedTo({3})), "expected");
    }

    void movingFirstIsTheSameForBAsForAOnTheOtherSide()
    {
        Dice dice(6);
        for (int trial = 0; trial < 100; ++trial) {
            const Game game = randomGame(dice, dice.between(1, 6), dice.between(2, 6), 4);
            const auto ties = TieRule(trial % 4);
            const StepCount steps = dice.between(1, 2000);
            const IterationStep own =
                IterationRun(game, {Scheme::AlternatingB, Start::Given, {0, 1}, ties}).playedTo({steps}).stepAt(steps);
            const IterationStep mirrored =
                IterationRun(game.fromOtherSide(), {.first = {1, 0}, .ties = ties}).playedTo({steps}).stepAt(steps);
            QVERIFY(own.counts.a == mirrored.counts.b && own.counts.b == mirrored.counts.a);
            QVERIFY(own.reply.a == mirrored.reply.b && own.reply.b == mirrored.reply.a);
            QCOMPARE(own.bestLower, -mirrored.bestUpper);
        }
    }

    void followsOwnMoves()
    {
        const IterationSettings settings{.ownMoves = {{1, {1, 1}}, {3, {std::nullopt, 1}}}};
        QCOMPARE(choicesOf(IterationRun(edwardAndFiona(), settings).playedTo({3})), "22 21 22");
    }

    void keepsOwnMovesOnlyForStepsThatCanBePlayed()
    {
        const PerPlayer<std::optional<int>> move{1, 1};
        const IterationSettings settings{
            .ownMoves = {{0, move}, {1, move}, {limits::steps, move}, {limits::steps + 1, move}}};
        QVERIFY(settings.fittedTo(edwardAndFiona()).ownMoves == OwnMoves({{1, move}, {limits::steps, move}}));
    }

    void sumsFollowTheCountsAndEncloseTheValue()
    {
        Dice dice(3);
        for (int trial = 0; trial < 300; ++trial) {
            // The shifts need 64 bits, 128 bits and more.
            const Game game = randomGame(dice, dice.between(1, 5), dice.between(1, 5), 3)
                                  .shiftedBy(Rational(powerOfTen(trial % 3 * 20), 7));
            const IterationStep step =
                IterationRun(game, randomSettings(dice)).playedTo({700}).stepAt(dice.between(1, 700));
            QCOMPARE(step.lower(), guarantee(game, Player::A, step.frequencies(Player::A)));
            QCOMPARE(step.upper(), guarantee(game, Player::B, step.frequencies(Player::B)));
            const Rational value = solve(game).value;
            QVERIFY(step.lower() <= step.bestLower && step.bestLower <= value);
            QVERIFY(value <= step.bestUpper && step.bestUpper <= step.upper());
        }
    }

    void anyWayToAStepGivesTheSameRow()
    {
        Dice dice(4);
        for (int trial = 0; trial < 200; ++trial) {
            const IterationRun start(randomGame(dice, 4, 3, 2), randomSettings(dice));
            const StepCount wanted = dice.between(1, 3000);
            const IterationRun roundabout =
                start.playedTo({dice.between(0, 3000)}).playedTo({dice.between(0, 3000)}).playedTo({3000});
            QVERIFY(roundabout.stepAt(wanted) == start.playedTo({wanted}).stepAt(wanted));
        }
    }

    void stopsAtTheFirstSmallError()
    {
        Dice dice(5);
        const Rational epsilon(1, 10);
        for (int trial = 0; trial < 100; ++trial) {
            const IterationRun longer =
                IterationRun(randomGame(dice, 3, 3, 9), randomSettings(dice)).playedTo({dice.between(0, 2000)});
            const IterationRun run = longer.playedTo({1'000'000, epsilon});
            QVERIFY(run.stepAt(run.length()).error() <= epsilon);
            QVERIFY(run.length() == 1 || run.stepAt(run.length() - 1).error() > epsilon);
        }
    }
};

MAXIMIN_TEST(IterationsTest)
#include "IterationsTest.moc"
