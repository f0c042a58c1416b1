#pragma once

#include "core/explain/methods/Methods.h"
#include "core/math/PureAnalysis.h"

/// When a method suits a task: the conditions that the rows of the table share.
namespace maximin::fits {

using Fit = Method::Fit;

inline Fit fitOf(bool isPossible, bool isUsual)
{
    return !isPossible ? Fit::None : isUsual ? Fit::Usual : Fit::Possible;
}

inline bool needsMixing(const Task& task)
{
    return !analyzePure(task.problem.game()).hasSaddlePoint();
}

/// Whether the game has a picture that is worth printing.
inline bool isDrawn(const Task& task)
{
    return hasPrintedWorking(task.problem.game()) && findDrawable(task.problem.game());
}

inline bool fitsPage(const Task& task)
{
    return task.problem.game().columns() <= 10 && hasWrittenWorking(task.problem.game());
}

/// A picture may have any number of lines, but the strikes that lead to it must be few.
inline bool hasShortStrikes(const Game& game)
{
    return hasWrittenWorking(game) || game.rows() == 2 || game.columns() == 2 || !findDrawable(game);
}

inline Fit possible(const Task&)
{
    return Fit::Possible;
}

inline Fit usual(const Task&)
{
    return Fit::Usual;
}

inline bool isInView(const Task& task, const char* tab)
{
    return task.position.tab == QLatin1String(tab);
}

/// As on the command line.
inline bool isUnviewed(const Task& task)
{
    return task.position.tab.isEmpty();
}

/// An example comes with steps that nobody chose to play.
inline Fit usualOncePlayed(const Task& task)
{
    return fitOf(true, task.position.steps > 0 &&
                           (task.example.isEmpty() || isUnviewed(task) || isInView(task, "iterations")));
}

inline bool showsLines(const Task& task)
{
    return ((isInView(task, "geometry") && task.position.picture != PictureKind::Triangle) ||
            task.position.geometryStep) &&
           isDrawn(task);
}

/// A seed is drawn without the user, and the Solution tab sets the mixtures too, so neither tells.
inline bool hasRunExperiment(const Task& task)
{
    const ExperimentSettings untouched;
    const ExperimentSettings& first = task.experiments.front();
    return isInView(task, "experiment") || task.experiments.size() > 1 || first.rounds != untouched.rounds ||
           first.sources != untouched.sources;
}

/// Mixtures that were given for an experiment are no request for their expected payoff.
inline Fit fitOfEvaluation(const Task& task)
{
    return fitOf(true, task.experiment().hasOwnMixtures() &&
                           (isUnviewed(task) || task.experiment().sources == ExperimentSettings().sources));
}

inline Fit fitOfEntries(const Task& task)
{
    return fitOf(
        !std::ranges::all_of(task.handWork.entries, [](const Entries& each) { return withoutDraft(each).empty(); }),
        false);
}

inline Fit usualOnAPage(const Task& task)
{
    return fitOf(fitsPage(task), true);
}

inline Fit usualWithProbabilities(const Task& task)
{
    return fitOf(fitsPage(task), !task.problem.nature.probabilities.empty());
}

inline Fit fitOfStrikes(const Task& task)
{
    const Game& game = task.problem.game();
    return fitOf(hasPrintedWorking(game) && !reduceByDominance(game, Mixtures::Ignore).strikes.empty(),
                 needsMixing(task));
}

/// A class has seen a saddle point with α and β, and a picture by itself.
inline Fit fitOfShortestWay(const Task& task)
{
    const Game& game = task.problem.game();
    if (!hasPrintedWorking(game) || !needsMixing(task))
        return Fit::None;
    return fitOf(true, task.method == "graphical" ||
                           (task.method == "exact" && findShortestWay(game).method != SimplestMethod::Geometry));
}

} // namespace maximin::fits
