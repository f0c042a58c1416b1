#pragma once

#include <QStringList>
#include <vector>

namespace maximin {

/// The places in `students` of those whom the path of a work names best; several if it names them equally well. An
/// outer folder counts before the file, which a student may have copied from another.
[[nodiscard]] std::vector<int> studentsNamedBy(const QString& path, const QStringList& students);

/// The name in a folder or a file of Moodle's, or else the file's own.
[[nodiscard]] QString authorOf(const QString& path);

} // namespace maximin
