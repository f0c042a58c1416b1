#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include "core/math/Watch.h"
#include <QDateTime>
#include <functional>

namespace maximin {

/// `name` is the path inside what was handed in, with slashes.
using WorkVisitor =
    std::function<void(const QString& name, const QDateTime& date, const Expected<QByteArray, ReadError>& bytes)>;

inline constexpr int mostWorkFiles = 5000;

/// Reads, one at a time and in the order of their names, the files of a folder or a ZIP with all that is inside them.
/// What systems and editors leave lying about is passed over. Nothing is written.
[[nodiscard]] Expected<void, ReadError> forEachWorkFile(const QString& path, const WorkVisitor& visit,
                                                        const Watch& watch);
/// Likewise, but only those with these names.
[[nodiscard]] Expected<void, ReadError> forWorkFiles(const QString& path, const QStringList& names,
                                                     const WorkVisitor& visit, const Watch& watch);

/// The one file that `forEachWorkFile` calls `name`.
[[nodiscard]] Expected<QByteArray, ReadError> readWorkFile(const QString& path, const QString& name);

} // namespace maximin
