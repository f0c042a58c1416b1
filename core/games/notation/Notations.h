#pragma once

#include "core/documents/text/Offsets.h"
#include "core/games/table/GridReader.h"

namespace maximin {

/// Reads a Gambit file, a LaTeX matrix, Word's ■(1&2@3&4) or brackets. Empty if the text is in none of these.
[[nodiscard]] std::optional<GameReading> readNotation(const QString& text);
/// Reads {"matrix": [[1, 2], [3, 4]]}, with any names and title. Empty if the JSON has no such key.
[[nodiscard]] std::optional<GameReading> readJsonMatrix(const QString& text);

// Each of these is empty for another notation's text, and may throw a `ReadError`.
[[nodiscard]] std::optional<GameReading> readGambit(const QString& text);
[[nodiscard]] std::optional<GameReading> readLatex(const QString& text);
[[nodiscard]] std::optional<GameReading> readWordEquation(const QString& text);
[[nodiscard]] std::optional<GameReading> readBrackets(const QString& text);

/// Collects the cells of a notation whose rows need not be lines, and reports faults at their places in the source.
class SourceGrid {
public:
    explicit SourceGrid(QStringView source) : source_(source) {}

    /// `text` must outlive the grid, or come from `keep`. `span` counts the columns that the cell takes.
    void addCell(QStringView text, qsizetype offset, int span = 1);
    [[nodiscard]] QStringView keep(const QString& text) { return grid_.ownTexts.emplace_back(text); }
    void endRow();

    [[nodiscard]] int rows() const { return static_cast<int>(grid_.rows.size()); }
    [[nodiscard]] int cellsInRow() const { return static_cast<int>(cells_.size()); }

    /// In a table there may be titles, names and margins. Otherwise every cell is a payoff.
    [[nodiscard]] GameReading read(bool asTable = false) const;

private:
    QStringView source_;
    Grid grid_; ///< Its lines count rows, and its columns are offsets in the source
    std::vector<GridCell> cells_;
};

} // namespace maximin
