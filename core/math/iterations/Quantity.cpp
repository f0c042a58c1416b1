#include "core/math/iterations/Quantity.h"

namespace maximin {

namespace {

/// One `Sum` stands for all the sums of its player.
std::vector<Quantity> outlineOf(TableLayout layout, Scheme scheme)
{
    using enum Quantity::Kind;
    using enum Player;
    const auto [first, second] = moversOf(scheme);
    switch (layout) {
    case TableLayout::Table10:
        break;
    case TableLayout::WithBounds:
        return {{Step}, {Choice, first}, {Sum, second}, {Choice, second}, {Sum, first}, {Lower}, {Upper}, {Estimate}};
    case TableLayout::WithError:
        return {{Step}, {Choice, A}, {Choice, B}, {Sum, A}, {Sum, B}, {Upper}, {Lower}, {Error}};
    }
    return {{Step}, {Choice, first}, {Sum, second}, {Choice, second}, {Sum, first}, {Estimate}};
}

} // namespace

std::vector<Quantity> quantitiesOf(TableLayout layout, const Game& game, Scheme scheme)
{
    std::vector<Quantity> columns;
    for (const Quantity& part : outlineOf(layout, scheme)) {
        const int count = part.kind == Quantity::Kind::Sum ? game.strategies(part.player) : 1;
        for (int k = 0; k < count; ++k)
            columns.push_back({part.kind, part.player, k});
    }
    return columns;
}

} // namespace maximin
