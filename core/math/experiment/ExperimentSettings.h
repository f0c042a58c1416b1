#pragma once

#include "core/math/Game.h"

namespace maximin {

/// Who makes a side's moves.
enum class MoveSource {
    Optimal,
    Given,
    Uniform,
    Person,
    Learner ///< Replies to a person's past moves, as in fictitious play
};

struct ExperimentSettings {
    static constexpr std::int64_t mostRounds = 100'000'000;

    PerPlayer<MoveSource> sources;
    PerPlayer<Vector> mixture; ///< For `MoveSource::Given`; empty stands for the uniform one
    std::uint64_t seed = 1;
    std::int64_t rounds = 100;  ///< If no person plays
    std::vector<Cell> recorded; ///< The rounds, if a person plays
    /// Optimal sides play `Solutions::direct`, so that an experiment saved with it keeps its draws.
    bool playsDirectSolution = false;

    [[nodiscard]] bool hasPerson() const { return sources.a == MoveSource::Person || sources.b == MoveSource::Person; }
    /// Without the mixtures and rounds that `game` has no place for.
    [[nodiscard]] ExperimentSettings fittedTo(const Game& game) const;

    bool operator==(const ExperimentSettings&) const = default;
};

} // namespace maximin
