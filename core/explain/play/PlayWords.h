#pragma once

#include "core/explain/Notation.h"
#include "core/math/play/PlayRun.h"

namespace maximin {

/// The scheme, the start, the tie rule and any own moves, in sentences.
[[nodiscard]] Text describeConventions(const Voice& voice, const PlayRun& run);
/// The same in a few words, for a button.
[[nodiscard]] Text nameConventions(const Voice& voice, const PlaySettings& settings);

/// Why both choices of a step were made. `before` is the step before it, if there is one. Each other choice at a
/// tie is a link, which `readTieLink` understands.
[[nodiscard]] Text explainStep(const Voice& voice, const PlaySettings& settings, const std::optional<PlayStep>& before,
                               const PlayStep& step);

/// The question to a class before a step.
[[nodiscard]] Text askNextStep(const Voice& voice, const PlaySettings& settings, StepCount number);
/// The frequencies and the estimate, in one breath.
[[nodiscard]] Text stateLongRun(const Voice& voice, const PlayStep& step);

struct TieChoice {
    Player player;
    int strategy;
};
[[nodiscard]] std::optional<TieChoice> readTieLink(const QString& link);

/// The frequencies, both estimates of v and the error.
[[nodiscard]] Blocks summarizePlay(const Voice& voice, const PlayStep& step);

} // namespace maximin
