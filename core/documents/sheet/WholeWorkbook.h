#pragma once

#include <QString>

namespace maximin {

/// libxlsxwriter ignores failed writes to its scratch files, and packs what is left of them. This tells whether the
/// workbook that it made has all its XML whole.
[[nodiscard]] bool isWholeWorkbook(const QString& path);

} // namespace maximin
