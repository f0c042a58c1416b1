#include "core/project/Conventions.h"
#include "core/explain/lp/TableauTable.h"
#include "core/explain/methods/Methods.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Words.h"
#include <QRegularExpression>

using namespace maximin;

namespace {

std::vector<Vector> numbersOf(const Table& table, int columns)
{
    std::vector<Vector> rows;
    table.forEachRow([&](const TableRow& row) {
        Vector& numbers = rows.emplace_back();
        for (int k = 1; k <= columns; ++k)
            numbers.push_back(
                vectorOf(row[k].text.plain().replace(u'−', u'-').remove(QRegularExpression("[^-/0-9]"))).at(0));
    });
    return rows;
}

/// One step of Jordan's elimination, as a student does it on paper.
std::vector<Vector> exchanged(const std::vector<Vector>& old, Cell at)
{
    std::vector<Vector> next = old;
    const Rational& pivot = old[at.row][at.column];
    for (int i = 0; i < std::ssize(old); ++i) {
        for (int j = 0; j < std::ssize(old[i]); ++j) {
            next[i][j] = i == at.row      ? (j == at.column ? 1 / pivot : old[i][j] / pivot)
                         : j == at.column ? -old[i][j] / pivot
                                          : old[i][j] - old[i][at.column] * old[at.row][j] / pivot;
        }
    }
    return next;
}

Cell markedPivot(const Table& table)
{
    Cell found;
    int row = 0;
    table.forEachRow([&](const TableRow& cells) {
        for (int k = 1; k < std::ssize(cells); ++k) {
            if (cells[k].marks.testFlag(Mark::Pivot))
                found = {row, k - 1};
        }
        ++row;
    });
    return found;
}

} // namespace

class ConventionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodSolvesInEveryTextbook()
    {
        Dice dice(14);
        for (int trial = 0; trial < 60; ++trial) {
            const Game game = randomGame(dice, dice.between(2, 4), dice.between(2, 4), trial % 2 == 0 ? 9 : 2);
            const Voice voice = Voice().with(conventionsOf(Textbook(trial % textbookCount)).working);
            for (const Method* method : methodsOnScreen(GameKind::ZeroSum)) {
                const Lesson lesson = teach(voice, {.problem = Problem(game), .method = method->name});
                QVERIFY2(!lesson.solution || isProved(game, *lesson.solution),
                         qPrintable(method->name + spelled(game)));
                const QString words = test::linesOf(lesson.blocks()).join(u' ');
                if (voice.working().strategies == StrategyLetters::XY)
                    QVERIFY2(!words.contains(QRegularExpression(R"(\b([pq][0-9ij]?|[AB][0-9])\b)")), qPrintable(words));
            }
        }
    }

    void condensedTableauxOfBothPlayersFollowTheRuleThatIsStated()
    {
        Dice dice(15);
        const Voice voice = Voice().with(conventionsOf(Textbook::Bauman).working);
        for (int trial = 0; trial < 40; ++trial) {
            const Game game = randomGame(dice, dice.between(2, 4), dice.between(2, 4), 6);
            WorkedTableau worked(Scope(Problem(game)), voice.working());
            while (const std::optional<Cell> pivot = worked.numbers().usualPivot()) {
                const WorkedTableau next = worked.pivoted(*pivot);
                for (const Player whose : bothPlayers) {
                    const int columns = game.strategies(whose) + 1;
                    const Cell at = markedPivot(tableauTable(voice, worked, whose, pivot, {}));
                    QVERIFY2(exchanged(numbersOf(tableauTable(voice, worked, whose, {}, {}), columns), at) ==
                                 numbersOf(tableauTable(voice, next, whose, {}, {}), columns),
                             qPrintable(spelled(game)));
                }
                worked = next;
            }
        }
    }
};

MAXIMIN_TEST(ConventionsTest)
#include "ConventionsTest.moc"
