#pragma once

#include "core/math/Dice.h"
#include "core/math/iterations/IterationStep.h"
#include "core/math/iterations/Simd.h"

namespace maximin::play {

template <typename Int>
constexpr bool usesSimd = std::is_same_v<Int, double>;

template <typename Int>
[[nodiscard]] Int fromInteger(const Integer& number)
{
    if constexpr (std::is_same_v<Int, Integer>)
        return number;
    else
        return static_cast<Int>(toInt128(number));
}

template <typename Int>
[[nodiscard]] Integer asInteger(const Int& number)
{
    if constexpr (std::is_same_v<Int, Integer>)
        return number;
    else
        return toInteger(static_cast<Int128>(number));
}

template <typename Int>
[[nodiscard]] Int fromCount(StepCount count)
{
    if constexpr (std::is_same_v<Int, Integer>)
        return toInteger(count);
    else
        return static_cast<Int>(count);
}

template <typename Int>
[[nodiscard]] StepCount asCount(const Int& number)
{
    if constexpr (std::is_same_v<Int, Integer>)
        return static_cast<StepCount>(toInt128(number));
    else
        return static_cast<StepCount>(number);
}

template <typename Int>
void addTimes(std::vector<Int>& sums, const Int* gain, StepCount times)
{
    const Int factor = fromCount<Int>(times);
    for (Int& total : sums)
        total += *gain++ * factor;
}

/// Whether first / firstStep < second / secondStep.
template <typename Int>
[[nodiscard]] bool averageIsLess(const Int& first, StepCount firstStep, const Int& second, StepCount secondStep)
{
    if constexpr (std::is_same_v<Int, Integer>)
        return first * toInteger(secondStep) < second * toInteger(firstStep);
    else
        return static_cast<Int128>(first) * secondStep < static_cast<Int128>(second) * firstStep;
}

/// One player's half of fictitious play. B's payoffs are negated, so that both sides look for the greatest sum.
template <typename Int>
struct Side {
    /// What each own strategy wins against the opponent's strategy k stands at k × sums.size() onwards.
    std::shared_ptr<const std::vector<Int>> gains;
    std::vector<Int> sums; ///< One per strategy, and then any idle lanes
    std::vector<StepCount> counts;
    Int top{};       ///< The greatest of the sums
    int leader = 0;  ///< The first strategy with that sum
    int choice = -1; ///< In the latest step
    Int bestSum{};   ///< With `bestStep`, the least that top / step has been
    StepCount bestStep = 0;

    [[nodiscard]] int size() const { return static_cast<int>(counts.size()); }
    [[nodiscard]] const Int* gainsAgainst(int opponents) const { return gains->data() + opponents * sums.size(); }

    void clearSums()
    {
        sums.assign(size(), top = 0);
        leader = 0;
        if constexpr (usesSimd<Int>)
            sums.resize((size() + simd::width - 1) / simd::width * simd::width, simd::idleSum);
    }

    void face(int opponents)
    {
        if constexpr (usesSimd<Int>)
            face(opponents, 1);
        else
            addAndFindTop([gain = gainsAgainst(opponents)](int k) -> const Int& { return gain[k]; });
    }

    void face(int opponents, StepCount times)
    {
        const Int* gain = gainsAgainst(opponents);
        if constexpr (usesSimd<Int>) {
            leader = simd::addAndFindLeader(sums.data(), gain, fromCount<Int>(times), size());
            top = sums[leader];
        } else {
            addAndFindTop([gain, factor = fromCount<Int>(times)](int k) -> Int { return gain[k] * factor; });
        }
    }

    void findTop()
    {
        addAndFindTop([](int) { return 0; });
    }

    /// One pass does both, since a long run spends most of its time here.
    template <typename Gain>
    void addAndFindTop(Gain gain)
    {
        Int* total = sums.data();
        Int greatest = total[0] += gain(0);
        int first = 0;
        for (int k = 1, count = size(); k < count; ++k) {
            const Int sum = total[k] += gain(k);
            first = greatest < sum ? k : first;
            greatest = greatest < sum ? sum : greatest;
        }
        top = greatest;
        leader = first;
    }

    /// `luck` is called only for a random tie.
    template <typename Luck>
    [[nodiscard]] int bestReply(TieRule rule, Luck luck) const
    {
        const auto tiedFrom = [this](int from) {
            return static_cast<int>(std::find(sums.begin() + from, sums.end(), top) - sums.begin());
        };
        switch (rule) {
        case TieRule::First:
            break;
        case TieRule::Last:
            return static_cast<int>(sums.rend() - std::find(sums.rbegin(), sums.rend(), top)) - 1;
        case TieRule::Keep:
            return choice >= 0 && sums[choice] == top ? choice : leader;
        case TieRule::Switch: {
            const int other = leader == choice ? tiedFrom(leader + 1) : leader;
            return other < size() ? other : leader;
        }
        case TieRule::Random: {
            const std::uint64_t tied = std::count(sums.begin() + leader, sums.end(), top);
            int picked = leader;
            for (std::uint64_t passed = tied > 1 ? luck() % tied : 0; passed > 0; --passed)
                picked = tiedFrom(picked + 1);
            return picked;
        }
        }
        return leader;
    }

    /// `sum` is the greatest of the sums at `step`.
    void noteBound(const Int& sum, StepCount step)
    {
        if (bestStep == 0 || averageIsLess(sum, step, bestSum, bestStep)) {
            bestSum = sum;
            bestStep = step;
        }
    }
};

} // namespace maximin::play
