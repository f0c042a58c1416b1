#pragma once

#include "core/games/ImportedGame.h"
#include "core/math/Watch.h"

#include <QByteArrayView>

namespace maximin {

/// Tells the form by the content. Several games become the tasks of one project.
[[nodiscard]] Expected<ImportedGame, ReadError> readGame(QByteArrayView bytes, const ReadOptions& options = {});
[[nodiscard]] Expected<ImportedGame, ReadError> readGameFile(const QString& path, const ReadOptions& options = {});
/// The same, except that a document with candidates and no game gives a project without tasks.
[[nodiscard]] GameReading searchGames(QByteArrayView bytes, const ReadOptions& options = {}, const Watch& watch = {});

} // namespace maximin
