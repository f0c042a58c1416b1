#include "core/math/experiment/Experiment.h"

#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

class ExperimentTest : public QObject {
    Q_OBJECT

    const PerPlayer<Vector> optimal_{vectorOf("7/12 5/12"), vectorOf("7/12 5/12")};

private slots:
    void knowsTheTheory()
    {
        const Moments moments = theoreticalMoments(edwardAndFiona(), optimal_);
        QCOMPARE(moments.mean, Rational(-1, 12));
        QCOMPARE(moments.variance, Rational(1225, 144));
        QCOMPARE(squareRoot(moments.variance).toDecimalString(12), "2.916666666667");
    }

    void drawnNumbersExplainTheMoves()
    {
        const ExperimentSettings settings{
            {MoveSource::Given, MoveSource::Optimal}, {vectorOf("0 1/4 3/4"), {}}, 7, 20'000};
        const Experiment experiment(gameOf("9 9 / 2 -3 / -3 4"), settings, {vectorOf("1 0 0"), optimal_.b});
        for (int number = 1; number <= 2000; ++number) {
            const Round round = experiment.roundAt(number);
            QCOMPARE(round.cell.row, *round.drawn.a < Rational(1, 4) ? 1 : 2);
            QCOMPARE(round.cell.column, *round.drawn.b < Rational(7, 12) ? 0 : 1);
        }
        const std::vector<std::int64_t> counts = tally(experiment).countsOf(Player::A);
        QVERIFY(counts[0] == 0 && std::abs(counts[1] - 5000) < 250);
    }

    void talliesRoundsFromPaper()
    {
        const ExperimentSettings settings{.sources = {MoveSource::Person, MoveSource::Person},
                                          .recorded = {{0, 0}, {0, 1}, {1, 1}}};
        const Tally found = tally(Experiment(edwardAndFiona(), settings, optimal_));
        QCOMPARE(found.sample.mean, 1);
        QCOMPARE(found.sample.variance, 13);
        QCOMPARE(spelled(found.totals), "0 2 -1 3");
    }

    void learnerRepliesToThePast()
    {
        ExperimentSettings settings{.sources = {MoveSource::Person, MoveSource::Learner}, .recorded = {{0, 0}}};
        QCOMPARE(Experiment(edwardAndFiona(), settings, optimal_).nextMove(Player::B), 1);
        settings.recorded.push_back({1, 1});
        QCOMPARE(Experiment(edwardAndFiona(), settings, optimal_).nextMove(Player::B), 0);
    }
};

MAXIMIN_TEST(ExperimentTest)
#include "ExperimentTest.moc"
