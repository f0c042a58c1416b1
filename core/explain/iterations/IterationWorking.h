#pragma once

#include "core/explain/Lesson.h"
#include "core/math/iterations/IterationRun.h"
#include "core/project/Task.h"

namespace maximin {

/// The method in words and formulas, with the conventions of the run and the task's stop rule.
[[nodiscard]] Blocks introduceIterations(const Voice& voice, const Task& task, const IterationRun& run,
                                         const IterationStep& last);
/// Why the run stopped, and what it found.
[[nodiscard]] Blocks concludeIterations(const Voice& voice, const Task& task, const IterationStep& last);
/// The same for the task's answer.
[[nodiscard]] std::vector<Text> answerIterations(const Voice& voice, const Task& task, const IterationStep& last);

/// Whether the run ended because its gap reached the ε that the task asks for.
[[nodiscard]] bool reachedEpsilon(const Task& task, const IterationStep& last);

/// The exact answer beside what fictitious play has reached, with the absolute and the relative errors.
[[nodiscard]] Lesson compareWithIterations(const Voice& voice, const Task& task, const Solution& solution,
                                           const IterationStep& step);

} // namespace maximin
