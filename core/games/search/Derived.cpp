#include "core/games/search/Derived.h"

#include <algorithm>
#include <optional>

namespace maximin {

namespace {

/// Whether the first rows and columns of `whole` are `part` under one linear map.
bool startsWith(const Game& whole, const Game& part, bool transposed)
{
    if ((transposed ? whole.columns() : whole.rows()) < part.rows() ||
        (transposed ? whole.rows() : whole.columns()) < part.columns())
        return false;
    std::optional<Rational> scale;
    for (int i = 0; i < part.rows(); ++i) {
        for (int j = 0; j < part.columns(); ++j) {
            const Rational from = part.at(i, j) - part.at(0, 0);
            const Rational to = (transposed ? whole.at(j, i) : whole.at(i, j)) - whole.at(0, 0);
            if (!scale && from != 0)
                scale = to / from;
            if (scale == Rational(0) || to != from * scale.value_or(0))
                return false;
        }
    }
    return true;
}

/// Tries each choice of columns; the rows can then be matched in order.
bool isSubgame(const Game& part, const Game& game)
{
    constexpr int mostColumns = 12;
    if (part.rows() > game.rows() || part.columns() > game.columns() || game.columns() > mostColumns)
        return false;
    std::vector<bool> kept(game.columns());
    std::fill_n(kept.begin(), part.columns(), true);
    do {
        int matched = 0;
        for (int i = 0; i < game.rows() && matched < part.rows(); ++i) {
            bool same = true;
            for (int j = 0, k = 0; j < game.columns() && same; ++j)
                same = !kept[j] || game.at(i, j) == part.at(matched, k++);
            matched += same ? 1 : 0;
        }
        if (matched == part.rows())
            return true;
    } while (std::prev_permutation(kept.begin(), kept.end()));
    return false;
}

} // namespace

bool isDerived(const Game& later, const Game& game)
{
    return startsWith(later, game, false) || startsWith(later, game, true) || isSubgame(later, game);
}

} // namespace maximin
