#pragma once

#include "core/math/Expected.h"
#include "core/math/iterations/IterationSettings.h"

#include <QString>

namespace maximin {

/// Reads "1:2, 2:1" as the row and the column of steps 1, 2… The error is the first item that is no move of `game`.
[[nodiscard]] Expected<OwnMoves, QString> readMoveList(const QString& list, const Game& game);
/// How many steps from the first on have both moves fixed.
[[nodiscard]] StepCount countListedMoves(const OwnMoves& moves);
/// Those steps' moves, as `readMoveList` reads them.
[[nodiscard]] QString writeMoveList(const OwnMoves& moves);

} // namespace maximin
