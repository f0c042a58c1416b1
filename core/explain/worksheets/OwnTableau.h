#pragma once

#include "core/explain/worksheets/Replay.h"

namespace maximin {

inline constexpr int constantsColumn = -1;

/// B's tableau as the student wrote it. Unlike a `Tableau`, it may hold any numbers. Variables are counted as there.
struct OwnTableau {
    Replay& replay;
    Rational shift;
    std::vector<int> basis;
    std::vector<int> columns; ///< The variable of each, or `constantsColumn`
    std::vector<Vector> rows; ///< Row Z is the last
    int number = 0;
    int board = 0;
    bool isStalled = false; ///< The last pivot left Z as it was

    [[nodiscard]] const Game& game() const { return replay.task.problem.game(); }
    [[nodiscard]] bool isCondensed() const { return replay.voice.working().tableau == TableauForm::Condensed; }
    [[nodiscard]] int width() const { return static_cast<int>(columns.size()); }
    [[nodiscard]] int rowZ() const { return game().rows(); }
    [[nodiscard]] const Rational& constant(int row) const
    {
        return isCondensed() ? rows[row].front() : rows[row].back();
    }
    [[nodiscard]] Formula name(int variable) const
    {
        return variable < game().columns() ? Formula::indexed(planLetter(replay.voice, Player::B).text, variable)
                                           : Formula::indexed("s", variable - game().columns());
    }
    [[nodiscard]] Text rowName(int row) const { return row == rowZ() ? math(u"Z") : name(basis[row]); }
    /// The blank in the `place`-th column after the numbers.
    [[nodiscard]] Blank pickBlank(int place) const
    {
        return {{board, {rowZ(), 1 + width() + place}}, replay.board(board).columns[1 + width() + place].title};
    }
};

/// Asks for v, p and q. `remark` says why the pivots ended, if the student did not end them.
void askSolutionOfTableau(const OwnTableau& own, Text remark, bool isReadable);

} // namespace maximin
