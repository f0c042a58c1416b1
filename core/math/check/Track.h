#pragma once

#include "core/math/Watch.h"
#include "core/math/check/WrittenTable.h"

namespace maximin {

/// How a figure comes about.
struct Derivation {
    Rational result;
    /// The previous sum and the payoff; the best sum and the step; the least B sum and the greatest A sum; or two
    /// bounds, the upper first for a gap. A choice has only the best sum.
    Rational first;
    Rational second;
};

/// The state of one calculation by the Brown–Robinson method: the right one, or a student's.
struct Track {
    explicit Track(const Game& game) : sums{Vector(game.rows()), Vector(game.columns())} {}

    StepCount step = 0;
    PerPlayer<Vector> sums;
    PerPlayer<int> move;
    PerPlayer<Rational> bound; ///< A's sums give the upper one
    PerPlayer<std::optional<Rational>> bestBound;

    [[nodiscard]] const Rational& bestSum(Player player) const;
    [[nodiscard]] bool allows(Player player, int strategy) const { return sums[player][strategy] == bestSum(player); }
    [[nodiscard]] std::vector<int> replies(Player player) const { return placesOf(sums[player], bestSum(player)); }

    /// Adds what the opponent's move gives each of the player's strategies.
    void addUp(const Game& game, Player player);
    void setBound(Player player, const Rational& value);
    /// Sets both from the sums.
    void workOutBounds();
    /// For one of `averageKinds`.
    [[nodiscard]] Derivation average(Quantity::Kind kind) const;
};

/// What a player's sum for `strategy` gains when the opponent plays `move`.
[[nodiscard]] inline const Rational& payoffAgainst(const Game& game, Player player, int strategy, int move)
{
    return player == Player::A ? game.at(strategy, move) : game.at(move, strategy);
}

/// Every state that right play from `from` can have at a later step. Nothing if ties make them too many to follow.
[[nodiscard]] std::vector<Track> statesAt(StepCount step, const Game& game, Scheme scheme, const Track& from,
                                          const Watch& watch);

} // namespace maximin
