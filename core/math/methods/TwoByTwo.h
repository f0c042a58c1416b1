#pragma once

#include "core/math/Mixture.h"

namespace maximin {

/// D = a₁₁ + a₂₂ − a₁₂ − a₂₁
[[nodiscard]] inline Rational twoByTwoDenominator(const Game& game)
{
    return game.at(0, 0) + game.at(1, 1) - game.at(0, 1) - game.at(1, 0);
}

/// The game must be 2×2 and have no saddle point; then D is not zero.
[[nodiscard]] inline Solution solveTwoByTwo(const Game& game)
{
    const Rational d = twoByTwoDenominator(game);
    const Rational p = (game.at(1, 1) - game.at(1, 0)) / d;
    const Rational q = (game.at(1, 1) - game.at(0, 1)) / d;
    return {(game.at(0, 0) * game.at(1, 1) - game.at(0, 1) * game.at(1, 0)) / d, {{p, 1 - p}, {q, 1 - q}}};
}

} // namespace maximin
