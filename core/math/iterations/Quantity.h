#pragma once

#include "core/math/iterations/IterationSettings.h"

namespace maximin {

/// What a column of an iteration table holds.
struct Quantity {
    enum class Kind {
        Step,
        Choice,
        Sum,
        Lower,
        Upper,
        Estimate, ///< The mean of the step's bounds
        Error,    ///< The gap of the best bounds
        // Only students' tables have these.
        BestLower,
        BestUpper,
        BestEstimate,
        Gap,    ///< Of the step's bounds
        Unknown ///< Left unchecked
    };

    Kind kind = Kind::Step;
    Player player = Player::A; ///< Of a choice or a sum
    int strategy = 0;          ///< Of a sum

    /// Later steps do not build on these, so a student may leave them blank.
    [[nodiscard]] bool isAverage() const { return kind > Kind::Sum; }
    bool operator==(const Quantity&) const = default;
};

/// All that can be worked out from the sums, each after what it builds on.
inline constexpr Quantity::Kind averageKinds[] = {
    Quantity::Kind::Lower,    Quantity::Kind::Upper,        Quantity::Kind::BestLower, Quantity::Kind::BestUpper,
    Quantity::Kind::Estimate, Quantity::Kind::BestEstimate, Quantity::Kind::Error,     Quantity::Kind::Gap};

/// The columns from left to right. The table, its live formulas and the checker all follow this order.
[[nodiscard]] std::vector<Quantity> quantitiesOf(TableLayout layout, const Game& game,
                                                 Scheme scheme = Scheme::Alternating);

} // namespace maximin
