#pragma once

#include "core/explain/Notation.h"
#include "core/math/experiment/Experiment.h"

namespace maximin {

/// An experiment that has been played, with what theory expects of it.
struct ExperimentTrace {
    Problem problem;
    Experiment experiment;
    Tally tally;
    std::optional<Moments> theory; ///< Nothing if it would give away a hidden answer
};

[[nodiscard]] ExperimentTrace traceExperiment(const Problem& problem, const Experiment& experiment, bool showsTheory,
                                              const Watch& watch = {});

/// Who plays how.
[[nodiscard]] Text describeSides(const Voice& voice, const ExperimentTrace& trace);
/// Why the payoff does not vary. Empty if it may.
[[nodiscard]] Text explainSameness(const Voice& voice, const ExperimentTrace& trace);
/// The log, with the random numbers and the running mean.
[[nodiscard]] Table roundsTable(const Voice& voice, const ExperimentTrace& trace);

// These need at least one round.

/// The last round, and the mean so far.
[[nodiscard]] Text explainLastRound(const Voice& voice, const ExperimentTrace& trace);
/// The mean and the deviation, and how often each strategy and cell came up, beside theory.
[[nodiscard]] Blocks experimentStatistics(const Voice& voice, const ExperimentTrace& trace);
[[nodiscard]] Figure runningMeanChart(const Voice& voice, const ExperimentTrace& trace);

} // namespace maximin
