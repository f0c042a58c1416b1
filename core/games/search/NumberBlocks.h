#pragma once

#include "core/documents/ContentLine.h"
#include "core/games/ImportedGame.h"
#include "core/math/Watch.h"

namespace maximin {

/// Rows of numbers that stand together in a document, with their header. Cutting gives it its cells and its reading,
/// and judging makes a whole candidate of it.
struct NumberBlock : Candidate {
    enum class Shape : std::uint8_t { Column, Row, Matrix };

    std::size_t firstLine = 0;
    std::size_t endLine = 0; ///< A pair of matrices becomes one block
    int firstCell = 0;       ///< Blocks of a sheet may stand side by side
    Shape shape = Shape::Column;
    int numbers = 0;                    ///< Roughly
    bool isIterationsOrTableau = false; ///< By its header, an iteration table or a simplex tableau
    GameReading reading;
    bool isWhole = true;         ///< Whether `cells` say all that it does
    std::optional<QString> lead; ///< If it is a list in brackets, what its line has before it
    QString intro;               ///< The nearest words before it, in its line or above
    QString label;               ///< The "б" of a "б)" or the "B" of a "B ="
    bool isDamaged = false;      ///< It stands where a game would, but does not read

    [[nodiscard]] const Problem& problem() const { return reading->project.task().problem; }
    [[nodiscard]] bool isMatrix() const { return shape == Shape::Matrix; }
    [[nodiscard]] bool isGame() const { return kind <= Kind::Nature; }
    /// Marked as one of a list, not named as a matrix.
    [[nodiscard]] bool isItem() const { return !label.isEmpty() && !label[0].isUpper(); }
};

/// Cuts the lines from `first` up to `end` into blocks, in order. One that is too large for a game is not parsed.
struct BlockCutter {
    const Contents& contents;
    ReadOptions options;
    const Watch& watch;

    [[nodiscard]] std::vector<NumberBlock> cut(std::size_t first, std::size_t end) const;
    void cutText(std::size_t first, std::size_t end, std::vector<NumberBlock>& blocks) const;
    /// A table that does not read is followed by any part of it that does.
    void cutTable(std::size_t first, std::size_t end, std::vector<NumberBlock>& blocks) const;
};

/// Whether a line of text is two numbers or more, perhaps after a name.
[[nodiscard]] bool isRowOfNumbers(QStringView line);

} // namespace maximin
