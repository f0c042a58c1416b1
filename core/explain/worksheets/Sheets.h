#pragma once

#include "core/explain/worksheets/Replay.h"

namespace maximin {

// The functions of the table of worksheets.

/// The row minima and the column maxima, α and β, the strategies that secure them, and the saddle points.
void boundsByHand(Replay& replay);

/// The ends of each line, the envelope, its best point and the lines through it, and then v, p and q.
void linesByHand(Replay& replay);
[[nodiscard]] Text obstacleToLines(const Voice& voice, const Task& task);

/// The shift, each tableau and pivot of B's program, and then v, p and q.
void pivotsByHand(Replay& replay);

/// The rows of fictitious play, and then the frequencies and V.
void iterationsByHand(Replay& replay);

} // namespace maximin
