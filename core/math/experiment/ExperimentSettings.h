#pragma once

#include "core/math/Game.h"

#include <optional>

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
    /// Another optimal pair than the stated one, with which the draws were once saved.
    std::optional<PerPlayer<Vector>> savedOptimum;

    [[nodiscard]] bool hasPerson() const { return sources.a == MoveSource::Person || sources.b == MoveSource::Person; }
    /// Whether both players have a mixture that the student or the problem has set.
    [[nodiscard]] bool hasOwnMixtures() const;
    /// Without the mixtures and rounds that `game` has no place for.
    [[nodiscard]] ExperimentSettings fittedTo(const Game& game) const;

    bool operator==(const ExperimentSettings&) const = default;
};

} // namespace maximin
