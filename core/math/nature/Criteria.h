#pragma once

#include "core/math/Problem.h"
#include <map>

namespace maximin {

enum class Criterion { Wald, Maximax, Hurwicz, Laplace, Bayes, HodgesLehmann, Savage };

/// The rows as one criterion sees them.
struct Ranking {
    Vector scores;         ///< In the units of the matrix
    std::vector<int> best; ///< With every tie
};

/// A game against nature, judged by each criterion.
struct Decision {
    Vector worst; ///< Of each row
    Vector best;  ///< Of each row
    Vector bestByState;
    Game regrets;
    std::map<Criterion, Ranking> rankings; ///< Without those that need probabilities, if none are known
    /// Under the probabilities, or else under equal ones. The least is the value of perfect information.
    Vector expectedRegrets;
};

[[nodiscard]] Decision decide(const Game& game, const Nature& nature);

/// The rows that Hurwicz's criterion chooses all through a range of λ.
struct HurwiczRange {
    Rational from;
    Rational to;
    std::vector<int> rows;
};

/// From λ = 0 to 1.
[[nodiscard]] std::vector<HurwiczRange> hurwiczRanges(const Decision& decision, bool losses);

/// Each row that another matches or beats in every state, and beats in one, with that other row.
[[nodiscard]] std::vector<std::pair<int, int>> dominatedRows(const Decision& decision);

} // namespace maximin
