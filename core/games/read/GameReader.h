#pragma once

#include "core/games/ImportedGame.h"

#include <QByteArrayView>

namespace maximin {

/// Tells the form by the content. Several games become the tasks of one project.
[[nodiscard]] Expected<ImportedGame, ReadError> readGame(QByteArrayView bytes, const ReadOptions& options = {});
[[nodiscard]] Expected<ImportedGame, ReadError> readGameFile(const QString& path, const ReadOptions& options = {});

} // namespace maximin
