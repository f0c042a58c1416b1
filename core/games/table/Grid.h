#pragma once

#include "core/documents/ReadError.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace maximin {

struct GridCell {
    enum class Kind : std::uint8_t {
        Empty,
        Number,
        Slip, ///< Meant as a number, to judge by its looks: 2O, 01.фев, nan
        Sign, ///< Neither letters nor digits
        Word
    };

    /// `text` has no spaces at its ends.
    GridCell(QStringView text, int column);

    QStringView text;
    int column;
    Kind kind;

    [[nodiscard]] bool isNumeric() const { return kind == Kind::Number || kind == Kind::Slip; }
};

/// A line that holds something. Its last cell is not empty.
struct GridRow {
    std::vector<GridCell> cells;
    QStringView text;
    int line = 0;

    [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
    [[nodiscard]] QStringView name() const { return cells.front().text; }
    [[nodiscard]] bool startsWithWord() const { return cells.front().kind == GridCell::Kind::Word; }
    [[nodiscard]] int count(GridCell::Kind kind) const { return int(std::ranges::count(cells, kind, &GridCell::kind)); }
    [[nodiscard]] int filled() const { return size() - count(GridCell::Kind::Empty); }
    [[nodiscard]] int numbers() const { return int(std::ranges::count_if(cells, &GridCell::isNumeric)); }
    /// At least half of what follows its name, if it has one, is numbers.
    [[nodiscard]] bool isMostlyNumbers() const;
    [[nodiscard]] ReadError errorAt(int cell, ReadCause cause, int found = 0, int expected = 0) const;
};

/// Located cells, whatever form they came in. They point into the source, which must outlive the grid.
struct Grid {
    /// Spaces and commas also occur in sentences and inside numbers, so they call for more care.
    enum class Split { Spaces, Commas, Delimiters };

    std::vector<GridRow> rows;
    Split split = Split::Delimiters;
    QStringList ownTexts; ///< For the cells that the source does not hold letter for letter
};

} // namespace maximin
