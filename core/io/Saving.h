#pragma once

#include "core/math/Expected.h"

#include <QString>

#include <functional>

class QIODevice;

namespace maximin {

struct WriteError {
    enum class Cause { NoSuchFolder, IsFolder, NotAllowed, Interrupted };

    Cause cause = Cause::Interrupted;
    QString path;
};

/// Replaces the file only once `write` has written all of it. An exception from `write` leaves the old file whole
/// and propagates.
[[nodiscard]] Expected<void, WriteError> saveAtomically(const QString& path,
                                                        const std::function<void(QIODevice&)>& write);

} // namespace maximin
