#pragma once

#include "core/documents/ContentLine.h"
#include "core/games/ImportedGame.h"
#include "core/math/Watch.h"

namespace maximin {

/// Rows of numbers that stand together in a document, with their header.
struct NumberBlock {
    enum class Shape : std::uint8_t { Column, Row, Matrix };

    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    int firstCell = 0; ///< Blocks of a sheet may stand side by side
    Shape shape = Shape::Column;
    int numbers = 0;                    ///< Roughly
    bool isIterationsOrTableau = false; ///< By its header, an iteration table or a simplex tableau
    GameReading reading;
    std::vector<QStringList> cells; ///< As in a `Candidate`
    bool isWhole = true;            ///< Whether `cells` say all that it does
    std::optional<QString> lead;    ///< If it is a list in brackets, what its line has before it

    [[nodiscard]] const Problem& problem() const { return reading->project.task().problem; }
};

/// The blocks among the lines from `first` up to `end`, in order. One that is too large for a game is not parsed.
/// A table that does not read is followed by any part of it that does.
[[nodiscard]] std::vector<NumberBlock> readBlocks(const Contents& contents, std::size_t first, std::size_t end,
                                                  const ReadOptions& options, const Watch& watch);

// The same for paragraphs, and for the rows of one table.
void addTextBlocks(const Contents& contents, std::size_t first, std::size_t end, const ReadOptions& options,
                   const Watch& watch, std::vector<NumberBlock>& blocks);
void addTableBlocks(const Contents& contents, std::size_t first, std::size_t end, const ReadOptions& options,
                    const Watch& watch, std::vector<NumberBlock>& blocks);

/// Finds the payoffs amid headings that span, and amid margins that only their figures show. Empty unless there are
/// such headings or margins, and all the rest is a matrix.
[[nodiscard]] std::optional<ImportedGame> readFramed(std::vector<QStringList> cells, int line);

/// Whether a line of text is two numbers or more, perhaps after a name.
[[nodiscard]] bool isRowOfNumbers(QStringView line);

} // namespace maximin
