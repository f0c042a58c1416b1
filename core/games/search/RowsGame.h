#pragma once

#include "core/documents/ContentLine.h"
#include "core/games/ImportedGame.h"

namespace maximin {

/// Reads rows of one table or sheet that hold one game.
[[nodiscard]] GameReading readRowsGame(ContentLines rows, const ReadOptions& options);

/// The cells from `first` up to, but without, `end`.
[[nodiscard]] QStringView cellsOf(QStringView row, int first, int end);
[[nodiscard]] ContentLine cellsOf(const ContentLine& row, int first, int end);
inline constexpr int pastLastCell = std::numeric_limits<int>::max();

} // namespace maximin
