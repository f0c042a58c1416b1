#pragma once

#include "core/io/GameReader.h"

namespace maximin {

/// Reads the first sheet of an XLSX or ODS file that holds a block of numbers.
[[nodiscard]] Expected<ImportedGame, ReadError> readWorkbook(QByteArrayView bytes, const ReadOptions& options);

} // namespace maximin
