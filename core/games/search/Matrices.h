#pragma once

#include "core/documents/contents/Contents.h"
#include "core/games/search/Headings.h"
#include "core/math/Problem.h"

namespace maximin {

/// A block of a document that reads as a payoff matrix.
struct FoundMatrix {
    Problem problem;
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
};

struct DocumentTask : HeadedPart {
    std::vector<FoundMatrix> matrices; ///< In order, derived ones too. Blocks that do not read are passed over
};

/// What comes before the first heading is a task if it holds rows of numbers. A table whose header shows it to be an
/// iteration table or a tableau is no matrix, and neither is a single row or column.
[[nodiscard]] std::vector<DocumentTask> findTasks(const Contents& contents, const Watch& watch = {});

} // namespace maximin
