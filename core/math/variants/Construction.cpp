#include "core/math/variants/Construction.h"

#include "core/math/PureAnalysis.h"
#include "core/math/Solver.h"

#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

/// What one player's added strategies must meet, as that player sees the game.
struct BuiltSide {
    int strategies = 0;
    int leastEntry = 0;
    int greatestEntry = 0;
    Rational value;
    Vector reply; ///< The opponent's optimal mixture of the kernel's strategies, which come first
    bool mayTie = false;
    bool dominated = false; ///< By a strategy of the kernel

    [[nodiscard]] bool isIdle(const Rational& payoff) const { return payoff < value || (mayTie && payoff == value); }
};

BuiltSide sideOf(Player player, const VariantRequest& request, const Solution& solution)
{
    const bool isA = player == Player::A;
    return {isA ? request.rows : request.columns,
            isA ? request.leastEntry : -request.greatestEntry,
            isA ? request.greatestEntry : -request.leastEntry,
            isA ? solution.value : -solution.value,
            solution.strategy[opponent(player)],
            !request.uniqueOptima};
}

Vector drawIdleRow(const Game& game, const BuiltSide& side, Dice& dice)
{
    const int kernelSize = static_cast<int>(side.reply.size());
    const Vector ceiling =
        side.dominated ? game.row(dice.between(0, kernelSize - 1)) : Vector(game.columns(), side.greatestEntry);
    const auto upTo = [&](const Rational& top) {
        return dice.between(side.leastEntry, std::max(side.leastEntry, static_cast<int>(toInt128(top.numerator()))));
    };
    Vector row;
    for (const Rational& top : ceiling)
        row.emplace_back(upTo(top));
    for (int column = dice.between(0, kernelSize - 1);
         !side.isIdle(std::inner_product(side.reply.begin(), side.reply.end(), row.begin(), Rational()));
         column = (column + 1) % kernelSize) {
        row[column] = upTo(row[column] - 1);
    }
    return row;
}

Game withIdleRows(const Game& game, const BuiltSide& side, Dice& dice)
{
    std::vector<Vector> rows;
    rows.reserve(side.strategies);
    for (int row = 0; row < side.strategies; ++row)
        rows.push_back(row < game.rows() ? game.row(row) : drawIdleRow(game, side, dice));
    return Game(std::move(rows));
}

Game drawKernel(const VariantRequest& request, int size, Dice& dice)
{
    std::vector<Vector> rows(size, Vector(size));
    for (Vector& row : rows) {
        for (Rational& entry : row)
            entry = dice.between(request.leastEntry, request.greatestEntry);
    }
    return Game(std::move(rows));
}

/// Not std::shuffle, whose outcome differs between standard libraries.
Game shuffled(const Game& game, Dice& dice)
{
    Subgame order = game.whole();
    for (const Player player : bothPlayers) {
        for (int place = game.strategies(player) - 1; place > 0; --place)
            std::swap(order[player][place], order[player][dice.between(0, place)]);
    }
    return game.restrictedTo(order);
}

} // namespace

std::optional<Game> constructGame(const VariantRequest& request, int kernelSize, Dice& dice)
{
    Game game = drawKernel(request, kernelSize, dice);
    if (kernelSize > 1 && analyzePure(game).hasSaddlePoint())
        return std::nullopt;
    const Solution solution = solve(game);
    if (solution.value.denominator() > request.greatestDenominator)
        return std::nullopt;

    // The player with fewer strategies comes last, so that dominance holds against all of the opponent's.
    const Player last = request.rows <= request.columns ? Player::A : Player::B;
    for (const Player player : {opponent(last), last}) {
        BuiltSide side = sideOf(player, request, solution);
        if (std::ssize(activeStrategies(side.reply)) < kernelSize || !side.isIdle(side.leastEntry))
            return std::nullopt;
        side.dominated = request.kind == VariantKind::Graphical && player == last;
        game = withIdleRows(game.seenBy(player), side, dice).seenBy(player);
    }
    return shuffled(game, dice);
}

} // namespace maximin
