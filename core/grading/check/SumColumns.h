#pragma once

#include "core/grading/check/Sample.h"

namespace maximin {

/// One way to see a player's moves in a table: in a column of choices, in the opponent's sums, or in both.
struct MoveReading {
    std::optional<int> choiceColumn;
    std::vector<std::optional<int>> sumColumns; ///< By the opponent's strategy
    bool matchesGame = false;                   ///< Most sums grow by the payoffs of those moves
    int weight = 0;
};

/// The few likeliest, best first.
[[nodiscard]] std::vector<MoveReading> readMoves(const Sample& sample, const Game& game, Player player);

} // namespace maximin
