#pragma once

#include "core/math/iterations/Board.h"
#include "core/math/iterations/Period.h"

// While the choices repeat, every sum grows linearly, and so does the lead of each choice over each rival. One
// division per rival then tells how long they go on repeating.

namespace maximin::play {

/// Whether `chosen` must be strictly ahead of `rival` to be picked after `previous`.
[[nodiscard]] constexpr bool mustLead(TieRule rule, int chosen, int previous, int rival)
{
    switch (rule) {
    case TieRule::First:
        return rival < chosen;
    case TieRule::Last:
        return rival > chosen;
    case TieRule::Keep:
        return chosen != previous && (rival < chosen || rival == previous);
    case TieRule::Switch:
        return chosen == previous ? rival != chosen : rival < chosen && rival != previous;
    case TieRule::Random:
        break;
    }
    return rival != chosen;
}

/// For how many x = 0, 1, 2…, up to `limit`, the rule is sure to pick `chosen` from `sumOf(k) + x · growth[k]`.
template <typename Int, typename SumOf>
[[nodiscard]] StepCount timesPicked(TieRule rule, int chosen, int previous, int size, SumOf sumOf, const Int* growth,
                                    StepCount limit)
{
    const Int& own = sumOf(chosen);
    const Int ownGrowth = growth[chosen];
    Int last = fromCount<Int>(limit - 1);
    for (int rival = 0; rival < size; ++rival) {
        Int spare = own - sumOf(rival);
        const Int loss = growth[rival] - ownGrowth;
        // Most rivals stay strictly behind to the end, and cost neither the tie rule nor a division.
        if (spare > 0 && spare > loss * last) [[likely]]
            continue;
        if (mustLead(rule, chosen, previous, rival))
            --spare;
        if (spare < 0)
            return 0;
        if (spare < loss * last)
            last = usesSimd<Int> ? fromCount<Int>(asCount<Int>(spare / loss)) : spare / loss;
    }
    return asCount(last) + 1;
}

/// In how many of the next steps, up to `limit`, the player repeats its choice if the opponent does.
template <typename Int>
[[nodiscard]] StepCount choicesRepeated(const Board<Int>& board, Player player, StepCount limit)
{
    const Side<Int>& side = board.sides[player];
    const Int* growth = side.gainsAgainst(board.sides[opponent(player)].choice);
    const Int* sums = side.sums.data();
    const auto timesFrom = [&](auto sumOf, StepCount most) {
        return timesPicked(board.settings().ties, side.choice, side.choice, side.size(), sumOf, growth, most);
    };
    // The second looks one move further. Counting from the sums at hand is quicker, and right unless they hold a tie.
    const StepCount ahead = board.isSecond(player) ? 1 : 0;
    if (const StepCount times = timesFrom([sums](int k) -> const Int& { return sums[k]; }, limit + ahead);
        times >= ahead)
        return times - ahead;
    return timesFrom([=](int k) -> Int { return sums[k] + growth[k]; }, limit);
}

/// How many of the next steps, up to `limit`, repeat the choices of the latest one.
template <typename Int>
[[nodiscard]] StepCount stepsRepeated(const Board<Int>& board, StepCount limit)
{
    limit = choicesRepeated(board, Player::A, limit);
    return limit == 0 ? 0 : choicesRepeated(board, Player::B, limit);
}

/// What one repeat of some streaks adds.
template <typename Int>
struct StreakCycle {
    StreakCycle(const Board<Int>& board, std::span<const Streak> played) : streaks(played)
    {
        for (const Player player : bothPlayers) {
            growth[player].resize(board.sides[player].sums.size());
            counts[player].resize(board.sides[player].size());
        }
        for (const Streak& streak : streaks) {
            steps += streak.length;
            for (const Player player : bothPlayers)
                counts[player][streak.choice[player]] += streak.length;
        }
        for (const Player player : bothPlayers) {
            const auto& faced = counts[opponent(player)];
            for (int k = 0; k < std::ssize(faced); ++k) {
                if (faced[k] > 0)
                    addTimes(growth[player], board.sides[player].gainsAgainst(k), faced[k]);
            }
        }
    }

    /// How many more times it is sure to be played from the board's position, within `room` steps.
    [[nodiscard]] StepCount repeatsFrom(const Board<Int>& board, StepCount room) const
    {
        StepCount repeats = room / steps;
        for (const Player player : bothPlayers) {
            const Side<Int>& side = board.sides[player];
            const StepCount ahead = board.isSecond(player) ? 1 : 0;
            std::vector<Int> sums = side.sums;
            int previous = side.choice;
            for (const Streak& streak : streaks) {
                const int chosen = streak.choice[player];
                const Int* gain = side.gainsAgainst(streak.choice[opponent(player)]);
                // The first step of a streak follows another choice; between the second and the last, leads are linear.
                for (const StepCount place : {StepCount{0}, StepCount{1}, streak.length - 1}) {
                    if (repeats == 0 || place >= streak.length)
                        break;
                    const Int times = fromCount<Int>(place + ahead);
                    repeats = timesPicked(
                        board.settings().ties, chosen, place == 0 ? previous : chosen, side.size(),
                        [&](int k) -> Int { return sums[k] + gain[k] * times; }, growth[player].data(), repeats);
                }
                if (repeats == 0)
                    return 0;
                addTimes(sums, gain, streak.length);
                previous = chosen;
            }
        }
        return repeats;
    }

    void repeatOn(Board<Int>& board, StepCount times) const
    {
        board.step += times * steps;
        for (const Player player : bothPlayers) {
            Side<Int>& side = board.sides[player];
            addTimes(side.sums, growth[player].data(), times);
            side.findTop();
            for (int k = 0; k < side.size(); ++k)
                side.counts[k] += times * counts[player][k];
        }
    }

    std::span<const Streak> streaks;
    StepCount steps = 0;
    PerPlayer<std::vector<Int>> growth;
    PerPlayer<std::vector<StepCount>> counts;
};

} // namespace maximin::play
