#include "core/explain/methods/Methods.h"
#include "core/explain/solution/Basics.h"
#include "core/explain/variants/Key.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QRegularExpression>

using namespace maximin;

namespace {

QString wordsOf(const Lesson& lesson)
{
    QStringList lines;
    for (const Block& block : lesson.blocks()) {
        std::visit(Overloaded{[&](const Equation& equation) { lines << Text(equation.formula).plain(); },
                              [&](const Table& table) { lines << table.caption.plain(); },
                              [&](const Figure& figure) { lines << figure.caption.plain(); },
                              [&](const auto& words) { lines << words.text.plain(); }},
                   block);
    }
    return lines.join('\n');
}

/// Most of them have ties, and many a repeated or a zero row.
Game awkwardGame(Dice& dice)
{
    Game game = randomGame(dice, dice.between(1, 4), dice.between(1, 4), dice.between(0, 3) == 0 ? 9 : 2);
    if (const int kind = dice.between(0, 3); kind < 2)
        game.setRow(dice.between(0, game.rows() - 1), kind == 0 ? game.row(0) : Vector(game.columns()));
    return dice.between(0, 1) ? game : game.fromOtherSide();
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void allThatApplyAgree()
    {
        const Voice voice;
        Dice dice(7);
        std::map<QString, int> solved;
        for (int trial = 0; trial < 2000; ++trial) {
            const Game game = awkwardGame(dice);
            const Rational value = solve(game).value;
            for (const Method* each : methodsOnScreen(GameKind::ZeroSum)) {
                if (each->subject != Method::Subject::Game)
                    continue;
                const QString& method = each->name;
                const Lesson lesson = teach(voice, {.problem = Problem(game), .method = method});
                QVERIFY2(lesson.solution || !lesson.obstacle.isEmpty() || method == "bounds",
                         qPrintable(spelled(game)));
                QVERIFY2(!lesson.solution || (lesson.solution->value == value && isProved(game, *lesson.solution)),
                         qPrintable(spelled(game)));
                solved[method] += lesson.solution ? 1 : 0;
            }
        }
        QCOMPARE(solved["exact"], 2000);
        for (const auto& [method, count] : solved)
            QVERIFY2(count > 100, qPrintable(method));
    }

    void eachReachesTheStatedPairOrSaysThatBothAreOptimal()
    {
        Dice dice(9);
        int departures = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const Game game =
                trial % 2 ? awkwardGame(dice) : randomGame(dice, dice.between(3, 6), dice.between(3, 6), 1);
            const Solution stated = statedSolution(game);
            QVERIFY2(findUniqueness(game, stated) == findUniqueness(game, solve(game)), qPrintable(spelled(game)));
            for (const QString method : {"exact", "lp", "all-optima"})
                QVERIFY2(teach(Voice(), {.problem = Problem(game), .method = method}).solution == stated,
                         qPrintable(spelled(game)));
            for (const QString method : {"mixed-dominance", "graphical", "simplex", "inverse"}) {
                const Lesson lesson = teach(Voice(), {.problem = Problem(game), .method = method});
                const bool departs = lesson.solution && lesson.solution != stated;
                QCOMPARE(wordsOf(lesson).contains("Both are optimal"), departs);
                departures += departs;
            }
        }
        QVERIFY(departures > 20);
    }

    void keyOfVariantsHasTheStatedPair()
    {
        const Game game = gameOf("2 1 3 / 3 0 1 / 1 2 1");
        const Report key = variantKey(Voice(), dealOf({Problem(game)}), KeyDetail::Answers);
        QCOMPARE(std::get<Table>(key.blocks.back()).open()(0, {})[2].text.plain(), "(1/2, 0, 1/2) *");
    }

    void says_data()
    {
        QTest::addColumn<QString>("matrix");
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("words");
        QTest::newRow("substitution") << "2 -3 / -3 4"
                                      << "exact"
                                      << "p1 = (a22 − a21)/D = (4 − (−3))/12 = 7/12";
        QTest::newRow("saddle point") << "9 4 11 7 / 7 6 9 19 / 6 2 1 11"
                                      << "exact"
                                      << "The saddle point is (A2, B2)";
        QTest::newRow("two minimax columns") << "2 -5 -7 10 / -5 8 10 -13 / -7 10 12 -15 / 10 -13 -15 18"
                                             << "bounds"
                                             << "player B are B1 and B2";
        QTest::newRow("original names") << "0 -5 0 / 2 -3 9 / -3 4 9"
                                        << "exact"
                                        << "p2 = (a32 − a31)/D";
        QTest::newRow("duplicate") << "1 0 / 0 1 / 1 0"
                                   << "dominance"
                                   << "A3 duplicates A1";
        QTest::newRow("weak") << "1 0 / 0 2 / 0 1"
                              << "dominance"
                              << "some optimal strategies may be lost";
        QTest::newRow("tie") << "1 0 / 0 2 / 0 1"
                             << "dominance"
                             << "never wins more: 1 < 2. Against B1 the payoffs are equal.";
        QTest::newRow("column") << "1 0 5 / 0 1 6"
                                << "dominance"
                                << "B always loses more: 5 > 1, 6 > 0";
        QTest::newRow("no mixture unasked") << "4 0 / 0 4 / 1 1"
                                            << "dominance"
                                            << "No strategy dominates";
        QTest::newRow("mixture") << "4 0 / 0 4 / 1 1"
                                 << "mixed-dominance"
                                 << "A3 is dominated by the mixture (1/2)A1 + (1/2)A2";
        QTest::newRow("active pair") << "2 3 11 / 7 5 2"
                                     << "graphical"
                                     << "The active strategies of player B are B2 and B3";
        QTest::newRow("formulas at a saddle point") << "1 2 / 0 3"
                                                    << "formula"
                                                    << "only without a saddle point";
    }

    void says()
    {
        QFETCH(QString, matrix);
        QFETCH(QString, method);
        QFETCH(QString, words);
        const QString english = wordsOf(teach(Voice(), {.problem = Problem(gameOf(matrix)), .method = method}));
        QVERIFY2(english.contains(words), qPrintable(english));
        const QString russian =
            wordsOf(teach(Voice(Language::Russian), {.problem = Problem(gameOf(matrix)), .method = method}));
        QVERIFY2(!russian.contains(QRegularExpression("[a-z]{4}|[%$]")), qPrintable(russian));
    }

    void writesOutTheExpectedPayoff()
    {
        const QString words =
            wordsOf(teachEvaluation(Voice(), Problem(edwardAndFiona()), {vectorOf("1/2 1/2"), vectorOf("0 1")}));
        QVERIFY2(words.contains("(−3) · 1/2 · 1 + 4 · 1/2 · 1 = 1/2"), qPrintable(words));
        QVERIFY(words.contains("−1/2 ≤ v ≤ 4"));
    }
};

MAXIMIN_TEST(MethodsTest)
#include "MethodsTest.moc"
