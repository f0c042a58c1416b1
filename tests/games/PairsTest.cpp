#include "core/games/Pair.h"
#include "core/games/read/GameReader.h"
#include "core/games/write/GameFormats.h"
#include "core/project/TaskEdits.h"
#include "core/project/file/Examples.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include <QBuffer>

using namespace maximin;

class PairsTest : public QObject {
    Q_OBJECT

private slots:
    void readsPairsInEveryForm()
    {
        for (const char* text :
             {"(2; 1) (0; 0)\n(0; 0) (1; 2)", "2 2\n(2, 1) (0, 0)\n(0, 0) (1, 2)", "2; 1\t0; 0\n0; 0\t1; 2",
              "A =\n2 0\n0 1\n\nB =\n1 0\n0 2", "NFG 1 R \"\" { \"A\" \"B\" } { 2 2 }\n2 1 0 0 0 0 1 2"}) {
            const auto read = readGame(text);
            QVERIFY2(read && read->project.task().problem.kind() == GameKind::Bimatrix, text);
            QCOMPARE(read->project.task().problem.game(), gameOf("2 0 / 0 1"));
            QCOMPARE(read->project.task().problem.payoffsOfB().game(), gameOf("1 0 / 0 2"));
        }
        for (const char* typed : {"1,5; -2", "(1.5, -2)", "3/2 -2", "1,5 -2", "1.5,-2"})
            QVERIFY2(readPair(typed) && readPair(typed)->a.value == Rational(3, 2) && readPair(typed)->b.value == -2,
                     typed);
        QVERIFY(!readPair("3") && !readPair("1; 2; 3") && !readPair("1;"));
    }

    void aConstantSumMakesAMatrixGameThatKeepsBothPayoffs()
    {
        const Task task = readGame("(7; 3) (4; 6)")->project.task();
        QVERIFY(task.problem.isZeroSum());
        QCOMPARE(withKind(task, GameKind::Bimatrix).problem.payoffsOfB().game(), gameOf("3 6"));
    }

    void savedPairsComeBack()
    {
        Project project = loadExample("prisoners", "ru").value();
        project.task().problem.setPairs({}, {{{Rational(5, 2)}}}, {{{Rational(1, 3), Spelling::Fraction}}});
        for (const char16_t* extension : {u"txt", u"csv", u"xlsx", u"nfg", u"maximin"}) {
            QBuffer file;
            QVERIFY(file.open(QIODevice::WriteOnly));
            gameFormatByExtension(extension)->write(project, file, {});
            const auto read = readGame(file.data());
            QVERIFY2(read, qPrintable(QString::fromUtf16(extension)));
            QCOMPARE(read->project.task().problem.game(), project.task().problem.game());
            QVERIFY(read->project.task().problem.payoffsOfB() == project.task().problem.payoffsOfB());
        }
    }

    void editsCarryBothPayoffsAndTheProbabilities()
    {
        const Task task = readGame("(1; 2) (3; 4) (5; 7)")->project.task();
        QCOMPARE(transposed(task).problem.game(), gameOf("2 / 4 / 7"));
        QVERIFY(transposed(transposed(task)) == task);
        QCOMPARE(withoutStrategies(task, Player::B, {1}).problem.payoffsOfB().game(), gameOf("2 7"));
        const Task heating = loadExample("heating", "en")->task();
        QCOMPARE(spelled(withoutStrategies(heating, Player::B, {1}).problem.nature.probabilities), "3/5 2/5");
    }
};

MAXIMIN_TEST(PairsTest)
#include "PairsTest.moc"
