#pragma once

#include "core/games/ImportedGame.h"

#include <QByteArrayView>

class QIODevice;

namespace maximin {

/// Tells the form by the content. Several games become the tasks of one project.
[[nodiscard]] Expected<ImportedGame, ReadError> readGame(QByteArrayView bytes, const ReadOptions& options = {});
/// Reads an open device to its end, or to the size limit.
[[nodiscard]] Expected<ImportedGame, ReadError> readGameFrom(QIODevice& device, const ReadOptions& options = {});
[[nodiscard]] Expected<ImportedGame, ReadError> readGameFile(const QString& path, const ReadOptions& options = {});

} // namespace maximin
