#include "core/math/nature/Criteria.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include <QTest>

using namespace maximin;

class CriteriaTest : public QObject {
    Q_OBJECT

private slots:
    void scoresTheBakery()
    {
        const Decision decision = decide(gameOf("10 10 10 10 / 4 20 20 20 / -2 14 30 30 / -8 8 24 40"),
                                         {false, Rational(3, 5), vectorOf("2/5 3/10 1/5 1/10")});
        QCOMPARE(decision.regrets, gameOf("0 10 20 30 / 6 0 10 20 / 12 6 0 10 / 18 12 6 0"));
        QCOMPARE(spelled(decision.rankings.at(Criterion::Hurwicz).scores), "10 52/5 54/5 56/5");
        QCOMPARE(spelled(decision.rankings.at(Criterion::Bayes).scores), "10 68/5 62/5 8");
        QCOMPARE(spelled(decision.rankings.at(Criterion::HodgesLehmann).scores), "10 44/5 26/5 0");
        QCOMPARE(decision.rankings.at(Criterion::Wald).best, std::vector{0});
        QCOMPARE(decision.rankings.at(Criterion::Savage).best, std::vector{2});
        QCOMPARE(least(decision.expectedRegrets), Rational(32, 5));
    }

    void lossesAreNegatedGainsAndTheRangesNameTheWinners()
    {
        Dice dice(18);
        for (int round = 0; round < 300; ++round) {
            const Game game = randomGame(dice, dice.between(1, 5), dice.between(1, 4), round % 2 == 0 ? 1 : 9);
            std::vector<Vector> negative;
            negative.reserve(game.rows());
            for (int i = 0; i < game.rows(); ++i)
                negative.push_back(negated(game.row(i)));
            const Decision gains = decide(game, {});
            const Decision losses = decide(Game(negative), {.losses = true});
            QCOMPARE(gains.regrets, losses.regrets);
            for (const auto& [criterion, ranking] : gains.rankings)
                QCOMPARE(ranking.best, losses.rankings.at(criterion).best);
            Rational reached;
            for (const auto& [from, to, rows] : hurwiczRanges(round % 3 == 0 ? losses : gains, round % 3 == 0)) {
                QCOMPARE(std::exchange(reached, to), from);
                QCOMPARE(decide(game, {.pessimism = (from + to) / 2}).rankings.at(Criterion::Hurwicz).best, rows);
            }
            QCOMPARE(reached, Rational(1));
        }
    }
};

MAXIMIN_TEST(CriteriaTest)
#include "CriteriaTest.moc"
