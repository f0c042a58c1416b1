#pragma once

#include "core/documents/contents/Contents.h"
#include "core/math/Problem.h"

namespace maximin {

/// A block of a document that reads as a payoff matrix.
struct FoundMatrix {
    Problem problem;
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    int firstCell = 0; ///< In a sheet, other blocks may share its lines
};

/// What stands under one heading such as «Задача 2», or the whole of a document with no such headings.
struct DocumentTask {
    QString title;
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    std::vector<FoundMatrix> matrices; ///< In order, derived ones too. Blocks that do not read are passed over
};

/// What comes before the first heading is a task if it holds rows of numbers. A table whose header shows it to be an
/// iteration table or a tableau is no matrix, and neither is a single row or column.
[[nodiscard]] std::vector<DocumentTask> findTasks(const Contents& contents, const Watch& watch = {});

} // namespace maximin
