#pragma once

#include "core/math/iterations/Engine.h"

namespace maximin {

/// When fictitious play stops.
struct IterationGoal {
    StepCount steps = 0;
    std::optional<Rational> epsilon; ///< Stop earlier, at the first step whose gap is at most this
    StopRule stop = StopRule::Best;
};

/// The first steps of fictitious play. It keeps checkpoints, not rows, so its size grows with the logarithm of its
/// length. A run never changes, and copies are cheap.
class IterationRun {
public:
    /// The run of no steps.
    IterationRun(Game game, const IterationSettings& settings);

    /// A longer or shorter run that reuses what this one knows.
    [[nodiscard]] IterationRun playedTo(const IterationGoal& goal, const Watch& watch = {}) const;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const IterationSettings& settings() const { return settings_; }
    [[nodiscard]] StepCount length() const { return legs_.back()->end.step; }
    [[nodiscard]] IterationStep stepAt(StepCount number, const Watch& watch = {}) const;

    /// Covers steps `first` to `last` by a stretch for each step, or by at least half of `detail` stretches.
    [[nodiscard]] std::vector<Stretch> stretches(StepCount first, StepCount last, int detail,
                                                 const Watch& watch = {}) const;

    bool operator==(const IterationRun& other) const
    {
        return length() == other.length() && settings_ == other.settings_ && game_ == other.game_;
    }

    /// Reads rows, cheaply when each follows the one before. The run must outlive it.
    class Cursor {
    public:
        explicit Cursor(const IterationRun& run) : run_(&run), engine_(run.engine_->clone()) {}
        [[nodiscard]] IterationStep stepAt(StepCount number, const Watch& watch = {});

    private:
        friend IterationRun;
        void moveTo(StepCount number, const Watch& watch);

        const IterationRun* run_;
        std::unique_ptr<Engine> engine_;
    };

private:
    struct Leg {
        Stretch stretch;
        Checkpoint end;
        std::int64_t work = 0; ///< From the start of the run
    };

    /// The last leg that ends at `step` or before it.
    [[nodiscard]] std::size_t legUpTo(StepCount step) const;
    [[nodiscard]] std::size_t lastLegToKeep(const IterationGoal& goal) const;

    Game game_;
    IterationSettings settings_;
    std::shared_ptr<const Engine> engine_;         ///< Stays at step 0
    std::vector<std::shared_ptr<const Leg>> legs_; ///< The first is empty and ends at step 0
};

} // namespace maximin
