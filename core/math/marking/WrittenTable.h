#pragma once

#include "core/math/play/PlaySettings.h"

namespace maximin {

/// What a column of an iteration table holds.
struct Quantity {
    enum class Kind { Step, Choice, Sum, Lower, Upper, Estimate, Error };

    Kind kind = Kind::Step;
    Player player = Player::A; ///< Of a choice or a sum
    int strategy = 0;          ///< Of a sum

    /// Later steps do not build on these, so a student may leave them blank.
    [[nodiscard]] bool isAverage() const { return kind > Kind::Sum; }
    bool operator==(const Quantity&) const = default;
};

struct WrittenCell {
    std::string text;              ///< As the student wrote it, in UTF-8
    std::optional<Rational> value; ///< Only an average may have none. Choices count from 1
    std::optional<int> places;     ///< To which the value may be rounded; none if it must be exact
};

/// A student's iteration table. Row k − 1 is step k.
struct WrittenTable {
    TableLayout layout = TableLayout::Table10;
    std::vector<Quantity> columns;
    std::vector<std::vector<WrittenCell>> rows;
};

[[nodiscard]] std::vector<Quantity> quantitiesOf(TableLayout layout, const Game& game);

} // namespace maximin
