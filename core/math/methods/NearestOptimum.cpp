#include "core/math/methods/NearestOptimum.h"

#include "core/math/Mixture.h"

#include <numeric>

// Least distance programming, as in chapter 23 of Lawson and Hanson, "Solving Least Squares Problems". It needs no
// list of vertices, and in exact arithmetic it cannot cycle.

namespace maximin {

namespace {

void addMultiple(Vector& to, const Rational& factor, const Vector& other)
{
    for (std::size_t k = 0; k < to.size() && !factor.isZero(); ++k)
        to[k] += factor * other[k];
}

/// The weights with which independent vectors come nearest to `target`.
Vector leastSquares(const std::vector<Vector>& vectors, const Vector& target, const Watch& watch)
{
    std::vector<Vector> system;
    for (const Vector& vector : vectors) {
        Vector& row = system.emplace_back();
        for (const Vector& other : vectors)
            row.push_back(dot(vector, other));
        row.push_back(dot(vector, target));
    }
    // The matrix is positive definite, so no pivot is zero.
    for (std::size_t k = 0; k < system.size(); ++k) {
        watch.check();
        for (std::size_t i = 0; i < system.size(); ++i) {
            if (i != k)
                addMultiple(system[i], -system[i][k] / system[k][k], system[k]);
        }
    }
    Vector weights;
    for (std::size_t k = 0; k < system.size(); ++k)
        weights.push_back(system[k].back() / system[k][k]);
    return weights;
}

/// Moves the weights to their least squares, and drops each vector whose weight reaches zero on the way.
void refit(std::vector<Vector>& used, Vector& weights, const Vector& target, const Watch& watch)
{
    for (Rational share; share != 1;) {
        const Vector best = leastSquares(used, target, watch);
        share = 1;
        for (std::size_t k = 0; k < best.size(); ++k) {
            if (best[k].sign() < 0)
                share = std::min(share, weights[k] / (weights[k] - best[k]));
        }
        for (auto k = std::ssize(best); k-- > 0;) {
            weights[k] += share * (best[k] - weights[k]);
            if (weights[k].isZero()) {
                weights.erase(weights.begin() + k);
                used.erase(used.begin() + k);
            }
        }
    }
}

/// `target` less the nearest combination of `vectors` with no negative weight.
Vector residualFromCone(const std::vector<Vector>& vectors, const Vector& target, const Watch& watch)
{
    std::vector<Vector> used;
    Vector weights;
    for (;;) {
        Vector residual = target;
        for (std::size_t k = 0; k < used.size(); ++k)
            addMultiple(residual, -weights[k], used[k]);
        Vector gains;
        for (const Vector& vector : vectors)
            gains.push_back(dot(vector, residual));
        if (greatest(gains).sign() <= 0)
            return residual;
        used.push_back(vectors[placesOf(gains, greatest(gains)).front()]);
        weights.emplace_back();
        refit(used, weights, target, watch);
    }
}

} // namespace

Vector nearestOptimum(const Game& game, const Rational& value, Player player, const Vector& mixture, const Watch& watch)
{
    const Game side = game.seenBy(player);
    const int count = side.rows();
    // Each condition on the strategy becomes one on the move from `mixture`: its factors, and then its bound.
    std::vector<Vector> conditions;
    const auto atLeast = [&](Vector factors, const Rational& bound) {
        factors.push_back(bound - dot(factors, mixture));
        conditions.push_back(std::move(factors));
    };
    for (int reply = 0; reply < side.columns(); ++reply)
        atLeast(side.column(reply), player == Player::A ? value : -value);
    for (int own = 0; own < count; ++own)
        atLeast(pureStrategy(count, own), 0);
    atLeast(Vector(count, 1), 1);
    atLeast(Vector(count, -1), -1);

    const Vector residual = residualFromCone(conditions, pureStrategy(count + 1, count), watch);
    Vector nearest = mixture;
    addMultiple(nearest, Rational(-1) / residual.back(), residual);
    return nearest;
}

} // namespace maximin
