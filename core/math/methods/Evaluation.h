#pragma once

#include "core/math/Mixture.h"

namespace maximin {

/// What a pair of mixed strategies gives.
struct Evaluation {
    Rational payoff;
    PerPlayer<Vector> againstReplies;
    PerPlayer<Rational> guaranteed; ///< The least that p wins, and the most that q loses

    [[nodiscard]] bool isOptimal() const { return guaranteed.a == guaranteed.b; }
    /// The opponent's best pure replies to `player`'s mixture.
    [[nodiscard]] std::vector<int> bestRepliesTo(Player player) const
    {
        return placesOf(againstReplies[player], guaranteed[player]);
    }
};

[[nodiscard]] Evaluation evaluate(const Game& game, const PerPlayer<Vector>& mixtures);

/// Negative weights become 0, and the rest are divided by their sum. If none is positive, all become equal.
[[nodiscard]] Vector normalized(Vector weights);

} // namespace maximin
