#include "core/math/methods/LinearProgram.h"

#include "core/math/Solver.h"

#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

Vector divided(Vector numbers, const Rational& divisor)
{
    for (Rational& number : numbers)
        number /= divisor;
    return numbers;
}

/// With positive payoffs B maximises Σz subject to Gz ≤ 1. Dividing the last column by 1 + ε adds εt to that sum.
/// A maximum that is still optimal in the game has the greatest t there, and a small enough ε gives one.
Vector optimalWithGreatestLast(const Game& symmetric, const Watch& watch)
{
    const Game positive = symmetric.shiftedBy(1 - symmetric.leastPayoff());
    for (Rational bonus(1, 1024);; bonus = bonus * bonus) {
        Game favoured = positive;
        for (int i = 0; i < positive.rows(); ++i) {
            Vector row = positive.row(i);
            row.back() /= 1 + bonus;
            favoured.setRow(i, std::move(row));
        }
        Vector weights = solve(favoured, watch).strategy.b;
        weights.back() /= 1 + bonus;
        Vector strategy = divided(weights, sum(weights));
        if (guarantee(symmetric, Player::B, strategy).isZero())
            return strategy;
    }
}

/// Empty where t = 0.
Vector partOverT(const Vector& strategy, int first, int count)
{
    if (strategy.back().isZero())
        return {};
    return divided(Vector(strategy.begin() + first, strategy.begin() + first + count), strategy.back());
}

} // namespace

std::optional<LinearProgram> LinearProgram::fromTable(const Game& table)
{
    const int constraints = table.rows() - 1;
    const int variables = table.columns() - 1;
    if (constraints < 1 || variables < 1 || !table.at(constraints, variables).isZero())
        return std::nullopt;
    Subgame inner = table.whole();
    inner.a.pop_back();
    inner.b.pop_back();
    LinearProgram program{table.restrictedTo(inner), table.column(variables), table.row(constraints)};
    program.bounds.pop_back();
    program.costs.pop_back();
    return program;
}

bool LinearProgram::isEditable(int tableRows, int tableColumns)
{
    return std::max(tableRows, tableColumns) - 1 <= mostEditable;
}

Game LinearProgram::symmetricGame() const
{
    const int last = constraints() + variables();
    std::vector<Vector> rows(last + 1, Vector(last + 1));
    const auto put = [&rows](int one, int other, const Rational& payoff) {
        rows[one][other] = payoff;
        rows[other][one] = -payoff;
    };
    for (int i = 0; i < constraints(); ++i) {
        put(last, i, bounds[i]);
        for (int j = 0; j < variables(); ++j)
            put(i, constraints() + j, matrix.at(i, j));
    }
    for (int j = 0; j < variables(); ++j)
        put(constraints() + j, last, costs[j]);
    return Game(std::move(rows));
}

ProgramAnswer solveProgram(const LinearProgram& program, const Watch& watch)
{
    const int m = program.constraints();
    const int n = program.variables();
    ProgramAnswer answer;
    answer.strategy = optimalWithGreatestLast(program.symmetricGame(), watch);
    if (!answer.strategy.back().isZero()) {
        answer.y = partOverT(answer.strategy, 0, m);
        answer.x = partOverT(answer.strategy, m, n);
        answer.objective = std::inner_product(answer.x.begin(), answer.x.end(), program.costs.begin(), Rational());
        return answer;
    }
    // With a zero objective, any feasible point is an optimum.
    const LinearProgram aimless{program.matrix, program.bounds, Vector(n)};
    answer.x = partOverT(optimalWithGreatestLast(aimless.symmetricGame(), watch), m, n);
    answer.status = answer.x.empty() ? ProgramAnswer::Status::Infeasible : ProgramAnswer::Status::Unbounded;
    return answer;
}

} // namespace maximin
