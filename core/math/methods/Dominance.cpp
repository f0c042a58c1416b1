#include "core/math/methods/Dominance.h"

#include "core/math/Solver.h"

#include <algorithm>

namespace maximin {

namespace {

using Reason = Strike::Reason;

/// How `better` beats `worse` on the opponent's kept strategies, if it does.
std::optional<Reason> compare(const Vector& better, const Vector& worse, const std::vector<int>& replies)
{
    bool everGreater = false;
    bool everEqual = false;
    for (const int reply : replies) {
        const auto order = better[reply] <=> worse[reply];
        if (std::is_lt(order))
            return std::nullopt;
        (std::is_gt(order) ? everGreater : everEqual) = true;
    }
    return !everGreater ? Reason::Duplicate : everEqual ? Reason::Weak : Reason::Strict;
}

class Reducer {
public:
    Reducer(const Game& game, const Watch& watch)
        : sides_{game, game.fromOtherSide()}, watch_(watch), kept_(game.whole())
    {
    }

    Reduction reduce(Mixtures mixtures)
    {
        std::vector<Strike> strikes;
        while (auto strike = nextStrike(mixtures)) {
            std::erase(kept_[strike->player], strike->struck);
            strikes.push_back(std::move(*strike));
        }
        return {std::move(strikes), kept_};
    }

private:
    std::optional<Strike> nextStrike(Mixtures mixtures) const
    {
        std::optional<Strike> found;
        for (const Player player : bothPlayers)
            findPure(player, found);
        for (const Player player : bothPlayers) {
            if (!found && mixtures == Mixtures::Try)
                found = findMixed(player);
        }
        return found;
    }

    /// Keeps in `found` the strike whose reason comes first.
    void findPure(Player player, std::optional<Strike>& found) const
    {
        const Game& side = sides_[player];
        for (const int worse : kept_[player]) {
            watch_.check();
            for (const int better : kept_[player]) {
                const auto reason = compare(side.row(better), side.row(worse), kept_[opponent(player)]);
                // Of two duplicates the later one goes.
                if (!reason || (reason == Reason::Duplicate && better >= worse) || (found && found->reason <= reason))
                    continue;
                found = Strike{player, worse, *reason, pureStrategy(side.rows(), better), reason != Reason::Strict};
            }
        }
    }

    /// A mixture of the others beats a strategy just when the game of their differences from it is worth 0 or more.
    std::optional<Strike> findMixed(Player player) const
    {
        const Game& side = sides_[player];
        for (const int worse : kept_[player]) {
            std::vector<int> others = kept_[player];
            std::erase(others, worse);
            if (others.size() < 2)
                break;
            std::vector<Vector> margins;
            for (const int other : others) {
                Vector& row = margins.emplace_back();
                for (const int reply : kept_[opponent(player)])
                    row.push_back(side.at(other, reply) - side.at(worse, reply));
            }
            const Solution best = solve(Game(std::move(margins)), watch_.silent());
            if (best.value >= 0)
                return Strike{player, worse, Reason::Mixture, spreadOver(side.rows(), others, best.strategy.a),
                              best.value == 0};
        }
        return std::nullopt;
    }

    PerPlayer<Game> sides_;
    const Watch& watch_;
    Subgame kept_;
};

} // namespace

Reduction reduceByDominance(const Game& game, Mixtures mixtures, const Watch& watch)
{
    return Reducer(game, watch).reduce(mixtures);
}

std::optional<Subgame> findDrawable(const Game& game, const Watch& watch)
{
    const auto hasTwo = [](const Subgame& part) { return part.a.size() == 2 || part.b.size() == 2; };
    const Subgame kept = hasTwo(game.whole()) ? game.whole() : reduceByDominance(game, Mixtures::Ignore, watch).kept;
    return hasTwo(kept) ? std::optional(kept) : std::nullopt;
}

} // namespace maximin
