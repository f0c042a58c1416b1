#pragma once

#include "core/math/Dice.h"
#include "core/math/variants/Variants.h"

namespace maximin {

/// One attempt at a game of the requested size, range and denominator. It draws a square kernel in which every
/// strategy is active, and surrounds it with strategies that do not change the answer.
[[nodiscard]] std::optional<Game> constructGame(const VariantRequest& request, int kernelSize, Dice& dice);

} // namespace maximin
