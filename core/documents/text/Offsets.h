#pragma once

#include "core/documents/ReadError.h"

namespace maximin {

[[nodiscard]] Place placeAt(QStringView source, qsizetype offset);
/// Throws a `ReadError`.
[[noreturn]] void refuseAt(QStringView source, qsizetype offset, ReadCause cause, QStringView text = {});

} // namespace maximin
