#pragma once

#include "core/math/Expected.h"

#include <QString>

#include <functional>
#include <vector>

class QDir;
class QIODevice;

namespace maximin {

enum class WriteCause { NoSuchFolder, IsFolder, NotAllowed, InUse, Interrupted, TooLarge };

struct WriteError {
    WriteCause cause = WriteCause::Interrupted;
    QString path;
};

/// Replaces the file only once `write` has written all of it. An exception from `write` leaves the old file whole
/// and propagates, except that a `WriteError` or a `std::ios_base::failure` becomes the error.
[[nodiscard]] Expected<void, WriteError> saveAtomically(const QString& path,
                                                        const std::function<void(QIODevice&)>& write);

/// Replaces files in the folder only once all of them are written, so that a full disk cannot mix old with new.
[[nodiscard]] Expected<void, WriteError> saveTogether(const QDir& folder,
                                                      const std::vector<std::pair<QString, QByteArray>>& files);

} // namespace maximin
