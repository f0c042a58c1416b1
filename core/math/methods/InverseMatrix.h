#pragma once

#include "core/math/Mixture.h"
#include "core/math/Watch.h"

namespace maximin {

/// The working of the inverse-matrix method, as far as it got. Below, M is the shifted matrix and u is all ones.
struct InverseMethod {
    enum class Outcome {
        Solved,
        Singular,           ///< Whatever the shift
        ZeroTotal,          ///< uᵀM⁻¹u = 0, which no shift changes
        NegativeProbability ///< `candidate` equalises the payoffs, but is not a pair of distributions
    };

    Outcome outcome = Outcome::Singular;
    Rational shift; ///< Added to every payoff: 1 if the matrix is singular, and otherwise 0
    Rational determinant;
    std::vector<Vector> inverse;
    PerPlayer<Vector> sums; ///< uᵀM⁻¹ and M⁻¹u
    Rational total;         ///< uᵀM⁻¹u
    Solution candidate;     ///< For the game as given
};

/// The game must be square.
[[nodiscard]] InverseMethod solveByInverse(const Game& game, const Watch& watch = {});

} // namespace maximin
