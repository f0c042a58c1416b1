#pragma once

#include "core/math/Game.h"
#include "core/math/Watch.h"

namespace maximin {

/// A guess, in floating point, at the square part of the game on which optimal strategies live. Only an exact proof
/// can tell whether it is right. Each `attempt` nudges the ties another way.
[[nodiscard]] Subgame guessKernel(const Game& game, int attempt, const Watch& watch);

} // namespace maximin
