#include "core/explain/practice/Practice.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <algorithm>

using namespace maximin;

namespace {

void skip(Practice& practice, int questions)
{
    for (int k = 0; k < questions; ++k)
        QVERIFY(practice.submit(practice.askForAnswer()));
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void namesMistakesInNumbers_data()
    {
        QTest::addColumn<int>("skipped");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("said");
        // Step 1 is A1, B2 and step 2 is A2, B2; the sums are then (−2, −3) for B and (−6, 0) for A.
        QTest::newRow("column") << 0 << "2 -4"
                                << "column in place of row";
        QTest::newRow("other row") << 0 << "-4 0"
                                   << "but the move was A1";
        QTest::newRow("signs") << 0 << "-2 3"
                               << "subtracted";
        QTest::newRow("slip") << 0 << "2 7"
                              << "under B2";
        QTest::newRow("row") << 2 << "2 -3"
                             << "row in place of column";
        QTest::newRow("halving") << 3 << "-3"
                                 << "halve";
        QTest::newRow("not added") << 5 << "-4 0"
                                   << "alone";
        QTest::newRow("division") << 8 << "-3/2"
                                  << "divide by the step";
        QTest::newRow("one place") << 8 << "-8/10"
                                   << "rounding";
        QTest::newRow("exact") << 8 << "-3/4"
                               << "Right";
    }

    void namesMistakesInNumbers()
    {
        QFETCH(int, skipped);
        QFETCH(QString, typed);
        QFETCH(QString, said);
        Practice practice(DrillKind::Iterations, Problem(gameOf("2 -3 / -4 0")), {});
        skip(practice, skipped);
        practice.submit({.numbers = vectorOf(typed)});
        const QString feedback = practice.feedback(Voice()).plain();
        QVERIFY2(feedback.contains(said), qPrintable(feedback));
    }

    void everyDrillEndsByItsOwnAnswers()
    {
        using enum DrillKind;
        const Voice voice;
        for (const char* rows : {"5", "1 1 / 1 1", "2 -3 / -3 4", "1 4 / 3 2 / 0 0", "2 -3 4 / -3 4 -5 / 4 -5 6"}) {
            for (const DrillKind kind : {Iterations, Saddle, Dominance, Lines, Pivot}) {
                for (const Scheme scheme : allSchemes) {
                    Practice practice(kind, Problem(gameOf(rows)), {.scheme = scheme});
                    while (practice.isAsking()) {
                        const DrillQuestion question = practice.question(voice);
                        const Attempt right = practice.askForAnswer();
                        QCOMPARE(right.numbers.size(), question.fields.size());
                        QVERIFY(!right.cell ||
                                std::ranges::count(question.targets, *right.cell, &DrillQuestion::Target::cell) == 1);
                        QVERIFY(practice.submit(right));
                    }
                    QVERIFY(!practice.question(voice).prompt.isEmpty());
                    QCOMPARE(practice.score().shown, practice.score().answered);
                }
            }
        }
    }

    void saysWhyADrillDoesNotApply()
    {
        const Practice large(DrillKind::Iterations, Problem().resized(21, 2), {});
        QVERIFY(!large.isAsking());
        QVERIFY(large.question(Voice()).prompt.plain().contains("at most 20"));
        const Practice square(DrillKind::Lines, Problem(gameOf("0 1 -1 / -1 0 1 / 1 -1 0")), {});
        QVERIFY(square.question(Voice()).prompt.plain().contains("no picture"));
    }
};

MAXIMIN_TEST(PracticeTest)
#include "PracticeTest.moc"
