#pragma once

#include "core/documents/ContentLine.h"
#include "core/games/ImportedGame.h"

namespace maximin {

/// Reads a text that holds one game, as a table or in a notation.
[[nodiscard]] GameReading readTextGame(const QString& text, const ReadOptions& options);
/// The same for some lines of a document, whose places the result takes.
[[nodiscard]] GameReading readTextGame(ContentLines lines, const ReadOptions& options);

/// Spaces in place of the pieces of a tall bracket, and of the "A =" before a row or between rows.
[[nodiscard]] QString withoutTallBrackets(QString line);

} // namespace maximin
