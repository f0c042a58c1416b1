#include "core/math/check/CheckedTable.h"

#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

constexpr int steps = 12;

/// The student follows the scheme for `right` steps, breaking ties at random, and then guesses the choices.
/// The sums are always added rightly.
WrittenTable studentTable(const Game& game, Scheme scheme, int right, Dice& dice)
{
    WrittenTable table{TableLayout::Table10, quantitiesOf(TableLayout::Table10, game), {}};
    PerPlayer<Vector> sums{Vector(game.rows()), Vector(game.columns())};
    for (int step = 1; step <= steps; ++step) {
        const auto choose = [&](Player player) -> int {
            if (step > right)
                return dice.between(0, game.strategies(player) - 1);
            const auto best = placesOf(sums[player], player == Player::A ? greatest(sums.a) : least(sums.b));
            return best[dice.between(0, static_cast<int>(best.size()) - 1)];
        };
        PerPlayer<int> move{choose(Player::A), choose(Player::B)};
        for (const Player mover : moversOf(scheme)) {
            if (movesSecond(scheme, mover))
                move[mover] = choose(mover);
            for (int k = 0; k < game.strategies(opponent(mover)); ++k)
                sums[opponent(mover)][k] += payoffAgainst(game, opponent(mover), k, move[mover]);
        }
        std::vector<WrittenCell>& row = table.rows.emplace_back();
        for (const auto& [kind, player, strategy] : table.columns) {
            WrittenCell& cell = row.emplace_back();
            if (kind == Quantity::Kind::Choice)
                cell.value = move[player] + 1;
            else if (kind == Quantity::Kind::Sum)
                cell.value = sums[player][strategy];
        }
    }
    return table;
}

template <typename Check>
void forManyGames(const Check& check)
{
    Dice dice(12);
    for (int round = 0; round < 2000 && !QTest::currentTestFailed(); ++round) {
        const Game game = randomGame(dice, 2 + round % 3, 2 + round / 3 % 3, round % 5 == 0 ? 2 : 9);
        check(game, Scheme(round / 9 % 3), dice);
    }
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void neverFaultsAStepThatIsRight()
    {
        int faulted = 0;
        int withRival = 0;
        forManyGames([&](const Game& game, Scheme scheme, Dice& dice) {
            const int right = dice.between(1, steps);
            const CheckedTable checked = checkTable(game, {studentTable(game, scheme, right, dice)});
            const Finding* first = checked.firstMistake();
            QVERIFY2(checked.findings.empty() || checked.findings.front().step > right, qPrintable(spelled(game)));
            faulted += first != nullptr;
            if (const auto& rival = checked.rival) {
                ++withRival;
                QCOMPARE(rival->count(Finding::Kind::New), 1);
                QVERIFY(first && rival->scheme != checked.scheme && rival->firstMistake()->step <= first->step);
            }
        });
        QVERIFY(faulted > 1000 && withRival > 0);
    }

    void findsAWrongSumWhereItIs()
    {
        forManyGames([](const Game& game, Scheme scheme, Dice& dice) {
            WrittenTable table = studentTable(game, scheme, steps, dice);
            const int step = dice.between(1, steps);
            int column = 0;
            while (table.columns[column].kind != Quantity::Kind::Sum)
                column = dice.between(0, static_cast<int>(table.columns.size()) - 1);
            *table.rows[step - 1][column].value += 1;
            const CheckedTable checked = checkTable(game, {table});
            QVERIFY(checked.firstMistake());
            QCOMPARE(checked.firstMistake()->step, step);
            QCOMPARE(checked.firstMistake()->column, column);
        });
    }
};

MAXIMIN_TEST(CheckTest)
#include "CheckTest.moc"
