#include "core/math/methods/Tableau.h"

#include "core/math/PureAnalysis.h"
#include <algorithm>

namespace maximin {

namespace {

void divide(Vector& numbers, const Rational& divisor)
{
    for (Rational& number : numbers)
        number /= divisor;
}

void eliminate(Tableau::Row& row, const Tableau::Row& unitRow, int column)
{
    const Rational factor = row.coefficients[column];
    for (int j = 0; j < std::ssize(row.coefficients); ++j) {
        if (!unitRow.coefficients[j].isZero())
            row.coefficients[j] -= factor * unitRow.coefficients[j];
    }
    row.constant -= factor * unitRow.constant;
}

} // namespace

Rational positiveShift(const Game& game)
{
    const Rational lowest = game.leastPayoff();
    return lowest.sign() > 0 ? Rational() : Rational((-lowest).floor()) + 1;
}

Rational nonNegativeShift(const Game& game)
{
    const Rational shift = std::max(Rational(), -game.leastPayoff());
    return (analyzePure(game).upperValue + shift).isZero() ? positiveShift(game) : shift;
}

Tableau::Tableau(const Game& game) : Tableau(game, positiveShift(game)) {}

Tableau::Tableau(const Game& game, Rational shift) : shift_(std::move(shift))
{
    const Game positive = game.shiftedBy(shift_);
    const int count = game.columns() + game.rows();
    for (int i = 0; i < game.rows(); ++i) {
        Row row{positive.row(i), 1};
        row.coefficients.resize(count);
        basis_.push_back(game.columns() + i);
        row.coefficients[basis_.back()] = 1;
        rows_.push_back(std::move(row));
    }
    objective_.coefficients.assign(game.columns(), Rational(-1));
    objective_.coefficients.resize(count);
}

std::optional<Rational> Tableau::ratio(Cell cell) const
{
    const Rational& entry = rows_[cell.row].coefficients[cell.column];
    if (entry.sign() <= 0)
        return std::nullopt;
    return rows_[cell.row].constant / entry;
}

std::vector<int> Tableau::leavingRows(int column) const
{
    std::vector<int> tied;
    Rational best;
    for (int i = 0; i < rows(); ++i) {
        const std::optional<Rational> limit = ratio({i, column});
        if (!limit)
            continue;
        if (tied.empty() || *limit < best) {
            best = *limit;
            tied = {i};
        } else if (*limit == best) {
            tied.push_back(i);
        }
    }
    return tied;
}

int Tableau::steepestColumn() const
{
    return placesOf(objective_.coefficients, least(objective_.coefficients)).front();
}

std::optional<Cell> Tableau::usualPivot() const
{
    const Vector& costs = objective_.coefficients;
    const auto negative = std::ranges::find_if(costs, [](const Rational& cost) { return cost.sign() < 0; });
    if (negative == costs.end())
        return std::nullopt;
    const int column = stalled_ ? static_cast<int>(negative - costs.begin()) : steepestColumn();
    // A positive value bounds the problem, so some row has a ratio.
    return Cell{std::ranges::min(leavingRows(column), {}, [this](int i) { return basis_[i]; }), column};
}

Tableau Tableau::pivoted(Cell pivot) const
{
    Tableau next = *this;
    const Rational& entry = rows_[pivot.row].coefficients[pivot.column];
    Row& unitRow = next.rows_[pivot.row];
    divide(unitRow.coefficients, entry);
    unitRow.constant /= entry;
    for (int i = 0; i < rows(); ++i) {
        if (i != pivot.row)
            eliminate(next.rows_[i], unitRow, pivot.column);
    }
    eliminate(next.objective_, unitRow, pivot.column);
    next.basis_[pivot.row] = pivot.column;
    next.stalled_ = unitRow.constant.isZero();
    return next;
}

Vector Tableau::plan(Player player) const
{
    if (player == Player::A)
        return {objective_.coefficients.begin() + firstSlack(), objective_.coefficients.end()};
    Vector y(firstSlack());
    for (int i = 0; i < rows(); ++i) {
        if (basis_[i] < firstSlack())
            y[basis_[i]] = rows_[i].constant;
    }
    return y;
}

Solution Tableau::solution() const
{
    Solution found{Rational(1) / objective_.constant - shift_, {plan(Player::A), plan(Player::B)}};
    for (const Player player : bothPlayers)
        divide(found.strategy[player], objective_.constant);
    return found;
}

std::vector<Tableau> runSimplex(const Game& game, const Watch& watch)
{
    std::vector<Tableau> tableaux{Tableau(game)};
    while (const std::optional<Cell> pivot = tableaux.back().usualPivot()) {
        watch.check();
        tableaux.push_back(tableaux.back().pivoted(*pivot));
    }
    return tableaux;
}

} // namespace maximin
