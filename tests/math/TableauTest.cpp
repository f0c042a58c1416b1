#include "core/math/methods/Tableau.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

class TableauTest : public QObject {
    Q_OBJECT

    static std::vector<Cell> validPivots(const Tableau& tableau)
    {
        std::vector<Cell> pivots;
        for (int j = 0; j < tableau.variables(); ++j) {
            if (tableau.objective().coefficients[j].sign() >= 0)
                continue;
            for (const int i : tableau.leavingRows(j))
                pivots.push_back({i, j});
        }
        return pivots;
    }

private slots:
    void shiftsByTheLeastWholeNumber()
    {
        QCOMPARE(positiveShift(gameOf("1/2 3")), Rational(0));
        QCOMPARE(positiveShift(gameOf("0 3")), Rational(1));
        QCOMPARE(positiveShift(gameOf("-5/2 3")), Rational(3));
        QCOMPARE(positiveShift(edwardAndFiona()), Rational(4));
    }

    void worksEdwardAndFiona()
    {
        const std::vector<Tableau> tableaux = runSimplex(edwardAndFiona());
        QCOMPARE(std::ssize(tableaux), 3);
        QVERIFY((validPivots(tableaux[0]) == std::vector<Cell>{{0, 0}, {1, 1}}));
        QVERIFY(tableaux[0].ratio({0, 0}) == Rational(1, 6));
        QVERIFY(!tableaux[0].ratio({0, 3}));
        QCOMPARE(spelled(tableaux[1].objective().coefficients), "0 -5/6 1/6 0");
        QCOMPARE(spelled(tableaux[2].plan(Player::A)), "7/47 5/47");
        QCOMPARE(tableaux[2].solution().value, Rational(-1, 12));
    }

    void agreesWithTheSolverDespiteTies()
    {
        Dice dice(5);
        int blandPivots = 0;
        for (int round = 0; round < 3000; ++round) {
            const int rows = dice.between(1, 6);
            const int columns = dice.between(1, 6);
            const Game game = randomGame(dice, rows, columns, 1 + round % 2);
            const std::vector<Tableau> tableaux = runSimplex(game);
            const Solution solution = tableaux.back().solution();
            QVERIFY2(isProved(game, solution), qPrintable(spelled(game)));
            QCOMPARE(solution.value, solve(game).value);
            for (const Tableau& tableau : tableaux) {
                if (const auto pivot = tableau.usualPivot(); pivot && pivot->column != tableau.steepestColumn())
                    ++blandPivots;
            }
        }
        QVERIFY(blandPivots > 0);
    }

    void anyValidPivotsReachTheOptimum()
    {
        Dice dice(6);
        for (int round = 0; round < 300; ++round) {
            const Game game = randomGame(dice, 4, 4, 2);
            Tableau tableau(game);
            for (auto pivots = validPivots(tableau); !pivots.empty(); pivots = validPivots(tableau))
                tableau = tableau.pivoted(pivots[dice.between(0, static_cast<int>(pivots.size()) - 1)]);
            QVERIFY2(isProved(game, tableau.solution()), qPrintable(spelled(game)));
        }
    }

    void cancels()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)runSimplex(edwardAndFiona(), Watch{source.get_token()}));
    }
};

MAXIMIN_TEST(TableauTest)
#include "TableauTest.moc"
