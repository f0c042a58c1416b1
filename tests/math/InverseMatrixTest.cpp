#include "core/math/methods/InverseMatrix.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;
using Outcome = InverseMethod::Outcome;

class InverseMatrixTest : public QObject {
    Q_OBJECT

private slots:
    void findsOutcome_data()
    {
        QTest::addColumn<QString>("matrix");
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<Rational>("determinant");
        QTest::newRow("Edward and Fiona") << "2 -3 / -3 4" << Outcome::Solved << Rational(-1);
        QTest::newRow("rock, scissors, paper") << "0 1 -1 / -1 0 1 / 1 -1 0" << Outcome::Solved << Rational(9);
        QTest::newRow("rows to swap") << "0 2 / 3 0" << Outcome::Solved << Rational(-6);
        QTest::newRow("one zero") << "0" << Outcome::Solved << Rational(1);
        QTest::newRow("equal rows") << "1 2 / 1 2" << Outcome::Singular << Rational(0);
        QTest::newRow("parallel lines") << "1 2 / 3 4" << Outcome::ZeroTotal << Rational(-2);
        QTest::newRow("saddle point") << "1 2 / 3 5" << Outcome::NegativeProbability << Rational(-1);
    }

    void findsOutcome()
    {
        QFETCH(QString, matrix);
        const InverseMethod method = solveByInverse(gameOf(matrix));
        QTEST(method.outcome, "outcome");
        QTEST(method.determinant, "determinant");
    }

    void agreesWithTheSolver()
    {
        Dice dice(7);
        int solved = 0;
        for (int trial = 0; trial < 4000; ++trial) {
            const int size = 1 + trial % 4;
            const Game game = randomGame(dice, size, size, 1 + trial % 3);
            const InverseMethod method = solveByInverse(game);
            const Solution solution = solve(game);
            if (method.outcome == Outcome::Solved) {
                ++solved;
                QVERIFY2(isProved(game, method.candidate), qPrintable(spelled(game)));
                QCOMPARE(method.candidate.value, solution.value);
            } else {
                // A vertex of each optimal set with every strategy active would make the method apply.
                QVERIFY2(least(solution.strategy.a).isZero() || least(solution.strategy.b).isZero(),
                         qPrintable(spelled(game)));
            }
        }
        QVERIFY(solved > 1200);
    }
};

MAXIMIN_TEST(InverseMatrixTest)
#include "InverseMatrixTest.moc"
