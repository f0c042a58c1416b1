#pragma once

#include "core/explain/iterations/IterationTable.h"
#include "core/grading/check/Work.h"
#include "core/math/Problem.h"
#include "core/report/Voice.h"

namespace maximin {

[[nodiscard]] Formula letterOf(const Voice& voice, StatedAnswer::Kind kind);

/// "Task 2", or "Task 2, table 1" if it has several.
[[nodiscard]] Text nameChecked(const Voice& voice, const std::vector<CheckedTask>& tasks, std::size_t index);
/// Whether the task is right, how many mistakes it has, and the rival reading if there is one.
[[nodiscard]] Text verdictOn(const Voice& voice, const CheckedTask& task);
/// How much was checked, the conventions that the table follows, and what was left unchecked.
[[nodiscard]] Text describeReading(const Voice& voice, const CheckedTask& task);
/// What a column holds, in words.
[[nodiscard]] Text describeColumn(const Voice& voice, const Quantity& quantity);
/// The answers that are wrong, and then the names of those that are right and of those that are unseen.
[[nodiscard]] Text describeAnswers(const Voice& voice, const CheckedTask& task);
/// The first mistake in one sentence. Empty if the task is right.
[[nodiscard]] Text stateFirstMistake(const Voice& voice, const CheckedTask& task);
/// The cell's place, what it holds and what it should.
[[nodiscard]] Text stateFinding(const Voice& voice, const CheckedTable& checked, const Finding& finding,
                                Spelling spelling);
/// The same, with the reason.
[[nodiscard]] Text explainFinding(const Voice& voice, const CheckedTable& checked, const Finding& finding,
                                  Spelling spelling);

} // namespace maximin
