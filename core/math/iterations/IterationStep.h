#pragma once

#include "core/math/iterations/IterationSettings.h"

#include <algorithm>
#include <limits>

namespace maximin {

/// One row of the iteration table.
struct IterationStep {
    StepCount number = 0;
    PerPlayer<int> choice;  ///< i and j
    PerPlayer<Vector> sums; ///< The A sums and the B sums
    PerPlayer<int> reply;   ///< What each player picks on seeing these sums, in this step or the next
    PerPlayer<std::vector<StepCount>> counts;
    Rational bestLower;
    Rational bestUpper;

    [[nodiscard]] Rational lower() const { return least(sums.b) / number; }
    [[nodiscard]] Rational upper() const { return greatest(sums.a) / number; }
    /// V, the running average value.
    [[nodiscard]] Rational estimate() const
    {
        return (std::ranges::min(sums.b) + std::ranges::max(sums.a)) / (2 * number);
    }
    [[nodiscard]] Rational bestMidpoint() const { return (bestLower + bestUpper) / 2; }
    /// ε.
    [[nodiscard]] Rational error() const { return bestUpper - bestLower; }
    [[nodiscard]] Rational gap(StopRule rule) const { return rule == StopRule::Best ? error() : upper() - lower(); }

    [[nodiscard]] Vector frequencies(Player player) const
    {
        Vector shares;
        for (const StepCount count : counts[player])
            shares.push_back(Rational(count) / number);
        return shares;
    }

    bool operator==(const IterationStep&) const = default;
};

/// The lowest and highest that a quantity has been. For drawing only.
template <typename Real>
struct Extent {
    Real low = std::numeric_limits<Real>::infinity();
    Real high = -std::numeric_limits<Real>::infinity();

    void include(Real value) { include(Extent{value, value}); }
    void include(const Extent& other)
    {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
};

/// What a chart needs to know of some consecutive steps, so that thinning loses no peak.
struct Stretch {
    StepCount first = 0;
    StepCount last = 0;
    Extent<double> lower;
    Extent<double> upper;
    Extent<double> estimate;
    double error = 0; ///< ε at the last step; it never grows
    PerPlayer<std::vector<Extent<float>>> frequencies;
    Extent<double> gap; ///< Between a step's own bounds

    void append(const Stretch& next)
    {
        last = next.last;
        lower.include(next.lower);
        upper.include(next.upper);
        estimate.include(next.estimate);
        gap.include(next.gap);
        error = next.error;
        for (const Player player : bothPlayers) {
            for (std::size_t k = 0; k < frequencies[player].size(); ++k)
                frequencies[player][k].include(next.frequencies[player][k]);
        }
    }
};

} // namespace maximin
