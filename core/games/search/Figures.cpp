#include "core/games/search/Figures.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace maximin {

namespace {

/// No further rows or columns are needed to tell what a block is.
constexpr int judgedLines = 60;

template <typename Test>
bool holdsEverywhere(const Game& game, Test test)
{
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j) {
            if (!test(i, j))
                return false;
        }
    }
    return true;
}

/// Whether `whole` has `part` at `corner` under one linear map. A small game meets that by chance, so away from the
/// first cell it may only change its sign.
bool holdsAt(const Game& whole, const Game& part, Cell corner, bool transposed)
{
    if ((transposed ? whole.columns() : whole.rows()) < corner.row + part.rows() ||
        (transposed ? whole.rows() : whole.columns()) < corner.column + part.columns())
        return false;
    const auto at = [&](int i, int j) {
        return transposed ? whole.at(corner.column + j, corner.row + i) : whole.at(corner.row + i, corner.column + j);
    };
    const bool mustBeExact = part.cellCount() < 9 && corner.row + corner.column > 0;
    std::optional<Rational> scale;
    return holdsEverywhere(part, [&](int i, int j) {
        const Rational from = part.at(i, j) - part.at(0, 0);
        const Rational to = at(i, j) - at(0, 0);
        if (!scale && from != 0)
            scale = to / from;
        return scale != Rational(0) && to == from * scale.value_or(0) &&
               (!mustBeExact || at(i, j) == part.at(i, j) || at(i, j) == -part.at(i, j));
    });
}

bool isRegretsOrInverse(const Game& later, const Game& game)
{
    if (later.rows() != game.rows() || later.columns() != game.columns() || game.rows() > judgedLines)
        return false;
    const auto isRegret = [&](int sign) {
        return holdsEverywhere(game, [&](int i, int j) {
            Rational regret = 0;
            for (int k = 0; k < game.rows(); ++k)
                regret = std::max(regret, (game.at(k, j) - game.at(i, j)) * sign);
            return later.at(i, j) == regret;
        });
    };
    const auto product = [&](int i, int j) {
        Rational sum = 0;
        for (int k = 0; k < game.rows(); ++k)
            sum += game.at(i, k) * later.at(k, j);
        return sum;
    };
    return isRegret(1) || isRegret(-1) || (game.rows() == game.columns() && holdsEverywhere(game, [&](int i, int j) {
                                               return product(i, j) == (i == j ? product(0, 0) : 0);
                                           }));
}

} // namespace

/// Tries each choice of columns; each row must then be one of the game's.
bool isSubgame(const Game& part, const Game& game, bool transposed)
{
    constexpr int mostColumns = 12;
    const int rows = transposed ? game.columns() : game.rows();
    const int columns = transposed ? game.rows() : game.columns();
    if (part.rows() > rows || part.columns() > columns || columns > mostColumns || rows > judgedLines)
        return false;
    std::vector<bool> kept(columns);
    std::fill_n(kept.begin(), part.columns(), true);
    do {
        int matched = 0;
        std::vector<bool> used(rows);
        for (int i = 0; i < rows && matched < part.rows(); ++i) {
            bool same = !used[i];
            for (int j = 0, k = 0; j < columns && same; ++j)
                same = !kept[j] || (transposed ? game.at(j, i) : game.at(i, j)) == part.at(matched, k++);
            if (same) {
                used[std::exchange(i, -1)] = true;
                ++matched;
            }
        }
        if (matched == part.rows())
            return true;
    } while (std::prev_permutation(kept.begin(), kept.end()));
    return false;
}

bool isDerived(const Game& later, const Game& game)
{
    for (int k = 0; k < 9; ++k) {
        if (holdsAt(later, game, {k / 3, k % 3}, false) || holdsAt(later, game, {k / 3, k % 3}, true))
            return true;
    }
    return isSubgame(later, game) || isSubgame(later, game, true) || isRegretsOrInverse(later, game);
}

bool isNearCopy(const Game& later, const Game& game)
{
    int slips = 0;
    return later.whole() == game.whole() && holdsEverywhere(game, [&](int i, int j) {
               return later.at(i, j) == game.at(i, j) || 9 * ++slips <= game.cellCount();
           });
}

bool countsSteps(const Game& figures)
{
    return figures.rows() >= 4 && figures.columns() >= 6 && figures.at(1, 1) != figures.at(0, 1) + 1 &&
           holdsEverywhere(figures, [&](int i, int j) { return j > 0 || figures.at(i, 0) == figures.at(0, 0) + i; });
}

bool accumulates(const Game& figures)
{
    const int rows = std::min(figures.rows(), judgedLines);
    int sums = 0;
    for (int j = 0; j < std::min(figures.columns(), judgedLines) && rows >= 8; ++j) {
        std::set<Rational> steps;
        for (int i = 1; i < rows; ++i)
            steps.insert(figures.at(i, j) - figures.at(i - 1, j));
        const Rational reach = figures.at(rows - 1, j) - figures.at(0, j);
        const Rational widest = std::max(*steps.rbegin(), -*steps.begin());
        const bool drifts = std::max(reach, -reach) > widest * 2;
        sums += drifts && steps.size() > 1 && 2 * std::ssize(steps) <= rows ? 1 : 0;
    }
    return sums >= 4 && figures.rows() != figures.columns();
}

bool holdsMixtures(const Game& figures)
{
    bool isMixed = false;
    Rational sum;
    const auto isShare = [&](int i, int j) {
        sum = (j == 0 ? 0 : sum) + figures.at(i, j);
        isMixed = isMixed || !figures.at(i, j).isInteger();
        return figures.at(i, j) >= 0 && (j + 1 < figures.columns() || (sum * 50 >= 49 && sum * 50 <= 51));
    };
    return holdsEverywhere(figures, isShare) && isMixed;
}

bool holdsDistribution(const Game& figures)
{
    Rational total = 0;
    const auto fits = [&](int i, int j) {
        total += i == 1 ? figures.at(i, j) : 0;
        return i == 0 ? figures.at(i, j).isInteger() : figures.at(i, j) > 0;
    };
    return figures.rows() == 2 && figures.columns() > 2 && holdsEverywhere(figures, fits) && total == 1;
}

bool holdsBasis(const Game& figures)
{
    std::set<int> rows;
    for (int j = 0; j < figures.columns() && figures.rows() <= judgedLines; ++j) {
        std::vector<int> filled;
        for (int i = 0; i < figures.rows(); ++i) {
            if (!figures.at(i, j).isZero())
                filled.push_back(i);
        }
        if (filled.size() == 1 && figures.at(filled.front(), j) == 1)
            rows.insert(filled.front());
    }
    return std::ssize(rows) >= std::max(2, figures.rows() - 1) && figures.columns() >= std::ssize(rows) + 3;
}

bool looksComputed(const Game& figures)
{
    return figures.rows() <= judgedLines && !holdsEverywhere(figures, [&](int i, int j) {
               return (figures.at(i, j) * 100).isInteger() || !(figures.at(i, j) * 1'000'000'000'000'000).isInteger();
           });
}

} // namespace maximin
