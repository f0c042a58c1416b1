#include "core/games/write/GameFormats.h"
#include "core/documents/NumberReader.h"
#include "core/games/read/GameReader.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QBuffer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace maximin;

namespace {

/// "named" stands for `writeNamedText`.
QByteArray written(const QString& format, const Problem& problem)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "named")
        writeNamedText(problem, buffer);
    else
        gameFormatByExtension(format)->write(Project(Task{problem}), buffer, {});
    return buffer.data();
}

Problem problemOf(const QString& rows, const PerPlayer<QStringList>& names = {})
{
    std::vector<std::vector<Payoff>> payoffs;
    for (const QString& row : rows.split(" / ")) {
        payoffs.emplace_back();
        for (const QString& cell : row.split(' '))
            payoffs.back().push_back(readNumber(cell).value());
    }
    Problem problem(payoffs);
    problem.title = "Game \"2 2\"\n3 4";
    for (const Player player : bothPlayers) {
        for (int k = 0; k < names[player].size(); ++k)
            problem.setStrategyName(player, k, names[player][k].toStdString());
    }
    return problem;
}

QStringList allNamesOf(const Problem& problem)
{
    QStringList names;
    for (const Player player : bothPlayers) {
        for (int k = 0; k < problem.game().strategies(player); ++k)
            names << QString::fromStdString(problem.strategyNameOrUsual(player, k));
    }
    return names;
}

std::vector<Problem> awkwardProblems()
{
    std::vector<Problem> problems;
    for (const char* rows :
         {"5", "1 2", "2 / 1", "1 2 / 3 4", "2 2 / 1 2 / 3 4", "1/3 -7/2 100/301", "1/3 / -1/2 / 5/4",
          "1.125 2 / 0.1 -2.5", "1.5 / 2.5", "1e99 1e-99 / 123456789012345678901/7 0.1234567891"})
        problems.push_back(problemOf(rows));
    for (const QString name : {"=1+1", "@r", "-3", "7", "1/2", "Б; \"2\"", "a, b", "(1, 2)", "x|y", "# 1", "Plan #1",
                               "Овёс яровой", "<i>R&D</i> 5%", "c:\\", "2-Jan", "1 2 3", "-"}) {
        problems.push_back(problemOf("1 2 / 3 4", {{name}, {"z", name}}));
        problems.push_back(problemOf("1 / 3", {{"z", name}, {"y"}}));
    }
    problems.push_back(problemOf("1 / 3", {{"2", "1"}, {"4"}}));
    problems.push_back(problemOf("1 2 / 3 4", {{"2", "4"}, {"1", "3"}}));
    problems.push_back(problemOf("1 2 / 3 4", {{"min", "max"}, {"α", "β"}}));
    problems.push_back(problemOf("1 2 / 3 4", {{"Low", "Max"}, {"Part", "Total"}}));
    problems.push_back(problemOf("1 2 3 / 4 5 6", {{"x", "Итого"}, {"y", "min", "max"}}));
    return problems;
}

} // namespace

class GameFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsBack_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"maximin", "txt", "csv", "xlsx", "nfg", "named"})
            QTest::newRow(format) << format;
    }

    void readsBack()
    {
        QFETCH(QString, format);
        QStringList misread;
        for (const Problem& problem : awkwardProblems()) {
            const auto read = readGame(written(format, problem));
            if (!read || read->project.task().problem.game() != problem.game() ||
                (format != "txt" && allNamesOf(read->project.task().problem) != allNamesOf(problem)))
                misread << spelled(problem.game()) + ": " + allNamesOf(problem).join(" ¦ ");
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join('\n')));
    }

    void spellsTheCourseFile() { QCOMPARE(written("TXT", problemOf("2 -3 1/2")), "1 3\n2 -3 1/2\n"); }

    void keepsDatesAndFormulasOutOfCsv()
    {
        QCOMPARE(written("csv", problemOf("1/3 -7/2 2.5", {{"=1+1"}, {}})),
                 "\uFEFFA\\B;B1;B2;B3\r\n'=1+1;0 1/3;-3 1/2;2,5\r\n");
    }

    void knowsNoOtherFormat() { QVERIFY(!gameFormatByExtension(u"doc")); }

    void glpkFindsTheValue()
    {
        if (QStandardPaths::findExecutable("glpsol").isEmpty())
            QSKIP("GLPK is not installed");
        Dice dice(1);
        for (const Game& game : {edwardAndFiona(), gameOf("0"), gameOf("-1/3 -2/7 / -5/2 1/9"), gameOf("-4 / -2"),
                                 randomGame(dice, 30, 12, 9)}) {
            QProcess glpsol;
            glpsol.start("glpsol", {"--lp", "/dev/stdin", "-o", "/dev/stdout"});
            glpsol.write(written("lp", Problem(game)));
            glpsol.closeWriteChannel();
            QVERIFY(glpsol.waitForFinished());
            const QString answer = glpsol.readAll();
            const auto value = QRegularExpression(R"(OPTIMAL\s+Objective:\s+value = (\S+))").match(answer);
            QVERIFY2(value.hasMatch(), qPrintable(answer));
            QVERIFY(qAbs(value.captured(1).toDouble() - solve(game).value.toDouble()) < 1e-7);
        }
    }
};

MAXIMIN_TEST(GameFormatsTest)
#include "GameFormatsTest.moc"
