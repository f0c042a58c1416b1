#pragma once

#include "core/math/Problem.h"
#include "core/math/Watch.h"

#include <optional>

namespace maximin {

/// max cᵀx subject to Ax ≤ b, x ≥ 0.
struct LinearProgram {
    /// The most variables, and the most constraints, in a project's program.
    static constexpr int mostEditable = 50;

    Game matrix;   ///< A
    Vector bounds; ///< b
    Vector costs;  ///< c

    /// The table holds each row of A with its b, and then c with a 0. Empty if it is not of that form.
    [[nodiscard]] static std::optional<LinearProgram> fromTable(const Game& table);
    [[nodiscard]] static bool isEditable(int tableRows, int tableColumns);

    [[nodiscard]] int constraints() const { return matrix.rows(); }
    [[nodiscard]] int variables() const { return matrix.columns(); }
    /// [[0, A, −b], [−Aᵀ, 0, c], [bᵀ, −cᵀ, 0]], whose strategies stand for y, x and t.
    [[nodiscard]] Game symmetricGame() const;
};

struct ProgramAnswer {
    enum class Status { Optimal, Unbounded, Infeasible };

    Status status = Status::Optimal;
    Vector strategy;    ///< (y, x, t): optimal in the symmetric game, with the greatest t
    Vector x;           ///< The optimum; of an unbounded program, some feasible point
    Vector y;           ///< The dual optimum, if there is one
    Rational objective; ///< At the optimum
};

[[nodiscard]] ProgramAnswer solveProgram(const LinearProgram& program, const Watch& watch = {});

} // namespace maximin
