#include "core/math/Game.h"

#include <algorithm>
#include <numeric>

namespace maximin {

Game::Game() : Game({Vector(1)}) {}

Game::Game(std::vector<Vector> rows)
{
    rows_.reserve(rows.size());
    for (Vector& row : rows)
        rows_.push_back(std::make_shared<const Vector>(std::move(row)));
}

Vector Game::column(int index) const
{
    Vector payoffs;
    payoffs.reserve(rows_.size());
    for (const auto& row : rows_)
        payoffs.push_back((*row)[index]);
    return payoffs;
}

Vector Game::payoffsOf(Player player, int strategy) const
{
    return player == Player::A ? row(strategy) : column(strategy);
}

Rational Game::leastPayoff() const
{
    Rational result = at(0, 0);
    for (const auto& row : rows_)
        result = std::min(result, least(*row));
    return result;
}

Game Game::fromOtherSide() const
{
    std::vector<Vector> turned;
    turned.reserve(columns());
    for (int j = 0; j < columns(); ++j)
        turned.push_back(negated(column(j)));
    return Game(std::move(turned));
}

Game Game::restrictedTo(const Subgame& kept) const
{
    std::vector<Vector> part;
    for (const int i : kept.a) {
        Vector& payoffs = part.emplace_back();
        payoffs.reserve(kept.b.size());
        for (const int j : kept.b)
            payoffs.push_back(at(i, j));
    }
    return Game(std::move(part));
}

Subgame Game::whole() const
{
    Subgame all;
    for (const Player player : bothPlayers) {
        all[player].resize(strategies(player));
        std::iota(all[player].begin(), all[player].end(), 0);
    }
    return all;
}

Game Game::shiftedBy(const Rational& shift) const
{
    std::vector<Vector> shifted;
    for (const auto& row : rows_) {
        for (Rational& payoff : shifted.emplace_back(*row))
            payoff += shift;
    }
    return Game(std::move(shifted));
}

void Game::setRow(int index, Vector payoffs)
{
    rows_[index] = std::make_shared<const Vector>(std::move(payoffs));
}

bool Game::operator==(const Game& other) const
{
    return std::ranges::equal(rows_, other.rows_,
                              [](const auto& left, const auto& right) { return left == right || *left == *right; });
}

WholeGame scaleToWhole(const Game& game)
{
    WholeGame whole{game.rows(), game.columns(), 1, {}};
    for (int i = 0; i < game.rows(); ++i)
        whole.scale = lcm(whole.scale, commonDenominator(game.row(i)));
    whole.payoffs.reserve(game.cellCount());
    for (int i = 0; i < game.rows(); ++i) {
        for (const Rational& payoff : game.row(i)) {
            if (whole.scale == 1)
                whole.payoffs.push_back(payoff.numerator());
            else
                whole.payoffs.emplace_back(whole.scale / payoff.denominator() * payoff.numerator());
        }
    }
    return whole;
}

} // namespace maximin
