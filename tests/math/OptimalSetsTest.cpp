#include "core/math/methods/OptimalSets.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <algorithm>
#include <bit>
#include <set>

using namespace maximin;

namespace {

/// Each row holds the factors and then the right side. Empty unless there is exactly one solution.
Vector solveSquare(std::vector<Vector> rows)
{
    for (auto pivot = rows.begin(); pivot != rows.end(); ++pivot) {
        const auto k = pivot - rows.begin();
        const auto found = std::find_if(pivot, rows.end(), [k](const Vector& row) { return !row[k].isZero(); });
        if (found == rows.end())
            return {};
        std::iter_swap(pivot, found);
        for (Vector& row : rows) {
            if (&row == &*pivot || row[k].isZero())
                continue;
            const Rational factor = row[k] / (*pivot)[k];
            for (auto j = k; j < std::ssize(row); ++j)
                row[j] -= factor * (*pivot)[j];
        }
    }
    Vector solution;
    for (const Vector& row : rows)
        solution.push_back(row.back() / row[solution.size()]);
    return solution;
}

/// Tries every way to turn enough of the inequalities into equations.
std::vector<Vector> verticesByBruteForce(const Game& game, Player player)
{
    const Rational value = solve(game).value;
    const int count = game.strategies(player);
    std::vector<Vector> bounds;
    for (int reply = 0; reply < game.strategies(opponent(player)); ++reply)
        bounds.emplace_back(game.payoffsOf(opponent(player), reply)).push_back(value);
    for (int k = 0; k < count; ++k)
        bounds.push_back(pureStrategy(count + 1, k));

    std::set<Vector> vertices;
    for (unsigned chosen = 0; chosen < 1U << bounds.size(); ++chosen) {
        if (std::popcount(chosen) != count - 1)
            continue;
        std::vector<Vector> equations{Vector(count + 1, 1)};
        for (std::size_t k = 0; k < bounds.size(); ++k) {
            if ((chosen >> k & 1U) != 0)
                equations.push_back(bounds[k]);
        }
        const Vector point = solveSquare(equations);
        if (!point.empty() && isDistribution(point) && guarantee(game, player, point) == value)
            vertices.insert(point);
    }
    return {vertices.rbegin(), vertices.rend()};
}

/// B's optimal vertices pair any of the first `half` columns with any of the others.
Game pairingGame(int half)
{
    Vector row(half, 1);
    row.insert(row.end(), half, -1);
    return Game({row, negated(row)});
}

} // namespace

class OptimalSetsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce()
    {
        Dice dice(8);
        int ambiguous = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const Game game = randomGame(dice, 1 + trial % 4, 1 + trial % 5, trial % 3 == 0 ? 2 : 1);
            for (const Player player : bothPlayers) {
                const OptimalSet set = listOptimalStrategies(game, player);
                QVERIFY(set.isComplete);
                QVERIFY2(set.vertices == verticesByBruteForce(game, player), qPrintable(spelled(game)));
                ambiguous += set.vertices.size() > 1 ? 1 : 0;
            }
        }
        QVERIFY(ambiguous > 500);
    }

    void stopsAtTheCap()
    {
        const OptimalSet below = listOptimalStrategies(pairingGame(10), Player::B);
        QVERIFY(below.isComplete);
        QCOMPARE(std::ssize(below.vertices), 100);

        std::vector<double> shares;
        const OptimalSet above =
            listOptimalStrategies(pairingGame(32), Player::B, {{}, [&](double share) { shares.push_back(share); }});
        QVERIFY(!above.isComplete);
        QCOMPARE(std::ssize(above.vertices), OptimalSet::mostVertices);
        QVERIFY(shares.size() > 1 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
    }

    void cancelsMidway()
    {
        std::stop_source source;
        const Watch watch{source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)listOptimalStrategies(pairingGame(10), Player::B, watch));
    }
};

MAXIMIN_TEST(OptimalSetsTest)
#include "OptimalSetsTest.moc"
