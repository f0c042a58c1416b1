#include "core/math/PureAnalysis.h"

namespace maximin {

bool PureAnalysis::isSaddlePoint(Cell cell) const
{
    return rowMinima[cell.row] == columnMaxima[cell.column];
}

std::vector<Cell> PureAnalysis::saddlePoints() const
{
    std::vector<Cell> points;
    if (hasSaddlePoint()) {
        for (const int row : maximinRows) {
            for (const int column : minimaxColumns)
                points.push_back({row, column});
        }
    }
    return points;
}

PureAnalysis analyzePure(const Game& game)
{
    PureAnalysis pure;
    pure.columnMaxima = game.row(0);
    for (int i = 0; i < game.rows(); ++i) {
        pure.rowMinima.push_back(least(game.row(i)));
        for (int j = 0; j < game.columns(); ++j) {
            if (game.at(i, j) > pure.columnMaxima[j])
                pure.columnMaxima[j] = game.at(i, j);
        }
    }
    pure.lowerValue = greatest(pure.rowMinima);
    pure.upperValue = least(pure.columnMaxima);
    pure.maximinRows = placesOf(pure.rowMinima, pure.lowerValue);
    pure.minimaxColumns = placesOf(pure.columnMaxima, pure.upperValue);
    return pure;
}

} // namespace maximin
