#pragma once

#include "core/documents/ContentLine.h"
#include "core/games/ImportedGame.h"
#include "core/math/Watch.h"

namespace maximin {

/// The games of a document or a workbook, as the tasks of one project. It has none if all the candidates were
/// passed over.
[[nodiscard]] GameReading readDocumentGames(Contents contents, const ReadOptions& options, const Watch& watch);
/// The same for plain text, which is one game unless headings or labels say otherwise.
[[nodiscard]] GameReading readTextGames(const QString& text, const ReadOptions& options, const Watch& watch);

} // namespace maximin
