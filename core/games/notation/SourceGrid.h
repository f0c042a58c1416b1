#pragma once

#include "core/documents/text/Offsets.h"
#include "core/games/ImportedGame.h"
#include "core/games/table/Grid.h"

namespace maximin {

/// Collects the cells of a notation whose rows need not be lines, and reports faults at their places in the source.
class SourceGrid {
public:
    explicit SourceGrid(QStringView source) : source_(source) {}

    /// `span` counts the columns that the cell takes.
    void addCell(QStringView text, qsizetype offset, int span = 1);
    void endRow();

    [[nodiscard]] int rows() const { return static_cast<int>(grid_.rows.size()); }
    [[nodiscard]] int cellsInRow() const { return static_cast<int>(cells_.size()); }

    /// Every cell is a payoff.
    [[nodiscard]] GameReading readAsMatrix() const;
    /// There may be titles, names and margins.
    [[nodiscard]] GameReading readAsTable(const ReadOptions& options) &&;

private:
    struct PendingCell {
        qsizetype start; ///< In `rowText_`
        qsizetype size;
        qsizetype offset;
    };

    [[nodiscard]] GameReading readPayoffs() const;
    [[nodiscard]] GameReading located(GameReading reading) const;

    QStringView source_;
    Grid grid_; ///< Its lines count rows, and its columns are offsets in the source
    std::vector<qsizetype> rowOffsets_;
    std::vector<PendingCell> cells_;
    QString rowText_;
};

} // namespace maximin
