#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "core/project/Task.h"

namespace maximin {

/// Each board's table and figure, as they are printed. A few named figures stand side by side.
[[nodiscard]] Blocks boardBlocks(const std::vector<WorkBoard>& boards);

/// Each worksheet that the student has begun, under a heading of the second level. Without feedback it says nothing of
/// what is right.
[[nodiscard]] Blocks ownWorking(const Voice& voice, const Task& task);

} // namespace maximin
