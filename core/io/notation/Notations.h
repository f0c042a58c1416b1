#pragma once

#include "core/io/notation/SourceGrid.h"

namespace maximin {

/// Reads a Gambit file, an HTML table, a LaTeX matrix or brackets. Empty if the text is in none of these.
[[nodiscard]] std::optional<GameReading> readNotation(const QString& text, const ReadOptions& options);

// Each of these is empty for another notation's text, and may throw a `ReadError`.
[[nodiscard]] std::optional<GameReading> readGambit(const QString& text);
[[nodiscard]] std::optional<GameReading> readHtml(const QString& text, const ReadOptions& options);
[[nodiscard]] std::optional<GameReading> readLatex(const QString& text);
[[nodiscard]] std::optional<GameReading> readBrackets(const QString& text);

} // namespace maximin
