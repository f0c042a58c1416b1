#pragma once

#include "core/math/Mixture.h"
#include "core/math/nature/Criteria.h"
#include "core/project/Keywords.h"
#include "core/project/Task.h"

namespace maximin {

// What worksheets take from a task beside its game. Their entries go when it changes.

/// Those of the first experiment, whichever is in view. Empty for a player whose mixture the student chooses.
[[nodiscard]] inline PerPlayer<Vector> givenMixtures(const Task& task)
{
    const ExperimentSettings& first = task.experiments.front();
    PerPlayer<Vector> given = first.mixture;
    for (const Player player : bothPlayers) {
        const MoveSource source = first.sources[player];
        if (given[player].empty() && (source == MoveSource::Given || source == MoveSource::Uniform))
            given[player] = uniformStrategy(task.problem.game().strategies(player));
    }
    return given;
}

struct CriteriaAsked {
    std::vector<Criterion> criteria;
    bool regrets = false;
    bool information = false; ///< The value of perfect information

    bool operator==(const CriteriaAsked&) const = default;
};

/// All that apply, unless the task names some and does not ask for the whole working.
[[nodiscard]] inline CriteriaAsked criteriaAsked(const Task& task)
{
    const QStringList names = task.asked.value_or(QStringList());
    CriteriaAsked all{.regrets = true, .information = true};
    CriteriaAsked named{.regrets = names.contains("regrets") || names.contains("savage"),
                        .information = names.contains("information")};
    for (int k = 0; k < std::ssize(criterionWords.words); ++k) {
        const auto criterion = static_cast<Criterion>(k);
        if (task.problem.nature.probabilities.empty() &&
            (criterion == Criterion::Bayes || criterion == Criterion::HodgesLehmann))
            continue;
        all.criteria.push_back(criterion);
        if (names.contains(criterionWords.wordFor(criterion)))
            named.criteria.push_back(criterion);
    }
    return named == CriteriaAsked() || names.contains("exact") || names.contains("usual-criteria") ? all : named;
}

} // namespace maximin
