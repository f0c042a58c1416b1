#include "core/math/marking/WrittenTable.h"

namespace maximin {

std::vector<Quantity> quantitiesOf(TableLayout layout, const Game& game)
{
    using enum Quantity::Kind;
    std::vector<Quantity> columns{{Step}, {Choice, Player::A}};
    const auto addSums = [&](Player player) {
        for (int k = 0; k < game.strategies(player); ++k)
            columns.push_back({Sum, player, k});
    };
    if (layout != TableLayout::WithError)
        addSums(Player::B);
    columns.push_back({Choice, Player::B});
    addSums(Player::A);
    if (layout == TableLayout::WithError) {
        addSums(Player::B);
        columns.insert(columns.end(), {{Upper}, {Lower}, {Error}});
        return columns;
    }
    if (layout == TableLayout::WithBounds)
        columns.insert(columns.end(), {{Lower}, {Upper}});
    columns.push_back({Estimate});
    return columns;
}

} // namespace maximin
