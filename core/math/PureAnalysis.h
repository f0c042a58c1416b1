#pragma once

#include "core/math/Game.h"

namespace maximin {

/// What each player can secure without mixing.
struct PureAnalysis {
    Vector rowMinima;
    Vector columnMaxima;
    Rational lowerValue; ///< α, the maximin
    Rational upperValue; ///< β, the minimax
    std::vector<int> maximinRows;
    std::vector<int> minimaxColumns;

    [[nodiscard]] bool hasSaddlePoint() const { return lowerValue == upperValue; }
    [[nodiscard]] bool isSaddlePoint(Cell cell) const;
    /// Empty unless α = β.
    [[nodiscard]] std::vector<Cell> saddlePoints() const;
};

[[nodiscard]] PureAnalysis analyzePure(const Game& game);

} // namespace maximin
