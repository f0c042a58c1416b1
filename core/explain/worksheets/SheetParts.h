#pragma once

#include "core/explain/worksheets/Replay.h"

namespace maximin {

// What the worksheets that work on a matrix have in common.

/// The task's matrix with no names of strategies, which would crowd the window.
[[nodiscard]] WorkBoard plainMatrixBoard(const Voice& voice, Problem problem);
/// Keeps the headings alone.
[[nodiscard]] WorkBoard withoutFigures(WorkBoard board, const Text& caption);
/// With an empty column and an empty row after the last ones.
[[nodiscard]] WorkBoard withMargins(WorkBoard board, const Text& column, const Text& row);
/// With margins for p and q.
[[nodiscard]] WorkBoard withMixtureMargins(const Voice& voice, WorkBoard board);
/// The place of a strategy's payoff against a reply.
[[nodiscard]] Cell cellAgainst(Player player, int strategy, int reply);
/// Beside a strategy's row, or under its column.
[[nodiscard]] Cell marginCell(const Game& game, Player player, int strategy);
/// p₁, p₂, … in the margin.
[[nodiscard]] std::vector<Blank> mixtureBlanks(const Voice& voice, int board, const Game& game, Player player);
/// One for each cell, row by row, named by the letter with two indices.
[[nodiscard]] std::vector<Blank> matrixBlanks(const Voice& voice, int board, const Game& game, const Formula& letter);
/// Likewise, named (A₁, B₂).
[[nodiscard]] std::vector<PickOption> matrixOptions(const Voice& voice, int board, const Game& game);

/// A number for each cell, row by row.
[[nodiscard]] Vector figuresByCell(const Game& game, const std::function<Rational(int row, int column)>& figure);
[[nodiscard]] Vector flattened(const Game& game);
[[nodiscard]] Game inRowsOf(int columns, const Vector& figures);
[[nodiscard]] Vector scaledBy(const Rational& factor, Vector figures);

/// The worst of these payoffs for the player; for the opponent it is the best.
[[nodiscard]] Rational worstFor(Player player, const Vector& payoffs);

/// What a typical mistake leads to.
struct TypicalSlip {
    Vector figures;
    Text kind;
};

/// Takes each of `right` beside the key, and names the first of the slips that fits.
[[nodiscard]] Replay::NumberJudge foreseeing(std::vector<Vector> right, std::vector<TypicalSlip> slips = {});

/// The step that states p or q.
Vector askMixtureResult(Replay& replay, int board, Player player, const Text& rule, const Vector& key,
                        const Replay::NumberJudge& judge);

/// α, β, the strategies that secure them and the saddle points, on a board with margins. `game` may be the student's.
void askPureAnalysis(Replay& replay, int board, const Game& game, bool asksValue = false);
/// The same board for the matrix.
[[nodiscard]] WorkBoard withExtremeMargins(WorkBoard board);

} // namespace maximin
