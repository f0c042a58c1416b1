#pragma once

#include "core/explain/Lesson.h"

namespace maximin {

/// "(A₁, B₁) and (A₂, B₂)"
[[nodiscard]] Text cellList(const Voice& voice, const std::vector<Cell>& cells);
[[nodiscard]] Text statePureEquilibria(const Voice& voice, const std::vector<Cell>& cells);

/// The matrix, with each cell as `cellAt` gives it.
[[nodiscard]] Table pairsTable(const Voice& voice, const Problem& problem, const Text& caption,
                               const std::function<TableCell(Cell)>& cellAt);

[[nodiscard]] Lesson teachPureEquilibria(const Voice& voice, const Problem& problem);
[[nodiscard]] Lesson teachPareto(const Voice& voice, const Problem& problem);
[[nodiscard]] Lesson teachOwnDominance(const Voice& voice, const Problem& problem, const Watch& watch);
[[nodiscard]] Lesson teachSecurity(const Voice& voice, const Problem& problem, const Watch& watch);

} // namespace maximin
