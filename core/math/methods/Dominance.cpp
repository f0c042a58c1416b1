#include "core/math/methods/Dominance.h"

#include "core/math/PureAnalysis.h"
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
    Reducer(PerPlayer<Game> sides, Subgame kept, const Watch& watch)
        : sides_(std::move(sides)), watch_(watch), kept_(std::move(kept))
    {
    }

    BestReplies keepBestReplies()
    {
        BestReplies found;
        while (auto strike = findNeverBest(found.occasions)) {
            std::erase(kept_[strike->player], strike->struck);
            found.reduction.strikes.push_back(std::move(*strike));
        }
        found.reduction.kept = kept_;
        return found;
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

    /// Solves the game of the other strategies' differences from `worse`. A mixture of them beats it just when that is
    /// worth 0 or more, and it is a best reply to the columns' optimal mixture just when that is worth 0 or less.
    Solution compareWithOthers(Player player, int worse) const
    {
        const Game& side = sides_[player];
        const std::vector<int>& replies = kept_[opponent(player)];
        std::vector<int> others = kept_[player];
        std::erase(others, worse);
        if (others.empty())
            return {0, {{}, pureStrategy(side.columns(), replies.front())}};
        std::vector<Vector> margins;
        for (const int other : others) {
            Vector& row = margins.emplace_back();
            for (const int reply : replies)
                row.push_back(side.at(other, reply) - side.at(worse, reply));
        }
        const Solution best = solve(Game(std::move(margins)), watch_.silent());
        return {
            best.value,
            {spreadOver(side.rows(), others, best.strategy.a), spreadOver(side.columns(), replies, best.strategy.b)}};
    }

    std::optional<Strike> findMixed(Player player) const
    {
        if (kept_[player].size() <= 2)
            return std::nullopt;
        for (const int worse : kept_[player]) {
            if (const Solution best = compareWithOthers(player, worse); best.value >= 0)
                return Strike{player, worse, Reason::Mixture, best.strategy.a, best.value == 0};
        }
        return std::nullopt;
    }

    /// If there is none, `occasions` proves it.
    std::optional<Strike> findNeverBest(PerPlayer<std::vector<Vector>>& occasions) const
    {
        for (const Player player : bothPlayers) {
            occasions[player].clear();
            for (const int worse : kept_[player]) {
                const Solution best = compareWithOthers(player, worse);
                if (best.value > 0)
                    return Strike{player, worse,
                                  activeStrategies(best.strategy.a).size() > 1 ? Reason::Mixture : Reason::Strict,
                                  best.strategy.a};
                occasions[player].push_back(best.strategy.b);
            }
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
    return reduceByDominance(game, game.whole(), mixtures, watch);
}

Reduction reduceByDominance(const Game& game, const Subgame& kept, Mixtures mixtures, const Watch& watch)
{
    return Reducer({game, game.fromOtherSide()}, kept, watch).reduce(mixtures);
}

Reduction reduceByDominance(const PerPlayer<Game>& sides, const Watch& watch)
{
    return Reducer(sides, sides.a.whole(), watch).reduce(Mixtures::Ignore);
}

BestReplies keepBestReplies(const Game& game, const Subgame& kept, const Watch& watch)
{
    return Reducer({game, game.fromOtherSide()}, kept, watch).keepBestReplies();
}

bool hasDominantRow(const Game& game)
{
    const Vector maxima = analyzePure(game).columnMaxima;
    return std::ranges::any_of(game.whole().a, [&](int row) { return game.row(row) == maxima; });
}

std::optional<Subgame> findDrawable(const Game& game, const Watch& watch)
{
    const auto hasTwo = [](const Subgame& part) { return part.a.size() == 2 || part.b.size() == 2; };
    const Subgame kept = hasTwo(game.whole()) ? game.whole() : reduceByDominance(game, Mixtures::Ignore, watch).kept;
    return hasTwo(kept) ? std::optional(kept) : std::nullopt;
}

} // namespace maximin
