#pragma once

#include "core/math/Problem.h"
#include "core/math/experiment/ExperimentSettings.h"
#include "core/project/HandWork.h"
#include "core/project/Note.h"
#include "core/project/Position.h"
#include "core/project/Rule.h"

#include "core/math/iterations/IterationRun.h"
#include "core/math/iterations/Learners.h"
#include <QByteArray>
#include <QStringList>

namespace maximin {

/// The runs that the Compare tab lays on one chart.
struct ComparisonSettings {
    /// So that a tenth of a run still has a step.
    static constexpr int fewestSteps = 10;
    static constexpr int mostSteps = 1'000'000'000;
    /// More curves than these cannot be told apart.
    static constexpr std::size_t mostRuns = 6;

    /// At least one. The usual ones differ in the scheme, the start and the tie rule.
    std::vector<IterationSettings> runs{{}, {.scheme = Scheme::Simultaneous}, {.first = {1, 0}, .ties = TieRule::Last}};
    StepCount steps = 1000;
    std::vector<Learner> learners;

    bool operator==(const ComparisonSettings&) const = default;
};

/// Which rows of a long table to take.
struct RowChoice {
    enum class Kind {
        Usual, ///< All, unless they are too many to print
        All,
        Range, ///< `count` rows from the row `first`
        Ends,  ///< The first and the last `count`
        Every  ///< One in every `count`
    };

    Kind kind = Kind::Usual;
    std::int64_t count = 0;
    std::int64_t first = 1;

    bool operator==(const RowChoice&) const = default;
};

/// How the user has said that the table on the Check tab is to be read.
struct TableReading {
    QStringList columns; ///< By their names in JSON. Empty leaves them to be found
    std::optional<Scheme> scheme;

    bool operator==(const TableReading&) const = default;
};

/// A problem, with one settings value per feature.
struct Task {
    static constexpr int mostExperiments = 12;
    static constexpr int mostStepsAsked = 10'000;

    Problem problem;
    QString example;          ///< The library's example that this began as, so that its words follow the language
    std::optional<Rule> rule; ///< The one that built the game
    /// B's own payoffs, put by while the game is of another kind. Only `withKind` looks at them.
    std::optional<Problem> keptPayoffsOfB;
    IterationSettings iterations;
    TableLayout layout = TableLayout::Table10;
    StopRule stop = StopRule::Best;
    std::optional<Payoff> epsilon; ///< The error that was last asked for
    QString method = "exact";      ///< The name of the one on the Solution tab
    /// The linear program, once it is edited, in the form that `LinearProgram::fromTable` takes.
    std::optional<Problem> program;
    std::vector<ExperimentSettings> experiments{
        ExperimentSettings()}; ///< At least one. Their `rounds` are part of the position
    ComparisonSettings comparison;
    QByteArray checkedTable; ///< The file or the clipboard's text
    TableReading checkedReading;
    /// What is asked: the names of the methods, in the order of the report. Nothing until someone chooses.
    std::optional<QStringList> asked;
    StepCount stepsAsked = 0; ///< Of fictitious play, by an assignment; with `epsilon`, the most to play
    bool isLeftOut = false;   ///< Of the report
    RowChoice reportRows;
    QString conclusions; ///< The student's own words for the report
    Notes notes;
    HandWork handWork;
    QStringList lecture; ///< The names of its parts, in order. Empty for those that suit the game
    TaskPosition position;
    int id = 0; ///< Tells the task from the others through edits, while the project is open

    [[nodiscard]] IterationGoal goalAsked() const
    {
        return {stepsAsked, epsilon ? std::optional(epsilon->value) : std::nullopt, stop};
    }
    /// The one in view.
    [[nodiscard]] const ExperimentSettings& experiment() const { return experiments[position.experiment]; }
    [[nodiscard]] ExperimentSettings& experiment() { return experiments[position.experiment]; }

    bool operator==(const Task&) const = default;
};

} // namespace maximin
