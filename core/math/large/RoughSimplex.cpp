#include "core/math/large/RoughSimplex.h"

#include "core/math/Dice.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace maximin {

namespace {

constexpr double tolerance = 1e-11;
constexpr double leastPivot = 1e-9;

/// B's program, max Σy subject to Ay ≤ 1, laid out like `Dictionary`.
class RoughTableau {
public:
    RoughTableau(const Game& game, int attempt)
        : rows_(game.rows()), columns_(game.columns()), cells_((rows_ + 1) * static_cast<std::size_t>(columns_ + 1)),
          weights_(columns_ + 1, 1.0), basic_(rows_), nonbasic_(columns_)
    {
        // Shifting exactly first keeps the differences between payoffs that are large and close together.
        const Rational least = game.leastPayoff();
        double range = 0;
        for (int i = 0; i < rows_; ++i) {
            for (int j = 0; j < columns_; ++j)
                range = std::max(range, row(i)[j] = (game.at(i, j) - least).toDouble());
        }
        const double nudge = std::pow(100.0, -attempt) * 1e-8;
        for (int i = 0; i < rows_; ++i) {
            for (int j = 0; j < columns_; ++j)
                row(i)[j] = row(i)[j] / range + 0.1;
            // Uneven right sides leave no degenerate vertex to stall at.
            row(i)[columns_] = 1 + nudge * static_cast<double>(roll(attempt, i) % 100'000) / 100'000;
        }
        std::fill_n(row(rows_), columns_, -1.0);
        std::iota(nonbasic_.begin(), nonbasic_.end(), 0);
        std::iota(basic_.begin(), basic_.end(), columns_);
    }

    void maximize(const Watch& watch)
    {
        for (int pivots = 20 * (rows_ + columns_); pivots > 0; --pivots) {
            watch.check();
            const int column = enteringColumn();
            const int leaving = column < 0 ? -1 : leavingRow(column);
            if (leaving < 0)
                return;
            pivot(leaving, column);
        }
    }

    [[nodiscard]] Subgame kernel() const
    {
        Subgame kernel;
        std::ranges::copy_if(basic_, std::back_inserter(kernel.b),
                             [this](int variable) { return variable < columns_; });
        for (const int variable : nonbasic_) {
            if (variable >= columns_)
                kernel.a.push_back(variable - columns_);
        }
        return kernel;
    }

private:
    double* row(int index) { return cells_.data() + index * static_cast<std::size_t>(columns_ + 1); }

    /// The steepest edge, which takes several times fewer pivots than the most negative cost.
    int enteringColumn()
    {
        const double* costs = row(rows_);
        int best = -1;
        double steepest = 0;
        for (int j = 0; j < columns_; ++j) {
            if (const double slope = costs[j] * costs[j] / weights_[j]; costs[j] < -tolerance && slope > steepest) {
                steepest = slope;
                best = j;
            }
        }
        return best;
    }

    int leavingRow(int column)
    {
        int best = -1;
        double least = 0;
        for (int i = 0; i < rows_; ++i) {
            const double entry = row(i)[column];
            if (const double ratio = std::max(0.0, row(i)[columns_]) / entry;
                entry > leastPivot && (best < 0 || ratio < least)) {
                least = ratio;
                best = i;
            }
        }
        return best;
    }

    void pivot(int leaving, int column)
    {
        double* pivotRow = row(leaving);
        const double element = std::exchange(pivotRow[column], 1.0);
        for (int j = 0; j <= columns_; ++j) {
            pivotRow[j] /= element;
            weights_[j] = 1 + pivotRow[j] * pivotRow[j];
        }
        for (int i = 0; i <= rows_; ++i) {
            if (i != leaving)
                eliminate(row(i), std::exchange(row(i)[column], 0.0), pivotRow, weights_.data(), columns_ + 1);
        }
        std::swap(basic_[leaving], nonbasic_[column]);
    }

    /// The squared lengths of the columns are summed in the same pass, while the row is in the cache.
    static void eliminate(double* __restrict target, double factor, const double* __restrict source,
                          double* __restrict weights, int count)
    {
        for (int j = 0; j < count; ++j) {
            target[j] -= factor * source[j];
            weights[j] += target[j] * target[j];
        }
    }

    int rows_;
    int columns_;
    std::vector<double> cells_;
    std::vector<double> weights_;
    std::vector<int> basic_;
    std::vector<int> nonbasic_;
};

} // namespace

Subgame guessKernel(const Game& game, int attempt, const Watch& watch)
{
    RoughTableau tableau(game, attempt);
    tableau.maximize(watch);
    return tableau.kernel();
}

} // namespace maximin
