#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include <QStringList>

namespace maximin {

/// The names in a typed list, or in a table of any format. Numbering, a header, groups and addresses are left out,
/// and the parts of a name in several cells are joined.
[[nodiscard]] QStringList studentsIn(const QString& text);
[[nodiscard]] Expected<QStringList, ReadError> readStudents(QByteArrayView bytes);

} // namespace maximin
