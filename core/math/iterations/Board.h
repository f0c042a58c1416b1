#pragma once

#include "core/math/iterations/Engine.h"
#include "core/math/iterations/Side.h"

#include <cmath>
#include <span>

namespace maximin::play {

/// The state of fictitious play and its rule for one step.
template <typename Int>
class Board {
public:
    Board(const WholeGame& game, const IterationSettings& settings, PerPlayer<int> opening)
        : rules_(std::make_shared<const Rules>(Rules{settings, opening, game.scale, game.scale.get_d()})),
          lastOwnMove_(settings.ownMoves.empty() ? 0 : settings.ownMoves.rbegin()->first)
    {
        for (const Player player : bothPlayers) {
            Side<Int>& side = sides[player];
            const bool isA = player == Player::A;
            side.counts.resize(isA ? game.rows : game.columns);
            side.clearSums();
            std::vector<Int> gains(side.sums.size() * (isA ? game.columns : game.rows));
            for (int i = 0; i < game.rows; ++i) {
                for (int j = 0; j < game.columns; ++j) {
                    const Int payoff = fromInteger<Int>(game.at(i, j));
                    gains[isA ? j * side.sums.size() + i : i * side.sums.size() + j] = isA ? payoff : Int(-payoff);
                }
            }
            side.gains = std::make_shared<const std::vector<Int>>(std::move(gains));
        }
    }

    PerPlayer<Side<Int>> sides;
    StepCount step = 0;

    [[nodiscard]] const IterationSettings& settings() const { return rules_->settings; }
    [[nodiscard]] bool isSecond(Player player) const { return movesSecond(settings().scheme, player); }

    /// What `player` picks in step `number` on seeing the present sums.
    [[nodiscard]] int choose(Player player, StepCount number) const
    {
        if (number <= lastOwnMove_) {
            if (const auto own = settings().ownMove(number, player))
                return *own;
        }
        if (number == 1 && !isSecond(player))
            return rules_->opening[player];
        return sides[player].bestReply(settings().ties,
                                       [&] { return roll(settings().seed, number, player == Player::A ? 0 : 1); });
    }

    void playStep()
    {
        ++step;
        int row = isSecond(Player::A) ? 0 : choose(Player::A, step);
        int column = isSecond(Player::B) ? 0 : choose(Player::B, step);
        if (isSecond(Player::A)) {
            sides.a.face(column);
            row = choose(Player::A, step);
            sides.b.face(row);
        } else {
            sides.b.face(row);
            column = isSecond(Player::B) ? choose(Player::B, step) : column;
            sides.a.face(column);
        }
        ++sides.a.counts[sides.a.choice = row];
        ++sides.b.counts[sides.b.choice = column];
    }

    /// Plays the latest step's choices again.
    void repeatStep(StepCount times)
    {
        step += times;
        for (const Player player : bothPlayers) {
            sides[player].face(sides[opponent(player)].choice, times);
            sides[player].counts[sides[player].choice] += times;
        }
    }

    /// The first step from `number` on in which a move is given instead of being a best reply.
    [[nodiscard]] StepCount firstFixedStepFrom(StepCount number) const
    {
        if (number <= 1)
            return 1;
        return number > lastOwnMove_ ? std::numeric_limits<StepCount>::max()
                                     : settings().ownMoves.lower_bound(number)->first;
    }

    /// sum / steps in the game's own units.
    [[nodiscard]] Rational average(const Int& sum, StepCount steps) const
    {
        if (steps == 1 && rules_->scale == 1)
            return asInteger(sum);
        return {asInteger(sum), rules_->scale == 1 ? toInteger(steps) : Integer(rules_->scale * toInteger(steps))};
    }

    [[nodiscard]] double roughAverage(const Int& sum, StepCount steps) const
    {
        if constexpr (std::is_same_v<Int, Integer>) {
            // Sum and scale may each lie beyond the range of a double.
            long sumExponent = 0;
            long scaleExponent = 0;
            const double ratio = mpz_get_d_2exp(&sumExponent, sum.get_mpz_t()) /
                                 mpz_get_d_2exp(&scaleExponent, rules_->scale.get_mpz_t());
            return std::ldexp(ratio, static_cast<int>(sumExponent - scaleExponent)) / static_cast<double>(steps);
        } else {
            return static_cast<double>(sum) / (rules_->roughScale * static_cast<double>(steps));
        }
    }

    [[nodiscard]] IterationStep row() const
    {
        IterationStep row{step, {sides.a.choice, sides.b.choice}};
        for (const Player player : bothPlayers) {
            row.sums[player].reserve(sides[player].size());
            for (const Int& total : std::span(sides[player].sums).first(sides[player].size()))
                row.sums[player].push_back(average(player == Player::A ? total : Int(-total), 1));
            row.counts[player] = sides[player].counts;
            row.reply[player] = isSecond(player) ? row.choice[player] : choose(player, step + 1);
        }
        row.bestUpper = average(sides.a.bestSum, sides.a.bestStep);
        row.bestLower = average(Int(-sides.b.bestSum), sides.b.bestStep);
        return row;
    }

    [[nodiscard]] Checkpoint checkpoint() const
    {
        return {step,
                {sides.a.choice, sides.b.choice},
                {sides.a.counts, sides.b.counts},
                {asInteger(sides.a.bestSum), asInteger(sides.b.bestSum)},
                {sides.a.bestStep, sides.b.bestStep}};
    }

    void restore(const Checkpoint& saved)
    {
        step = saved.step;
        for (const Player player : bothPlayers) {
            Side<Int>& side = sides[player];
            side.choice = saved.choice[player];
            side.counts = saved.counts[player];
            side.bestSum = fromInteger<Int>(saved.bestSum[player]);
            side.bestStep = saved.bestStep[player];
            side.clearSums();
            const auto& faced = saved.counts[opponent(player)];
            for (int k = 0; k < std::ssize(faced); ++k) {
                if (faced[k] > 0)
                    side.face(k, faced[k]);
            }
        }
    }

private:
    struct Rules {
        IterationSettings settings;
        PerPlayer<int> opening;
        Integer scale;
        double roughScale;
    };

    std::shared_ptr<const Rules> rules_;
    StepCount lastOwnMove_;
};

} // namespace maximin::play
