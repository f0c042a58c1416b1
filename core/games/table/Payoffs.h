#pragma once

#include "core/games/table/Grid.h"
#include "core/math/Expected.h"
#include "core/math/Problem.h"

namespace maximin {

/// Reads the payoffs of one grid, and refuses those that could mean two things in its company.
class PayoffReader {
public:
    explicit PayoffReader(Grid::Split split) : split_(split) {}

    /// The cells from `first` up to, but without, `end`.
    [[nodiscard]] Expected<std::vector<Payoff>, ReadError> read(const GridRow& row, int first, int end);
    /// After all rows: a number such as 1,500 whose mark may well group thousands.
    [[nodiscard]] std::optional<ReadError> doubt() const;

private:
    struct MarkUse {
        bool surelyDecimal = false;
        bool endsInZero = false;
        std::optional<ReadError> firstDoubtful;
    };

    void noteMarks(const GridRow& row, int index);

    Grid::Split split_;
    MarkUse comma_;
    MarkUse point_;
    bool anyWhole_ = false;
};

} // namespace maximin
