#include "core/explain/lp/LpLessons.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

QString proseOf(const Lesson& lesson)
{
    QStringList lines;
    for (const Block& block : lesson.blocks()) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block))
            lines << paragraph->text.plain();
        if (const auto* equation = std::get_if<Equation>(&block))
            lines << Text(equation->formula).plain();
    }
    return lines.join('\n');
}

} // namespace

class LpLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void writesBothForms()
    {
        const QString prose = proseOf(teachLinearPrograms(Voice(), Scope(Problem(edwardAndFiona())), {}));
        for (const char* line :
             {"2p1 − 3p2 ≥ v", "−3q1 + 4q2 ≤ v", "6x1 + x2 ≥ 1", "y1 + 8y2 ≤ 1", "x1 = 7/47", "47/12 − 4 = −1/12"})
            QVERIFY2(prose.contains(line), line);
    }

    void marksThePivot()
    {
        std::vector<Table> tables;
        for (const Block& block : teachSimplex(Voice(), Scope(Problem(edwardAndFiona())), {}).blocks()) {
            if (const auto* table = std::get_if<Table>(&block))
                tables.push_back(*table);
        }
        QCOMPARE(std::ssize(tables), 4);
        const TableRow row = tables[1].open()(0, {});
        QCOMPARE(row.size(), tables[1].columns.size());
        QCOMPARE(row[1].marks, Mark::Pivot | Mark::Highlighted);
        QVERIFY(row.back().number == Rational(1, 6));
        QCOMPARE(tables[3].columns.size(), row.size() - 1);
    }

    void keepsTheIndicesOfTheFullGame()
    {
        const Problem problem(gameOf("0 9 0 / 5 9 1 / 2 9 4"));
        const Lesson lesson = teachSimplex(Voice(), Scope(problem, {{1, 2}, {0, 2}}), {});
        QVERIFY(proseOf(lesson).contains("2y1 + 4y3 + s3 = 1"));
        QVERIFY(lesson.solution && isProved(problem.game(), *lesson.solution));
    }

    void solvesDegenerateGamesAndNamesBlandsRule()
    {
        Dice dice(7);
        bool named = false;
        for (int round = 0; round < 100; ++round) {
            const Scope scope{Problem(randomGame(dice, 5, 5, 1))};
            for (const auto teach : {teachLinearPrograms, teachSimplex}) {
                const Lesson lesson = teach(Voice(), scope, {});
                QVERIFY(lesson.solution && isProved(scope.game, *lesson.solution));
                QVERIFY(std::holds_alternative<Heading>(lesson.steps.front().blocks.front()));
                named = named || proseOf(lesson).contains("Bland");
            }
        }
        QVERIFY(named);
    }
};

MAXIMIN_TEST(LpLessonsTest)
#include "LpLessonsTest.moc"
