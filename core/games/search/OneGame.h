#pragma once

#include "core/documents/ContentLine.h"
#include "core/games/ImportedGame.h"

namespace maximin {

/// Reads a text that holds one game, as a table or in a notation.
[[nodiscard]] GameReading readTextGame(const QString& text, const ReadOptions& options);
/// The same for some lines of a document, whose places the result takes.
[[nodiscard]] GameReading readTextGame(ContentLines lines, const ReadOptions& options);
/// Reads rows of one table or sheet that hold one game.
[[nodiscard]] GameReading readRowsGame(ContentLines rows, const ReadOptions& options);

/// Spaces in place of the pieces of a tall bracket, and of the "A =" before a row or between rows.
[[nodiscard]] QString withoutTallBrackets(QString line);

/// The cells from `first` up to, but without, `end`.
[[nodiscard]] QStringView cellsOf(QStringView row, int first, int end);
[[nodiscard]] ContentLine cellsOf(const ContentLine& row, int first, int end);
inline constexpr int pastLastCell = std::numeric_limits<int>::max();

} // namespace maximin
