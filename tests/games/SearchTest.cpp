#include "core/games/read/GameReader.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QTest>

using namespace maximin;

namespace {

/// Bars part the rows, and semicolons the cells.
QByteArray htmlTable(QByteArray rows)
{
    return "<table><tr><td>" + rows.replace(";", "<td>").replace("|", "<tr><td>") + "</table>";
}

/// A letter for each candidate, and then the games.
QString findingsIn(const QByteArray& bytes, const ReadOptions& options = {})
{
    const auto found = searchGames(bytes, options);
    if (!found)
        return "refused";
    QString text;
    for (const Candidate& candidate : found->candidates)
        text += "GPNID#?"[static_cast<int>(candidate.kind)];
    for (const Task& task : found->project.tasks) {
        text += " [" + spelled(task.problem.game());
        if (task.problem.kind() == GameKind::Bimatrix)
            text += " and " + spelled(task.problem.payoffsOfB().game());
        if (task.problem.kind() == GameKind::Nature)
            text += " at " + spelled(task.problem.nature.probabilities);
        text += u']';
    }
    return text.trimmed();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void judgesBlocks_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        const QByteArray game = "<p>The payoffs</p>" + htmlTable("5;1;8|2;7;9|0;3;4") + "<p>Then</p>";
        const QString first = " [5 1 8 / 2 7 9 / 0 3 4]";
        add("a game after a reduced one", game + htmlTable("5;1|2;7") + "<p>Next</p>" + htmlTable("4;0|-1;6"),
            "GDG" + first + " [4 0 / -1 6]");
        add("rows in another order", game + htmlTable("2;7|5;1"), "GD" + first);
        add("transposed and shifted", game + htmlTable("6;3;1|2;8;4|9;10;5"), "GD" + first);
        add("regrets", game + htmlTable("0;6;1|3;0;0|5;4;5"), "GD" + first);
        add("a tableau", game + htmlTable("1;5;1;8|1;2;7;9|1;0;3;4|0;-1;-1;-1"), "GD" + first);
        add("computed figures", game + htmlTable("0.333;1.667|4;0.125"), "GD" + first);
        add("mixtures", game + htmlTable("p;5/9;4/9;0|q;2/3;1/3;0"), "GD" + first);
        add("an edited listing", game + "<pre>m = [[5, 1, 8], [2, 7, 9], [0, 3, -4]]</pre>", "GD" + first);
        add("an edited table", game + htmlTable("5;1;8|2;7;9|0;3;6"), "GG" + first + " [5 1 8 / 2 7 9 / 0 3 6]");
        add("parameters", "<p>Make up a game.</p>" + htmlTable("№;m;n|1;4;6|2;3;5"), "?");
        add("other business", "<p>Our staff</p>" + htmlTable("Name;Age;Room|Ann;31;12|Bob;45;7"), "?");
        add("a slip in a later task", "<p>Task 1</p>" + htmlTable("1;2|3;4") + "<p>Task 2</p>" + htmlTable("1;2|3;4x"),
            "G? [1 2 / 3 4]");
        add("a picture", "<p>The payoff matrix:</p><p><img src=a></p>", "#");
        add("unnamed margins", htmlTable(";B1;B2|A1;4;1;1|A2;0;2;0|;4;2"), "G [4 1 / 0 2]");
        add("a game in each row", htmlTable("Variant;a11;a12;a21;a22|2;1;2;3;4|1;5;0;7;8"),
            "GG [5 0 / 7 8] [1 2 / 3 4]");

        const QByteArray log = "\nRounds played: 900\nFirst player\np1 = 0.4\np2 = 0.6\nSecond player\nq1 = 0.5\n7 7 7";
        add("among prose", "Matrix:\n4 1\n0 2\n" + log, "G [4 1 / 0 2]");
        add("a damaged last row", "Matrix:\n4 1\n0 2\n3 x\n" + log, "?");
        add("code", "import numpy as np\nm = np.array([\n [4, 1],\n [0, 2],\n])\nprint(solve(m, [0, 1]))",
            "G [4 1 / 0 2]");
        add("a negated list", "import numpy as np\nm = -np.array([[4, 1], [0, 2]])\nprint(m)", "?");

        const QString pair = "[3 0 / 5 1 and 2 -4 / 0 1]";
        add("A and B", "A = [[3, 0], [5, 1]]\nB = [[2, -4], [0, 1]]", "P " + pair);
        add("one call", "import nashpy\ng = nashpy.Game([[3, 0], [5, 1]], [[2, -4], [0, 1]])", "P " + pair);
        add("A, B and C", "A = [[3, 0], [5, 1]]\nB = [[2, -4], [0, 1]]\nC = [[9, 7], [6, 8]]",
            "GGG [3 0 / 5 1] [2 -4 / 0 1] [9 7 / 6 8]");
        add("nested tuples", "[[(3, 2), (0, -4)], [(5, 0), (1, 1)]]", pair);
        add("nested lists", "[[[3, 2], [0, -4]], [[5, 0], [1, 1]]]", pair);
        add("square pairs", "[3, 2] [0, -4]\n[5, 0] [1, 1]", pair);
        add("bare pairs", "3,2 0,-4\n5,0 1,1", pair);
        add("pairs in LaTeX", R"(\begin{pmatrix}(3,2)&(0,-4)\\(5,0)&(1,1)\end{pmatrix})", pair);
        add("printed rows of pairs", "[(3, 2), (0, -4)]\n[(5, 0), (1, 1)]", pair);
        add("printed rows", "[3, 2]\n[0, 4]", "[3 2 / 0 4]");
        add("tuples as rows", "[(3, 2), (0, 4)]", "[3 2 / 0 4]");

        add("probabilities", ";x;y\na;4;1\nb;0;2\nq;25%;75%", "[4 1 / 0 2 at 1/4 3/4]");
        add("rounded probabilities", ";x;y;z\na;4;1;2\nb;0;2;5\np;0.33;0.33;0.33", "[4 1 2 / 0 2 5 at 1/3 1/3 1/3]");
        add("a slip in probabilities", ";x;y\na;4;1\nb;0;2\nq;0.2;0.7", "[4 1 / 0 2 at ]");
        add("a strategy named Probe", ";x;y\na;4;1\nProbe;0;1", "[4 1 / 0 1]");
        add("a distribution", "<p>The demand</p>" + htmlTable("X;10;20|P(X);0.4;0.6"), "?");
        add("pairs that end a sentence", "<p>The game</p>" + htmlTable("(3, 2);(0, -4)|(5, 0);(1, 1)."), "P " + pair);
        const QByteArray bare = htmlTable("3,2;0,4;7,1|5,0;1,1;2,6");
        add("bare pairs, then reduced", "<p>A bimatrix game</p>" + bare + "<p>Then</p>" + htmlTable("3,2;0,4|5,0;1,1"),
            "PD [3 0 7 / 5 1 2 and 2 4 1 / 0 1 6]");
        add("a distribution in code", game + "<pre>d = [[10, 20, 30], [0.2, 0.3, 0.5]]</pre>", "G?" + first);
        add("a variable named as a heading", game + "<pre>game1\nm = [[5, 1], [2, 7]]</pre>", "GD" + first);
        add("a computed row", game + "<p>c = (6.5 3 2)</p><p>Solve</p>" + htmlTable("6.5;3;2|1;9;4"), "GD" + first);
        add("payoffs set out for Solver", htmlTable(";B1;B2|;0.25;0.5|A1;4;1;1.5|A2;0;2;1|Goal;0.75"), "G [4 1 / 0 2]");
        add("HTML in capitals amid Markdown", "**The matrix**\n\n" + htmlTable("4;1|0;2").toUpper(), "G [4 1 / 0 2]");
        add("no probabilities", ";x;y\na;4;1\nq;1;2", "[4 1 / 1 2]");
        add("a strategy named Max", ";Tom;Ann;Max\na;4;1;2\nb;0;2;5", "[4 1 2 / 0 2 5]");
        add("a margin named Max", ";Tom;Ann;Max\na;4;1;4\nb;0;2;2", "[4 1 / 0 2]");
        add("Word's equation", "H=[■(1/2&-3@0&4)]", "[1/2 -3 / 0 4]");
        add("a factor in Word's equation", "H=2(■(1&-3@0&4))", "refused");
    }

    void judgesBlocks()
    {
        QFETCH(QByteArray, bytes);
        QTEST(findingsIn(bytes), "expected");
    }

    void takesDecimalsForPairsIfTheyAreWanted()
    {
        const QByteArray text = "3,2 0,4\n5,0 1,1";
        const auto decimals = readGame(text);
        QCOMPARE(decimals->project.task().problem.game().at(0, 0), Rational(16, 5));
        QCOMPARE(findingsIn(text, decimals->notices.at(0).otherReading.value()), "[3 0 / 5 1 and 2 4 / 0 1]");
        QCOMPARE(findingsIn("3,2\n5,0", {.barePairs = true}), "[3 2 / 5 0]");
    }

    void namesProbabilitiesThatMissOne()
    {
        const ReadNotice notice = readGame(";x;y\na;4;1\nb;0;2\nq;0.2;0.7")->notices.at(0);
        QCOMPARE(notice.line, 4);
        QCOMPARE(notice.text, "0.9");
    }

    void keepsWhatItPassedOver()
    {
        const QByteArray page = "<p>The matrix</p>" + htmlTable("1;2|3;4x");
        const Candidate candidate = searchGames(page)->candidates.at(0);
        QCOMPARE(candidate.cells, (std::vector<QStringList>{{"1", "2"}, {"3", "4x"}}));
        QCOMPARE(candidate.before, "The matrix");
        QVERIFY(!candidate.task);
        QCOMPARE(readGame(page).error(), candidate.fault.value());
    }
};

MAXIMIN_TEST(SearchTest)
#include "SearchTest.moc"
