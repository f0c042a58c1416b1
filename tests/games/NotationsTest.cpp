#include "core/explain/messages/Messages.h"
#include "core/games/read/GameReader.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

const QByteArrayList sameGame{
    "[[7, -0.5],\n [0, 6],]",
    "import numpy as np\nA = np.array([[7, -1/2], # first\n [0, 6]], dtype=float)\nprint(A)",
    "[[ 7.  -0.5]\n [-0.   6. ]]",
    "Вариант 3\nA = [7 -.5; 0 6]; % payoffs",
    "A = [\r\n7, -.5\r\n0, 6\r\n]",
    "{{7,-1/2},{0,6}} // MatrixForm",
    "7 -0.5\n0 6\n# [1 2]",
    "$A = \\begin{pmatrix} 7 & -\\frac12 \\\\[2pt] 0 & 6 \\\\ \\end{pmatrix}$",
    "\\begin{tabular}{c|cc} & $B_1$ & $B_{2}$ \\\\ \\hline $A_1$ & 7 & $-0{,}5$ \\\\ % 1\n$A_2$ & 0 & \\textbf{6}\\end{tabular}",
    "<meta charset=utf-8><TABLE><tr><td><p>7<o:p></o:p></p><td a='>'>&minus;0,<b>5</b><tr><td>&#48;<td>6&nbsp;</TABLE>",
    "<table><tr><td rowspan=2></td><td colspan=2>Player B</td></tr><tr><th>x<th>y<tr><th>a<td>7<td>-.5<tr><th>b<td>0<td>6</table>",
    "<table><tr><td><table><!-- <td>1 --><tr><td>7<td>-.5<tr><td>0<td>6</table></table>",
    "<!-- <table> --><tr><td>7<td>-1&frasl;2<tr><td>0<td>6<script>1</script>",
    "<svg><title/><path d='M0 0'/></svg><table><tr><td><math><mn>7</mn></math><td>-.5<tr><td>0<td>6</table>",
    R"(NFG 1 R "g" { "A" "B" } { 2 2 } 7 -6 0 1 -1/2 3/2 6 -5)",
    R"(NFG 1 R "g" { "A" "B" } { { "a" "b" } { "x" "y" } } "" { { "" 6, -6 } { "" 7, -7 } { "" -.5, .5 } } 2 0 3 1)"};

struct Refused {
    QByteArray text;
    ReadCause cause;
    Place place;
};

} // namespace

class NotationsTest : public QObject {
    Q_OBJECT

private slots:
    void reads()
    {
        for (const QByteArray& text : sameGame) {
            const auto game = readGame(text);
            QVERIFY2(game, game ? text : text + describeWithPlace(Voice(), game.error()).toUtf8());
            QVERIFY2(game->project.task().problem.game() == gameOf("7 -1/2 / 0 6"), text);
        }
    }

    void refuses()
    {
        const std::vector<Refused> cases{
            {"[[1, 2],\n [3]]", ReadCause::RaggedRow, {2, 3}},
            {"[[1, 2],\r\n [3, x]]", ReadCause::NotANumber, {2, 6}},
            {"[1 2 3; word; 4 5 6]", ReadCause::NotANumber, {1, 9}},
            {"[[1 2]\n ...\n [3 4]]", ReadCause::Elided, {2, 2}},
            {"[[1, 2], [3, 4]", ReadCause::Unclosed, {1, 1}},
            {"[1,5 2,5; 3 4]", ReadCause::Unexpected, {1, 6}},
            {"[1 2; 3 4]'", ReadCause::Unexpected, {1, 11}},
            {"[1 000; 2 000]", ReadCause::SplitNumber, {1, 4}},
            {"A = -[1 2; 3 4]", ReadCause::Unexpected, {1, 1}},
            {"[1 2; 3 4]\n[5 6; 7 8]", ReadCause::Unexpected, {2, 1}},
            {"[" + QByteArray("1 ").repeated(2000), ReadCause::TooManyStrategies, {1, 2102}},
            {"\\begin{pmatrix}a&1\\\\b&2\\end{pmatrix}", ReadCause::NotANumber, {1, 16}},
            {"2\\begin{pmatrix}1&2\\end{pmatrix}", ReadCause::Unexpected, {1, 2}},
            {"<table><tr><td>1<td>2<tr><td>3\n<td>2<sup>3</sup></table>",
             ReadCause::NotANumber,
             {.line = 2, .column = 2, .table = 1}},
            {"<table><tr><td>1<td>2<tr><td>3\n<td>2<br>300</table>",
             ReadCause::NotANumber,
             {.line = 2, .column = 2, .table = 1}},
            {"<tr><td>ёж😀<td>1<td>2<tr><td>я<td>3<td>4<svg></svg>",
             ReadCause::PictureInCell,
             {.line = 2, .column = 3, .table = 1}},
            {"<table><tr><td>1<td>2<tr><td>3\r\n<td><math><msqrt><mn>2</mn></msqrt></math></table>",
             ReadCause::NotANumber,
             {.line = 2, .column = 2, .table = 1}},
            {"<p>\n<table><tr><td>1<td>2<tr><td>3<td>4", ReadCause::Unclosed, {2, 1}},
            {"<table><math><td><mo><select></table>", ReadCause::NoNumbers, {1, 1}},
            {QByteArray("<table><td>").repeated(40), ReadCause::Unclosed, {1, 1}},
            {"<td>" + QByteArray("<div></b>").repeated(100'000), ReadCause::Unexpected, {1, 18'005}},
            {"<table><td" + QByteArray(" a").repeated(2000) + ">1</table>", ReadCause::Unexpected, {1, 8}},
            {"<tr><td>1<td>2<tr><td>3<td>4&#x80000000;5", ReadCause::NotANumber, {.line = 2, .column = 2, .table = 1}},
            {"<table><tr><td colspan=2>1</table>", ReadCause::MergedCell, {.line = 1, .column = 1, .table = 1}},
            {"NFG 1 R \"\" { \"A\" } { 1 } 1", ReadCause::NotTwoPlayers, {1, 12}}};
        for (const Refused& each : cases) {
            const auto game = readGame(each.text);
            QVERIFY2(!game, each.text);
            QVERIFY2(game.error().cause == each.cause && game.error().place == each.place,
                     each.text + describeWithPlace(Voice(), game.error()).toUtf8());
        }
    }

    void readsALongPageThatLeavesItsTagsOpen()
    {
        const QByteArray row = "<tr>" + QByteArray("<td><font><b><p>1").repeated(50);
        const auto game =
            readGame(QByteArray("<p><a name=x><br>").repeated(3000) + "<table>" + row.repeated(50) + "</table>");
        QVERIFY(game);
        QCOMPARE(game->project.task().problem.game().cellCount(), 2500);
    }

    void keepsGambitNames()
    {
        const Problem problem = readGame(sameGame.last())->project.task().problem;
        QCOMPARE(problem.title, "g");
        QCOMPARE(problem.strategyName(Player::B, 1), "y");
    }

    void namesTheCellOfASheet()
    {
        QVERIFY(describeWithPlace(Voice(), {ReadCause::EmptyCell, {2, 28, true}}).startsWith("Cell AB2: "));
    }

    void survivesMutations()
    {
        Dice dice(1);
        for (int round = 0; round < 5000; ++round) {
            QByteArray text = sameGame[round % sameGame.size()];
            const auto anywhere = [&] { return dice.between(0, static_cast<int>(text.size()) - 1); };
            const QByteArray piece = text.mid(anywhere(), dice.between(0, 6));
            const int at = anywhere();
            text.replace(at, std::min<qsizetype>(round % 7 == 0 ? text.size() : round % 3, text.size() - at), piece);
            const auto game = readGame(text);
            QVERIFY2(game ? game->project.task().problem.game().cellCount() > 0
                          : game.error().place.table > 0 ||
                                game.error().place.line <= text.count('\n') + text.count('\r') + 1,
                     text);
        }
    }
};

MAXIMIN_TEST(NotationsTest)
#include "NotationsTest.moc"
