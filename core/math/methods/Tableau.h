#pragma once

#include "core/math/Mixture.h"
#include "core/math/Watch.h"

namespace maximin {

/// The least whole number, zero included, whose addition makes every payoff positive.
[[nodiscard]] Rational positiveShift(const Game& game);
/// The least number whose addition leaves no payoff negative; `positiveShift` if that would make the value zero.
[[nodiscard]] Rational nonNegativeShift(const Game& game);

/// The textbook's full simplex tableau of B's normalised problem: max Σy subject to (A + shift)·y ≤ 1, y ≥ 0.
/// Column j stands for variable j: first a y for each strategy of B, then a slack for each strategy of A.
class Tableau {
public:
    struct Row {
        Vector coefficients;
        Rational constant;
    };

    /// The first tableau, with the slack variables as its basis.
    explicit Tableau(const Game& game);
    /// `shift` must leave no payoff negative, and the value positive.
    Tableau(const Game& game, Rational shift);

    [[nodiscard]] int rows() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int variables() const { return static_cast<int>(objective_.coefficients.size()); }
    [[nodiscard]] int firstSlack() const { return variables() - rows(); }
    [[nodiscard]] const Row& row(int index) const { return rows_[index]; }
    [[nodiscard]] const Row& objective() const { return objective_; }
    [[nodiscard]] int basicVariable(int row) const { return basis_[row]; }
    [[nodiscard]] const Rational& shift() const { return shift_; }

    /// The row's constant over its entry in the column; none unless that entry is positive.
    [[nodiscard]] std::optional<Rational> ratio(Cell cell) const;
    /// The rows with the least ratio in this column.
    [[nodiscard]] std::vector<int> leavingRows(int column) const;
    /// The first column with the least objective coefficient.
    [[nodiscard]] int steepestColumn() const;
    /// The pivot in the steepest column, or by Bland's rule if the last pivot left the objective as it was, so that
    /// no cycle can close. Of tied rows, the one with the first basic variable. None if the tableau is optimal.
    [[nodiscard]] std::optional<Cell> usualPivot() const;
    /// The next tableau. The pivot needs a negative objective coefficient and the least ratio of its column.
    [[nodiscard]] Tableau pivoted(Cell pivot) const;

    /// B's y from the constants, or A's x from the objective row; x is feasible only in an optimal tableau.
    [[nodiscard]] Vector plan(Player player) const;
    /// Of the game before the shift. The tableau must be optimal.
    [[nodiscard]] Solution solution() const;

private:
    Rational shift_;
    std::vector<Row> rows_;
    Row objective_;
    std::vector<int> basis_;
    bool stalled_ = false;
};

/// Every tableau from the first to the optimal one, by the usual pivots.
[[nodiscard]] std::vector<Tableau> runSimplex(const Game& game, const Watch& watch = {});

} // namespace maximin
