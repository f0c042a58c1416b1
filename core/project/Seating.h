#pragma once

#include "core/project/Assignment.h"

namespace maximin {

/// The assignment that was handed out, for the group as `names` now lists it, in any order. Nobody's variant changes:
/// a corrected name keeps its marks and comments, a new one takes the next variant, and a missing one leaves a vacancy.
[[nodiscard]] Assignment withNames(Assignment handedOut, const QStringList& names);

/// Without the vacancies.
[[nodiscard]] QStringList namesOf(const Assignment& assignment);

/// A new assignment with the same group and conditions: a fresh seed, and no games, title or marks.
[[nodiscard]] Assignment dealtAgain(Assignment old);

[[nodiscard]] std::uint64_t freshSeed();

} // namespace maximin
