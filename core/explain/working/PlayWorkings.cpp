#include "core/explain/working/PlayWorkings.h"

#include "core/explain/Rows.h"
#include "core/explain/charts/Convergence.h"
#include "core/explain/compare/ComparisonCharts.h"
#include "core/explain/compare/ComparisonWords.h"
#include "core/explain/experiment/ExperimentWords.h"
#include "core/explain/geometry/GeometryFigure.h"
#include "core/explain/geometry/TriangleWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/iterations/IterationWords.h"
#include "core/explain/iterations/IterationWorking.h"
#include "core/explain/live/LiveIterations.h"

namespace maximin {

namespace {

/// Charts stand under the table if that comes just before them.
Blocks headCharts(Working& working, const QString& method)
{
    const QString before = working.methods.value(working.methods.indexOf(method) - 1);
    if (before == "iterations" || before == "charts" || before == "frequencies")
        return {};
    return working.has("iterations")
               ? Blocks{Heading{working.voice.say("Convergence")}}
               : introduceIterations(working.voice, working.task, working.run(), working.lastStep());
}

/// A chart does not give away what the report has not worked out.
std::optional<Solution> solutionIfAsked(Working& working)
{
    return working.seeksSolution || working.has("comparison") ? std::optional(working.solution()) : std::nullopt;
}

Lesson iterationsInBrief(Working& working, const Table& table)
{
    constexpr std::int64_t mostRowsInFull = 200;
    Blocks blocks{Heading{working.voice.say("The Brown–Robinson method")},
                  table.rowCount > mostRowsInFull ? table.ends(30, 10) : table};
    return inOneStep(blocks += summarizeIterations(working.voice, working.lastStep()),
                     answerIterations(working.voice, working.task, working.lastStep()));
}

} // namespace

Lesson workIterations(Working& working)
{
    constexpr std::int64_t mostRowsInText = 40;
    const Task& task = working.task;
    Table table = iterationTable(working.voice, working.run(), task.layout, task.problem.usualSpelling());
    if (working.use == Working::Use::Key)
        return iterationsInBrief(working, table);
    const bool isLive = working.hasLiveFormulas;
    if (isLive)
        table = withLiveFormulas(table, working.voice, working.run(), task.layout);
    // The introduction names the conventions.
    table.note = describeMarks(working.voice);
    if (!isLive || task.reportRows.kind != RowChoice::Kind::Usual)
        table = chosenRows(table, task.reportRows);
    table.inAppendix = table.rowCount > mostRowsInText;
    // An appendix stands far from its task.
    if (table.inAppendix && working.number > 0)
        table.caption = working.voice.say("%1 (task %2)", table.caption, working.voice.count(working.number));
    const IterationStep last = working.lastStep();
    Blocks blocks = introduceIterations(working.voice, task, working.run(), last);
    blocks.emplace_back(std::move(table));
    return inOneStep(blocks += concludeIterations(working.voice, task, last),
                     answerIterations(working.voice, task, last));
}

Lesson workCharts(Working& working)
{
    const Task& task = working.task;
    Blocks blocks = headCharts(working, "charts");
    const auto asked = reachedEpsilon(task, working.lastStep()) ? std::optional(task.epsilon->value) : std::nullopt;
    blocks += {convergenceChart(working.voice, working.run(), {.logarithmic = suitsLogAxis(working.run())},
                                solutionIfAsked(working), working.watch),
               errorChart(working.voice, working.run(), task.stop, asked, working.watch)};
    return inOneStep(std::move(blocks));
}

Lesson workFrequencies(Working& working)
{
    Blocks blocks = headCharts(working, "frequencies");
    for (const Player player : bothPlayers)
        blocks.emplace_back(convergenceChart(working.voice, working.run(), {player, suitsLogAxis(working.run())},
                                             solutionIfAsked(working), working.watch));
    return inOneStep(std::move(blocks));
}

Lesson workTriangle(Working& working)
{
    const Voice& voice = working.voice;
    const Game& game = working.task.problem.game();

    const StepCount steps = working.task.position.steps > 0 || working.has("iterations") ? working.run().length() : 0;
    const std::vector<TriangleView> views =
        trianglesOf(voice, game, frequencyPaths(working.run(), steps, working.watch), true);
    const Text path =
        steps > 0 ? voice.say("The broken line joins the frequencies of steps 1 to %1.", voice.count(steps)) : Text();
    return inOneStep(
        {Heading{voice.say("Best replies on the triangle")},
         Paragraph{Text::joined({explainTriangle(voice), nameNeverBest(voice, views), explainOptimalSet(voice), path})},
         triangleFigure(voice, views)});
}

Lesson workFrequenciesOnLines(Working& working)
{
    const Voice& voice = working.voice;
    const auto drawn = drawLines(working.task.problem, Player::A, voice.working().axis);
    if (!drawn)
        return {};
    return inOneStep(
        {Heading{voice.say("The frequencies on the picture")},
         Paragraph{voice.say(
             "The frequencies of the last step are a point on the axis. The envelope above that point is what they guarantee.")},
         mentioned(geometryFigure(voice, *drawn, drawn->lastStage(), {.step = working.lastStep()}),
                   voice.say("The construction is shown in Figure %1.", Text::ownNumber()))});
}

Lesson workComparison(Working& working)
{
    return compareWithIterations(working.voice, working.task, working.solution(), working.lastStep());
}

Lesson workSpeed(Working& working)
{
    const Voice& voice = working.voice;
    const Comparison comparison = compareRuns(planOf(working.task), working.watch);
    const Text verdict = judgeComparison(voice, comparison);
    return {
        .steps = {under({voice.say("The speed of convergence")}, told(verdict, {compareErrors(voice, comparison)}))},
        .answer = {verdict}};
}

Lesson workExperiments(Working& working)
{
    constexpr std::int64_t mostRoundsInFull = 50;
    const Voice& voice = working.voice;
    std::vector<ExperimentSettings> played = working.task.experiments;
    std::erase_if(played, [](const ExperimentSettings& settings) { return lengthOf(settings) == 0; });
    Blocks blocks;
    std::vector<Text> answer;
    for (int k = 0; k < std::ssize(played); ++k) {
        const Experiment experiment(working.task.problem.game(), played[k], working.solution().strategy);
        const ExperimentTrace trace = traceExperiment(working.task.problem, experiment, true, working.watch);
        Table log = roundsTable(voice, trace);
        const Text sides = std::exchange(log.note, {});
        blocks +=
            {Heading{played.size() == 1 ? voice.say("Experiment") : voice.say("Experiment %1", voice.count(k + 1))},
             Paragraph{sides}, log.rowCount > mostRoundsInFull ? log.ends(15, 5) : log};
        blocks += experimentStatistics(voice, trace);
        blocks.emplace_back(runningMeanChart(voice, trace));
        const Formula mean = voice.is(math(u"m"), trace.tally.sample.mean);
        answer.push_back(Text::joined(
            {played.size() == 1
                 ? voice.sayCounted("Over the %n round(s) of the experiment, the mean gain of player $A$ is %1.",
                                    nullptr, trace.tally.rounds, mean)
                 : voice.sayCounted("Over the %n round(s) of experiment %2, the mean gain of player $A$ is %1.",
                                    nullptr, trace.tally.rounds, mean, voice.count(k + 1)),
             trace.theory ? voice.say("Theory expects %1.", voice.is(math(u"H"), trace.theory->mean)) : Text()}));
    }
    return inOneStep(std::move(blocks), std::move(answer));
}

} // namespace maximin
