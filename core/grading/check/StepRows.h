#pragma once

#include "core/documents/contents/Contents.h"
#include "core/grading/check/Cells.h"
#include "core/grading/check/TableError.h"
#include "core/math/Watch.h"

namespace maximin {

/// Lines of a document that may be the rows of an iteration table.
struct StepRows {
    Splitting splitting = Splitting::Tabs;
    std::vector<int> parts; ///< By cell of a line, how many columns it makes: 0 if it is always empty, 3 for [4, 1, 5]
    std::vector<std::size_t> lines;
    std::vector<StepCount> steps;
    std::optional<int> stepColumn;
    QStringList headings; ///< By column; those of several header rows are joined, the lowest last, by a line end
    std::optional<TableError> fault; ///< Counts only if these rows turn out to be an iteration table

    [[nodiscard]] int width() const { return static_cast<int>(headings.size()); }
    /// Has `width` cells, unless the line has more.
    [[nodiscard]] QStringList cellsOf(const QString& line) const;
};

/// Every block of figures between two lines. A block goes on across page breaks, repeated headers and dots.
[[nodiscard]] std::vector<StepRows> findStepRows(const Contents& contents, std::size_t firstLine, std::size_t endLine,
                                                 const Watch& watch);

} // namespace maximin
