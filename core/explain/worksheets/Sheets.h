#pragma once

#include "core/explain/worksheets/Replay.h"

namespace maximin {

// The functions of the table of worksheets.

/// The row minima and the column maxima, α and β, the strategies that secure them, and the saddle points.
void boundsByHand(Replay& replay);

/// The rows of fictitious play, and then the frequencies and V.
void iterationsByHand(Replay& replay);

} // namespace maximin
