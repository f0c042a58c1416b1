#pragma once

#include "core/documents/archive/Archive.h"

#include <vector>

namespace maximin {

/// For each cell style, whether it shows a number as a date or a time. XLSX has no other sign of a date.
[[nodiscard]] std::vector<bool> readDateStyles(Archive& archive, const QString& path);

} // namespace maximin
