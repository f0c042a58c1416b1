#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include <QStringList>

namespace maximin {

struct StudentList {
    QStringList names;
    QStringList leftOut; ///< The lines that were taken for a title, a header or a total
    bool isWindows1251 = false;
};

/// The names in a typed list, or in a table of any format. Numbering, a header, groups and addresses are left out,
/// and the parts of a name in several cells are joined.
[[nodiscard]] StudentList studentsIn(const QString& text);
[[nodiscard]] Expected<StudentList, ReadError> readStudents(QByteArrayView bytes);

} // namespace maximin
