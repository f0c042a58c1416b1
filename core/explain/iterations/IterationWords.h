#pragma once

#include "core/explain/Notation.h"
#include "core/math/iterations/IterationRun.h"
#include "core/project/Conventions.h"

namespace maximin {

/// The scheme, the start, the tie rule and any own moves, in sentences.
[[nodiscard]] Text describeConventions(const Voice& voice, const IterationRun& run);
/// What a task tells a student to follow.
[[nodiscard]] Text askForConventions(const Voice& voice, const PlayConventions& play);

/// The conventions in a few words, for a button.
[[nodiscard]] Text nameConventions(const Voice& voice, const IterationSettings& settings);

/// Why both choices of a step were made. `before` is the step before it, if there is one. Each other choice at a
/// tie is a link, which `readTieLink` understands.
[[nodiscard]] Text explainStep(const Voice& voice, const IterationSettings& settings,
                               const std::optional<IterationStep>& before, const IterationStep& step);

/// The question to a class before a step.
[[nodiscard]] Text askNextStep(const Voice& voice, const IterationSettings& settings, StepCount number);
/// The key to the marks in the table.
[[nodiscard]] Text describeMarks(const Voice& voice);

[[nodiscard]] Text stateFrequencies(const Voice& voice, const IterationStep& step);
[[nodiscard]] Text stateEstimate(const Voice& voice, const IterationStep& step);
/// The frequencies and the estimate, in one breath.
[[nodiscard]] Text stateLongRun(const Voice& voice, const IterationStep& step);

struct TieChoice {
    Player player;
    int strategy;
};
[[nodiscard]] std::optional<TieChoice> readTieLink(const QString& link);

/// The frequencies, both estimates of v and the error.
[[nodiscard]] Blocks summarizeIterations(const Voice& voice, const IterationStep& step);

} // namespace maximin
