#include "core/math/iterations/Learners.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace maximin {

namespace {

using Reals = std::vector<double>;

double dot(const Reals& left, const Reals& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// Uniform if all the weights are 0.
void normalize(Reals& weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight = total > 0 ? weight / total : 1.0 / static_cast<double>(weights.size());
}

/// One player, whose gains lie between 0 and 1.
class LearningSide {
public:
    explicit LearningSide(std::vector<Reals> gains)
        : gains_(std::move(gains)), strategy_(gains_.size()), scores_(gains_.size()), played_(gains_.size()),
          outcomes_(gains_.size())
    {
        normalize(strategy_);
    }

    /// Plays the present strategy against the other's.
    void face(const LearningSide& other, Learner learner, StepCount step)
    {
        std::ranges::transform(gains_, outcomes_.begin(), [&](const Reals& row) { return dot(row, other.strategy_); });
        const bool isPlus = learner == Learner::RegretMatchingPlus;
        const double expected = dot(outcomes_, strategy_);
        for (std::size_t k = 0; k < gains_.size(); ++k) {
            played_[k] += (isPlus ? static_cast<double>(step) : 1) * strategy_[k];
            scores_[k] += outcomes_[k] - expected;
            scores_[k] = isPlus ? std::max(scores_[k], 0.0) : scores_[k];
        }
    }

    /// The regrets differ from the accumulated gains by a constant, which multiplicative weights ignore.
    void adapt(Learner learner, StepCount nextStep)
    {
        const double rate = std::sqrt(8 * std::log(static_cast<double>(gains_.size())) / static_cast<double>(nextStep));
        const double top = std::ranges::max(scores_);
        std::ranges::transform(scores_, strategy_.begin(), [&](double score) {
            return learner == Learner::MultiplicativeWeights ? std::exp(rate * (score - top)) : std::max(score, 0.0);
        });
        normalize(strategy_);
    }

    /// The most that this player can gain against the other's average strategy.
    [[nodiscard]] Rational bestGainAgainst(const LearningSide& other) const
    {
        constexpr int bits = 48;
        Reals average = other.played_;
        normalize(average);
        double best = 0;
        for (const Reals& row : gains_)
            best = std::max(best, dot(row, average));
        return Rational(std::llround(std::ldexp(best, bits))) / (std::int64_t{1} << bits);
    }

private:
    std::vector<Reals> gains_;
    Reals strategy_;
    Reals scores_; ///< The accumulated regrets
    Reals played_;
    Reals outcomes_;
};

LearningSide sideOf(const Game& own, const Rational& span)
{
    const Rational low = own.leastPayoff();
    std::vector<Reals> gains(own.rows());
    for (int i = 0; i < own.rows(); ++i) {
        for (const Rational& payoff : own.row(i))
            gains[i].push_back(((payoff - low) / span).toDouble());
    }
    return LearningSide(std::move(gains));
}

} // namespace

std::vector<LearnedBounds> learn(const Game& game, Learner learner, StepCount steps, const Watch& watch)
{
    const Game other = game.fromOtherSide();
    const Rational low = game.leastPayoff();
    const Rational high = -other.leastPayoff();
    const Rational span = high > low ? high - low : Rational(1);
    LearningSide a = sideOf(game, span);
    LearningSide b = sideOf(other, span);
    const StepCount betweenReports = 1 + 100'000 / game.cellCount();
    std::vector<LearnedBounds> noted;
    for (StepCount step = 1, nextNoted = 1; step <= steps; ++step) {
        a.face(b, learner, step);
        if (learner == Learner::RegretMatchingPlus)
            a.adapt(learner, step + 1);
        b.face(a, learner, step);
        a.adapt(learner, step + 1);
        b.adapt(learner, step + 1);
        if (step >= nextNoted || step == steps || step == steps / 10) {
            noted.push_back({step, high - span * b.bestGainAgainst(a), low + span * a.bestGainAgainst(b)});
            nextNoted = step + 1 + step / 25;
        }
        if (step % betweenReports == 0)
            watch.report(static_cast<double>(step) / static_cast<double>(steps));
    }
    return noted;
}

} // namespace maximin
