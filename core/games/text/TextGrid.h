#pragma once

#include "core/games/table/Grid.h"
#include "core/math/Expected.h"

namespace maximin {

/// Finds the separator of plain text, CSV or a Markdown table, and splits the text into cells.
[[nodiscard]] Expected<Grid, ReadError> gridOfText(QStringView text);

} // namespace maximin
