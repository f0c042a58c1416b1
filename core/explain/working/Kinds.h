#pragma once

#include "core/explain/Notation.h"
#include "core/math/Watch.h"

namespace maximin {

/// What is given beside the matrix. It may be empty.
[[nodiscard]] Text stateGiven(const Voice& voice, const Problem& problem);
/// That, after how to read the matrix.
[[nodiscard]] Text stateRulesAndGiven(const Voice& voice, const Problem& problem);
/// The answer to the whole game, in a few lines.
[[nodiscard]] std::vector<Text> answerLines(const Voice& voice, const Problem& problem, const Watch& watch);

} // namespace maximin
