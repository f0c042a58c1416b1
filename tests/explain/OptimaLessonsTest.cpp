#include "core/explain/optima/OptimaLessons.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

QString sentencesOf(const Lesson& lesson)
{
    QStringList lines;
    for (const Block& block : lesson.blocks()) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block))
            lines << paragraph->text.plain();
        else if (const auto* equation = std::get_if<Equation>(&block))
            lines << Text(equation->formula).plain();
    }
    return lines.join('\n').simplified();
}

} // namespace

class OptimaLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void teachesInverseMatrix_data()
    {
        QTest::addColumn<QString>("matrix");
        QTest::addColumn<bool>("applies");
        QTest::addColumn<QString>("words");
        QTest::newRow("Edward and Fiona") << "2 -3 / -3 4" << true << "p1 = −1/12 · (−7) = 7/12";
        QTest::newRow("shifted") << "0 1 -1 / -1 0 1 / 1 -1 0" << true << "v = v1 − 1 = 1 − 1 = 0";
        QTest::newRow("zero probability") << "1 1 / 0 2" << true << "Some probabilities are zero";
        QTest::newRow("not square") << "1 2 3 / 3 2 1" << false << "this one is 2×3";
        QTest::newRow("singular") << "1 2 / 1 2" << false << "is singular";
        QTest::newRow("zero total") << "1 2 / 3 4" << false << "divides by";
        QTest::newRow("negative") << "1 2 / 3 5" << false << "p2 = −1 and q2 = −2";
    }

    void teachesInverseMatrix()
    {
        QFETCH(QString, matrix);
        QFETCH(bool, applies);
        QFETCH(QString, words);
        const Lesson lesson = teachInverseMatrix(Voice(), Scope(Problem(gameOf(matrix))), {});
        QCOMPARE(lesson.obstacle.isEmpty(), applies);
        QCOMPARE(lesson.solution && isProved(gameOf(matrix), *lesson.solution), applies);
        QVERIFY2(sentencesOf(lesson).contains(words), qPrintable(sentencesOf(lesson)));
    }

    void keepsTheNamesOfAReducedGame()
    {
        const Game game = gameOf("-5 -5 / 2 -3 / -3 4");
        const Lesson lesson = teachInverseMatrix(Voice(), Scope(Problem(game), {{1, 2}, {0, 1}}), {});
        QVERIFY(lesson.solution && isProved(game, *lesson.solution));
        QVERIFY(sentencesOf(lesson).contains("p3 = "));
    }

    void teachesAllOptima_data()
    {
        QTest::addColumn<QString>("matrix");
        QTest::addColumn<QString>("words");
        QTest::newRow("unique") << "2 -3 / -3 4"
                                << "player B is unique: q = (7/12, 5/12)";
        QTest::newRow("segment") << "0 2 4 / 4 2 0"
                                 << "((1/2)θ1, θ2, (1/2)θ1)";
        QTest::newRow("many") << "0 0 0 0 0 0"
                              << "θ1 + θ2 + … + θ6 = 1";
        const QString wins = QString("1 ").repeated(32);
        const QString losses = QString("-1 ").repeated(32);
        QTest::newRow("capped") << QString(wins + losses + "/ " + losses + wins) << "may be incomplete";
    }

    void teachesAllOptima()
    {
        QFETCH(QString, matrix);
        QFETCH(QString, words);
        const Lesson lesson = teachAllOptima(Voice(), Problem(gameOf(matrix)), {});
        QVERIFY(std::holds_alternative<Heading>(lesson.blocks().front()));
        QVERIFY(lesson.solution && isProved(gameOf(matrix), *lesson.solution));
        QVERIFY2(sentencesOf(lesson).contains(words), qPrintable(sentencesOf(lesson)));
    }
};

MAXIMIN_TEST(OptimaLessonsTest)
#include "OptimaLessonsTest.moc"
