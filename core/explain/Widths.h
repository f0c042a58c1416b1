#pragma once

#include "core/math/Game.h"

namespace maximin {

// Numbers that take as many characters as any sum, or any average, of `count` payoffs. They size the columns of
// tables too long to measure.

[[nodiscard]] Rational widestSum(const Game& game, std::int64_t count);
[[nodiscard]] Rational widestAverage(const Game& game, std::int64_t count);

} // namespace maximin
