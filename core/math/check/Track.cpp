#include "core/math/check/Track.h"

#include <algorithm>
#include <set>
#include <utility>

namespace maximin {

namespace {

std::vector<Track> successorsOf(const Game& game, Scheme scheme, const Track& from)
{
    std::vector<Track> successors;
    const auto [first, second] = moversOf(scheme);
    for (const int move : from.replies(first)) {
        Track half = from;
        ++half.step;
        half.move[first] = move;
        half.addUp(game, second);
        for (const int reply : (movesSecond(scheme, second) ? half : from).replies(second)) {
            Track& next = successors.emplace_back(half);
            next.move[second] = reply;
            next.addUp(game, first);
            next.workOutBounds();
        }
    }
    return successors;
}

} // namespace

const Rational& Track::bestSum(Player player) const
{
    return player == Player::A ? *std::ranges::max_element(sums.a) : *std::ranges::min_element(sums.b);
}

void Track::addUp(const Game& game, Player player)
{
    for (int k = 0; k < game.strategies(player); ++k)
        sums[player][k] += payoffAgainst(game, player, k, move[opponent(player)]);
}

void Track::setBound(Player player, const Rational& value)
{
    bound[player] = value;
    std::optional<Rational>& best = bestBound[player];
    if (!best || (player == Player::A ? value < *best : value > *best))
        best = value;
}

void Track::workOutBounds()
{
    for (const Player player : bothPlayers)
        setBound(player, bestSum(player) / step);
}

Derivation Track::average(Quantity::Kind kind) const
{
    using enum Quantity::Kind;
    switch (kind) {
    case Lower:
        return {bestSum(Player::B) / step, bestSum(Player::B), step};
    case Upper:
        return {bestSum(Player::A) / step, bestSum(Player::A), step};
    case BestLower:
        return {*bestBound.b};
    case BestUpper:
        return {*bestBound.a};
    case Estimate:
        return {(bestSum(Player::B) + bestSum(Player::A)) / (2 * step), bestSum(Player::B), bestSum(Player::A)};
    case BestEstimate:
        return {(*bestBound.b + *bestBound.a) / 2, *bestBound.b, *bestBound.a};
    case Gap:
        return {bound.a - bound.b, bound.a, bound.b};
    default:
        return {*bestBound.a - *bestBound.b, *bestBound.a, *bestBound.b};
    }
}

std::vector<Track> statesAt(StepCount step, const Game& game, Scheme scheme, const Track& from, const Watch& watch)
{
    std::int64_t sumsLeft = 200'000;
    std::vector<Track> states{from};
    const std::int64_t width = game.rows() + game.columns();
    while (states.front().step < step) {
        watch.check();
        std::set<std::tuple<Vector, Vector, Rational, Rational>> seen;
        for (const Track& state : std::exchange(states, {})) {
            sumsLeft -= width * std::ssize(state.replies(Player::A)) * std::ssize(state.replies(Player::B));
            if (sumsLeft < width * (step - state.step))
                return {};
            for (Track& next : successorsOf(game, scheme, state)) {
                if (seen.emplace(next.sums.a, next.sums.b, *next.bestBound.a, *next.bestBound.b).second)
                    states.push_back(std::move(next));
            }
        }
    }
    return states;
}

} // namespace maximin
