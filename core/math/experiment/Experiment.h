#pragma once

#include "core/math/Mixture.h"
#include "core/math/Watch.h"
#include "core/math/experiment/ExperimentSettings.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

struct Round {
    Cell cell;
    PerPlayer<std::optional<Rational>> drawn; ///< The random number from [0, 1) behind each move that chance made
};

/// The recorded rounds if a person plays, and otherwise those asked for.
[[nodiscard]] std::int64_t lengthOf(const ExperimentSettings& settings);

/// The game played round after round. Chance is a hash of the seed and the round, so any round can be had alone.
class Experiment {
public:
    /// Random numbers have this many decimal places, so the log shows them exactly.
    static constexpr int drawnPlaces = 6;

    /// The optimal strategies are what theory expects of a person or a learner.
    Experiment(Game game, const ExperimentSettings& settings, const PerPlayer<Vector>& optimal);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const ExperimentSettings& settings() const { return settings_; }
    [[nodiscard]] const PerPlayer<Vector>& mixtures() const { return mixtures_; }
    [[nodiscard]] std::int64_t length() const;
    [[nodiscard]] bool isRandom(Player player) const;
    /// Whether a side plays, or is measured against, an optimal strategy other than the stated one.
    [[nodiscard]] bool departsFromStated() const { return departs_; }

    /// Rounds count from 1.
    [[nodiscard]] Cell cellAt(std::int64_t round) const;
    [[nodiscard]] Round roundAt(std::int64_t round) const;
    /// What a side that is no person plays in the round after the recorded ones.
    [[nodiscard]] int nextMove(Player player) const;

private:
    [[nodiscard]] std::int64_t draw(Player player, std::int64_t round) const;
    [[nodiscard]] int moveByChance(Player player, std::int64_t round) const;

    Game game_;
    ExperimentSettings settings_;
    PerPlayer<Vector> mixtures_;
    PerPlayer<std::vector<std::int64_t>> bounds_; ///< A draw picks the first strategy whose bound lies above it
    bool departs_ = false;
};

struct Moments {
    Rational mean;
    Rational variance;
};

/// Those of one round's payoff.
[[nodiscard]] Moments theoreticalMoments(const Game& game, const PerPlayer<Vector>& mixtures);
/// Cut off at 20 places, which any later rounding cannot notice.
[[nodiscard]] Rational squareRoot(const Rational& number);

/// What an experiment came to.
struct Tally {
    std::int64_t rounds = 0;
    std::vector<std::vector<std::int64_t>> counts;
    Moments sample;          ///< The variance divides by n − 1
    std::int64_t stride = 1; ///< `totals[k]` is the sum of the payoffs of the first k × stride rounds
    Vector totals;

    [[nodiscard]] std::vector<std::int64_t> countsOf(Player player) const;
};

[[nodiscard]] Tally tally(const Experiment& experiment, const Watch& watch = {});

} // namespace maximin
