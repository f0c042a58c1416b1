#pragma once

#include "core/documents/contents/Contents.h"
#include "core/games/ImportedGame.h"

namespace maximin {

/// The games of a document or a workbook, as the tasks of one project. It has none if all the candidates were
/// passed over. Plain text is one game, unless headings or labels say otherwise.
[[nodiscard]] GameReading readDocumentGames(const IdentifiedFile& file, const ReadOptions& options, const Watch& watch);

} // namespace maximin
