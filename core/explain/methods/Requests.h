#pragma once

#include "core/project/Task.h"
#include "core/report/Voice.h"

namespace maximin {

// The requests that depend on the task.

[[nodiscard]] Text askSolution(const Voice& voice, const Task& task);
/// With the conventions to follow.
[[nodiscard]] Text askTable(const Voice& voice, const Task& task);
[[nodiscard]] Text askPicture(const Voice& voice, const Task& task);
/// One sentence for all that are asked.
[[nodiscard]] Text askCriteria(const Voice& voice, const Task& task);
[[nodiscard]] Text askMixedEquilibria(const Voice& voice, const Task& task);

} // namespace maximin
