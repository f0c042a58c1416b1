#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"

class QIODevice;

namespace maximin {

/// Reads an open device to its end, unless that lies past the size limit.
[[nodiscard]] Expected<QByteArray, ReadError> readBytesFrom(QIODevice& device);
[[nodiscard]] Expected<QByteArray, ReadError> readFileBytes(const QString& path);

} // namespace maximin
