#include "core/math/methods/InverseMatrix.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace maximin {

namespace {

struct Inversion {
    Rational determinant;
    std::vector<Vector> inverse;
};

void subtractMultiple(Vector& row, const Vector& pivotRow, int column)
{
    const Rational factor = row[column];
    for (int k = column; k < std::ssize(row); ++k) {
        if (!pivotRow[k].isZero())
            row[k] -= factor * pivotRow[k];
    }
}

/// Gauss–Jordan elimination beside the identity matrix.
std::optional<Inversion> invert(const Game& game, const Watch& watch)
{
    const int size = game.rows();
    std::vector<Vector> rows;
    for (int i = 0; i < size; ++i) {
        rows.push_back(game.row(i));
        rows[i].resize(2 * game.row(i).size());
        rows[i][size + i] = 1;
    }
    Rational determinant = 1;
    for (int k = 0; k < size; ++k) {
        const auto pivot =
            std::find_if(rows.begin() + k, rows.end(), [k](const Vector& row) { return !row[k].isZero(); });
        if (pivot == rows.end())
            return std::nullopt;
        if (pivot != rows.begin() + k) {
            std::swap(*pivot, rows[k]);
            determinant = -determinant;
        }
        const Rational element = rows[k][k];
        determinant *= element;
        for (Rational& entry : rows[k])
            entry /= element;
        for (int i = 0; i < size; ++i) {
            watch.check();
            if (i != k)
                subtractMultiple(rows[i], rows[k], k);
        }
        watch.report(static_cast<double>(k + 1) / size);
    }
    for (Vector& row : rows)
        row.erase(row.begin(), row.begin() + size);
    return Inversion{determinant, std::move(rows)};
}

} // namespace

InverseMethod solveByInverse(const Game& game, const Watch& watch)
{
    InverseMethod method;
    std::optional<Inversion> inversion = invert(game, watch);
    if (!inversion) {
        // The determinant is linear in the shift, so if 0 and 1 both fail, every shift does.
        method.shift = 1;
        inversion = invert(game.shiftedBy(method.shift), watch);
    }
    if (!inversion)
        return method;
    method.determinant = inversion->determinant;
    method.inverse = std::move(inversion->inverse);

    const Game inverse(method.inverse);
    for (const Player player : bothPlayers) {
        for (int k = 0; k < game.rows(); ++k)
            method.sums[player].push_back(sum(inverse.payoffsOf(opponent(player), k)));
    }
    method.total = sum(method.sums.a);
    if (method.total.isZero()) {
        method.outcome = InverseMethod::Outcome::ZeroTotal;
        return method;
    }

    method.outcome = InverseMethod::Outcome::Solved;
    method.candidate = {1 / method.total - method.shift, method.sums};
    for (const Player player : bothPlayers) {
        for (Rational& share : method.candidate.strategy[player])
            share /= method.total;
        if (!isDistribution(method.candidate.strategy[player]))
            method.outcome = InverseMethod::Outcome::NegativeProbability;
    }
    return method;
}

} // namespace maximin
