#pragma once

#include "core/math/Mixture.h"

namespace maximin {

/// The geometric solution for a player with two strategies. x is the probability of the second, and each strategy of
/// the opponent is a line. A looks for the top of the lower envelope, and B for the bottom of the upper one.
struct Geometry {
    struct Line {
        Rational atZero;
        Rational atOne;

        [[nodiscard]] Rational slope() const { return atOne - atZero; }
        [[nodiscard]] Rational at(const Rational& x) const { return atZero + slope() * x; }
        bool operator==(const Line&) const = default;
    };
    struct Point {
        Rational x;
        Rational y;

        bool operator==(const Point&) const = default;
    };
    enum class Optimum { Crossing, AtZero, AtOne, Flat };

    Player player = Player::A;
    std::vector<Line> lines;
    std::vector<Point> envelope; ///< Its ends and corners, from x = 0
    std::vector<int> pieces;     ///< The line between each two of those points
    Optimum optimum = Optimum::Crossing;
    Point best;                   ///< N; for a flat optimum, its left end
    Rational flatUntil;           ///< The right end of a flat optimum; otherwise N's x
    std::vector<int> throughBest; ///< Every line that passes through the whole optimum
    std::vector<int> active;      ///< The one or two of them that the opponent's strategy uses
    Solution solution;

    /// What the mixture (1 − x, x) guarantees.
    [[nodiscard]] Rational guaranteeAt(const Rational& x) const;
    /// The line that gives that guarantee.
    [[nodiscard]] int bestReplyAt(const Rational& x) const;
};

/// `player` must have exactly two strategies.
[[nodiscard]] Geometry solveGeometrically(const Game& game, Player player);

} // namespace maximin
