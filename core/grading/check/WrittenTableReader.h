#pragma once

#include "core/grading/check/ColumnMapping.h"
#include <memory>

namespace maximin {

/// It keeps its own lines of `contents` and reads them on demand, and throws a `TableError` for a cell that it cannot
/// read.
[[nodiscard]] WrittenTable writtenTable(const Contents& contents, const StepRows& rows, const Problem& problem,
                                        const ColumnMapping& mapping);

} // namespace maximin
