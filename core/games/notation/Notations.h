#pragma once

#include "core/games/notation/SourceGrid.h"

namespace maximin {

/// Reads a Gambit file, a LaTeX matrix, Word's ■(1&2@3&4) or brackets. Empty if the text is in none of these.
[[nodiscard]] std::optional<GameReading> readNotation(const QString& text);

/// Reads the matrix whose first bracket stands at `start`, whatever is around it. May throw a `ReadError`.
[[nodiscard]] GameReading readBracketsAt(QStringView text, qsizetype start);
/// Reads {"matrix": [[1, 2], [3, 4]]}, with any names and title. Empty if the JSON has no such key.
[[nodiscard]] std::optional<GameReading> readJsonMatrix(const QString& text);

// Each of these is empty for another notation's text, and may throw a `ReadError`.
[[nodiscard]] std::optional<GameReading> readGambit(const QString& text);
[[nodiscard]] std::optional<GameReading> readLatex(const QString& text);
[[nodiscard]] std::optional<GameReading> readWordEquation(const QString& text);
[[nodiscard]] std::optional<GameReading> readBrackets(const QString& text);

} // namespace maximin
