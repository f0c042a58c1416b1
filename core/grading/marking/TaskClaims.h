#pragma once

#include "core/grading/Item.h"
#include "core/grading/check/Work.h"

namespace maximin {

/// Judges against `problem` what the work claims in those of its parts that are about `games[task]`. `found` is the
/// task's matrix and table, if the work has them. The items' lines are those of the whole document.
[[nodiscard]] std::vector<Item> claimsInTask(const Work& work, const std::vector<Problem>& games, int task,
                                             const std::optional<CheckedTask>& found, const Problem& problem,
                                             const std::vector<Result>& asked, const Watch& watch);

} // namespace maximin
