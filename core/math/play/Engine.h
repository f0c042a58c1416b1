#pragma once

#include "core/math/Watch.h"
#include "core/math/play/PlayStep.h"

namespace maximin {

/// All that is needed to go on from a step. The sums follow from the counts.
struct Checkpoint {
    StepCount step = 0;
    PerPlayer<int> choice{-1, -1};
    PerPlayer<std::vector<StepCount>> counts;
    /// The best bounds as sum / step, each in the terms of the player who wants that sum great.
    PerPlayer<Integer> bestSum;
    PerPlayer<StepCount> bestStep;
};

/// Plays fictitious games in whole numbers that are wide enough up to a horizon.
class Engine {
public:
    [[nodiscard]] static std::unique_ptr<Engine> create(const Game& game, const PlaySettings& settings,
                                                        StepCount horizon);
    virtual ~Engine() = default;

    /// A second engine at the same step; the two share the matrix.
    [[nodiscard]] virtual std::unique_ptr<Engine> clone() const = 0;
    [[nodiscard]] virtual StepCount horizon() const = 0;
    [[nodiscard]] virtual StepCount step() const = 0;

    [[nodiscard]] virtual Checkpoint checkpoint() const = 0;
    virtual void restore(const Checkpoint& checkpoint) = 0;
    /// Valid from step 1 on.
    [[nodiscard]] virtual PlayStep row() const = 0;

    /// Makes `advance` stop at the first step whose error is at most `epsilon`.
    virtual void stopAtError(const std::optional<Rational>& epsilon) = 0;
    [[nodiscard]] virtual bool errorReached() const = 0;
    /// Plays on to `target`, which lies ahead and within the horizon, and describes the steps played.
    virtual Stretch advance(StepCount target, const Watch& watch) = 0;
};

} // namespace maximin
