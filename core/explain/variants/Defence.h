#pragma once

#include "core/math/Problem.h"
#include "core/report/Report.h"

namespace maximin {

/// Questions that whoever has solved the game can answer in a minute, each with its answer. They vary with `variant`.
[[nodiscard]] Blocks defenceQuestions(const Voice& voice, const Problem& problem, int variant, const Watch& watch);

} // namespace maximin
