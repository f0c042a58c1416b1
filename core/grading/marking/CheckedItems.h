#pragma once

#include "core/grading/Item.h"
#include "core/grading/check/Work.h"

namespace maximin {

/// The task's table, as far as step `steps`. It is unseen if it lacks sums, or dots hide some of those steps.
[[nodiscard]] Item tableItem(const CheckedTask& task, StepCount steps);

/// Where nothing says what is asked: the table and the answers that the work has. Whoever solves a game owes all of v,
/// p and q, so those that it lacks are unseen, and have no expected numbers.
[[nodiscard]] std::vector<Item> itemsOf(const CheckedTask& task);

} // namespace maximin
