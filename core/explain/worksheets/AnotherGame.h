#pragma once

#include "core/explain/worksheets/Worksheets.h"

namespace maximin {

/// A task for more practice, left out of the report: another game of the same kind that suits the worksheet. It has the
/// same size, within the dealer's limits, and takes the same method in as near the same number of moves as was found.
[[nodiscard]] std::optional<Task> anotherGame(const Voice& voice, const Task& task, const WorksheetKind& kind,
                                              std::uint64_t seed, const Watch& watch = {});

} // namespace maximin
