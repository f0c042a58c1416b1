#pragma once

#include "core/math/Game.h"

namespace maximin {

/// Whether `later` is some of the rows and columns of `game`, perhaps transposed, shifted or scaled, or is all of it
/// with margins.
[[nodiscard]] bool isDerived(const Game& later, const Game& game);

} // namespace maximin
