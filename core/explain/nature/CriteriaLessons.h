#pragma once

#include "core/explain/Lesson.h"
#include "core/math/nature/Criteria.h"

namespace maximin {

/// "Wald"
[[nodiscard]] Text nameOf(const Voice& voice, Criterion criterion);
/// "Wald’s criterion"
[[nodiscard]] Text titleOf(const Voice& voice, Criterion criterion);
/// "Wald’s", for a list of criteria.
[[nodiscard]] Text ownerOf(const Voice& voice, Criterion criterion);
/// How the criterion scores a decision.
[[nodiscard]] Text explainIdea(const Voice& voice, const Nature& nature, Criterion criterion);

[[nodiscard]] Lesson teachRegrets(const Voice& voice, const Problem& problem);
[[nodiscard]] Lesson teachCriterion(const Voice& voice, const Problem& problem, Criterion criterion);
[[nodiscard]] Lesson teachInformation(const Voice& voice, const Problem& problem);
/// Which row wins under which criterion.
[[nodiscard]] Lesson summarizeCriteria(const Voice& voice, const Problem& problem);
/// The same, a line for each.
[[nodiscard]] std::vector<Text> listChoices(const Voice& voice, const Problem& problem);
/// λ, the probabilities and γ.
[[nodiscard]] Text stateBeliefs(const Voice& voice, const Nature& nature, bool needsPessimism = true,
                                bool needsConfidence = true);

} // namespace maximin
