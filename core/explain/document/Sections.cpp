#include "core/explain/document/Sections.h"

#include "core/explain/Mention.h"
#include "core/explain/Precision.h"
#include "core/explain/Rows.h"
#include "core/explain/RuleWorking.h"
#include "core/explain/Statement.h"
#include "core/explain/charts/Convergence.h"
#include "core/explain/document/ExactSections.h"
#include "core/explain/experiment/ExperimentWords.h"
#include "core/explain/geometry/GeometryFigure.h"
#include "core/explain/geometry/TriangleWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/iterations/IterationWords.h"
#include "core/explain/iterations/IterationWorking.h"
#include "core/explain/live/LiveIterations.h"
#include "core/explain/optima/OptimaLessons.h"
#include "core/explain/solution/Basics.h"
#include "core/explain/solution/Methods.h"

namespace maximin {

namespace {

/// p = (p₁, …, p₅)
Formula spelledMixture(const Voice& voice, const Game& game, Player player)
{
    const int count = game.strategies(player);
    std::vector<Formula> shares{probability(voice, player, 0)};
    if (count > 2)
        shares.push_back(count == 3 ? probability(voice, player, 1) : Formula::words("…"));
    if (count > 1)
        shares.push_back(probability(voice, player, count - 1));
    return math(u"%1 = %2", mixtureLetter(voice, player), voice.tuple(shares));
}

void writeStatement(TaskDraft& draft)
{
    const Voice& voice = draft.voice;
    const Problem& problem = draft.task.problem;
    const auto name = [&](Player player) {
        const QString given = QString::fromStdString(problem.playerNames[player]);
        return given.isEmpty() ? Text(playerLetter(player)) : sentence(u"%1 (%2)", playerLetter(player), given);
    };
    const Text rules = voice.say("Player %1 picks a row of the payoff matrix, and player %2 a column. The entry is "
                                 "what $B$ pays $A$.",
                                 name(Player::A), name(Player::B));
    const bool isSolved = std::ranges::any_of(sections(), [&](const Section& section) {
        return section.isExact && section.name != "bounds" && draft.has(section.name);
    });
    // A statement that a person wrote has its own question.
    const bool lacksQuestion = problem.statement.empty() || (draft.task.rule && draft.task.example.isEmpty());
    const Text aim =
        isSolved && lacksQuestion ? voice.say("We are to find the value of the game and optimal strategies.") : Text();
    const Text letters =
        isSolved || draft.has("iterations")
            ? voice.say("We write the mixed strategies as %1 and %2.", spelledMixture(voice, problem.game(), Player::A),
                        spelledMixture(voice, problem.game(), Player::B))
            : Text();
    draft.blocks.emplace_back(Heading{voice.say("The problem")});
    draft.blocks += statementParagraphs(problem);
    draft.blocks.emplace_back(Paragraph{Text::joined({rules, letters, aim})});
}

void writeRule(TaskDraft& draft)
{
    draft.blocks += explainRule(draft.voice, draft.task.problem, *draft.task.rule, draft.watch);
}

void writeMatrix(TaskDraft& draft)
{
    if (draft.blocks.empty())
        draft.blocks.emplace_back(Heading{draft.voice.say("The problem")});
    draft.blocks.emplace_back(matrixTable(draft.voice, draft.task.problem));
}

void writeAllOptima(TaskDraft& draft)
{
    draft.blocks += teachAllOptima(draft.voice, draft.task.problem, draft.watch).blocks();
}

void writeExpectedPayoff(TaskDraft& draft)
{
    draft.blocks += teachEvaluation(draft.voice, draft.task.problem, mixturesOf(draft.task)).blocks();
}

void writeProgramAsGame(TaskDraft& draft)
{
    draft.blocks += methodNamed("from-lp").work(draft.voice, draft.task, draft.watch).blocks();
}

IterationStep lastStep(TaskDraft& draft)
{
    return draft.run().stepAt(draft.run().length(), draft.watch);
}

void writeIterations(TaskDraft& draft)
{
    constexpr std::int64_t mostRowsInText = 40;
    const Task& task = draft.task;
    Table table = iterationTable(draft.voice, draft.run(), task.layout, task.problem.usualSpelling());
    const bool isLive = draft.project.report.liveFormulas;
    if (isLive)
        table = withLiveFormulas(table, draft.voice, draft.run(), task.layout);
    // The introduction names the conventions.
    table.note = describeMarks(draft.voice);
    if (!isLive || task.reportRows.kind != RowChoice::Kind::Usual)
        table = chosenRows(table, task.reportRows);
    table.inAppendix = table.rowCount > mostRowsInText;
    // An appendix stands far from its task.
    if (table.inAppendix && draft.project.taskCount() > 1)
        table.caption = sentence(u"%1 (%2)", table.caption, titleOf(draft.voice, task.problem));
    const IterationStep last = lastStep(draft);
    draft.blocks += introduceIterations(draft.voice, task, draft.run(), last);
    draft.blocks.emplace_back(std::move(table));
    draft.blocks += concludeIterations(draft.voice, task, last);
}

/// Charts stand under the table if that comes just before them.
void headCharts(TaskDraft& draft, const QString& section)
{
    const QString before = draft.ticked.value(draft.ticked.indexOf(section) - 1);
    if (before == "iterations" || before == "charts" || before == "frequencies")
        return;
    if (draft.has("iterations"))
        draft.blocks.emplace_back(Heading{draft.voice.say("Convergence")});
    else
        draft.blocks += introduceIterations(draft.voice, draft.task, draft.run(), lastStep(draft));
}

void writeCharts(TaskDraft& draft)
{
    const Task& task = draft.task;
    headCharts(draft, "charts");
    const auto asked = reachedEpsilon(task, lastStep(draft)) ? std::optional(task.epsilon->value) : std::nullopt;
    draft.blocks += {convergenceChart(draft.voice, draft.run(), {.logarithmic = suitsLogAxis(draft.run())},
                                      draft.solutions.stated, draft.watch),
                     errorChart(draft.voice, draft.run(), task.stop, asked, draft.watch)};
}

void writeFrequencies(TaskDraft& draft)
{
    headCharts(draft, "frequencies");
    for (const Player player : bothPlayers)
        draft.blocks.emplace_back(convergenceChart(draft.voice, draft.run(), {player, suitsLogAxis(draft.run())},
                                                   draft.solutions.stated, draft.watch));
}

void writeTriangle(TaskDraft& draft)
{
    const Voice& voice = draft.voice;
    const Game& game = draft.task.problem.game();

    const StepCount steps = draft.task.position.steps > 0 || draft.has("iterations") ? draft.run().length() : 0;
    const std::vector<TriangleView> views =
        trianglesOf(voice, game, frequencyPaths(draft.known, steps, draft.watch), true);
    const Text path =
        steps > 0 ? voice.say("The broken line joins the frequencies of steps 1 to %1.", voice.count(steps)) : Text();
    draft.blocks +=
        {Heading{voice.say("Best replies on the triangle")},
         Paragraph{Text::joined({explainTriangle(voice), nameNeverBest(voice, views), explainOptimalSet(voice), path})},
         triangleFigure(voice, views)};
}

void writeFrequenciesOnLines(TaskDraft& draft)
{
    const Voice& voice = draft.voice;
    const auto drawn = drawLines(draft.task.problem, Player::A, voice.working().axis);
    if (!drawn)
        return;
    draft.blocks += {
        Heading{voice.say("The frequencies on the picture")},
        Paragraph{voice.say(
            "The frequencies of the last step are a point on the axis. The envelope above that point is what they guarantee.")},
        mentioned(geometryFigure(voice, *drawn, drawn->lastStage(), {.step = lastStep(draft)}),
                  voice.say("The construction is shown in Figure %1.", Text::ownNumber()))};
}

void writeComparison(TaskDraft& draft)
{
    draft.blocks += compareWithIterations(draft.voice, draft.task, draft.solutions.stated, lastStep(draft)).blocks;
}

void writeExperiments(TaskDraft& draft)
{
    constexpr std::int64_t mostRoundsInFull = 50;
    const Voice& voice = draft.voice;
    std::vector<ExperimentSettings> played = draft.task.experiments;
    std::erase_if(played, [](const ExperimentSettings& settings) { return lengthOf(settings) == 0; });
    for (int k = 0; k < std::ssize(played); ++k) {
        const Experiment experiment(draft.task.problem.game(), played[k], draft.solutions);
        const ExperimentTrace trace = traceExperiment(draft.task.problem, experiment, true, draft.watch);
        Table log = roundsTable(voice, trace);
        const Text sides = std::exchange(log.note, {});
        draft.blocks +=
            {Heading{played.size() == 1 ? voice.say("Experiment") : voice.say("Experiment %1", voice.count(k + 1))},
             Paragraph{sides}, log.rowCount > mostRoundsInFull ? log.ends(15, 5) : log};
        draft.blocks += experimentStatistics(voice, trace);
        draft.blocks.emplace_back(runningMeanChart(voice, trace));
    }
}

void writeConclusions(TaskDraft& draft)
{
    draft.blocks += ownWords({draft.voice.say("Conclusions")}, draft.task.conclusions);
}

std::vector<Section> sectionsOf(const Topic& topic)
{
    const auto writeGiven = [&topic](TaskDraft& draft) {
        const Problem& problem = draft.task.problem;
        draft.blocks.emplace_back(Heading{draft.voice.say("The problem")});
        draft.blocks += statementParagraphs(problem);
        draft.blocks.emplace_back(
            Paragraph{Text::joined({stateRules(draft.voice, problem), topic.given(draft.voice, problem)})});
    };
    std::vector<Section> all{{"statement", [](const Voice& voice) { return voice.say("Statement"); }, writeGiven},
                             {"matrix", [](const Voice& voice) { return voice.say("Payoff matrix"); }, writeMatrix}};
    for (const TopicPart& part : topic.parts) {
        all.push_back({part.name, part.title, [&part](TaskDraft& draft) {
                           if (part.fits(draft.task.problem))
                               draft.blocks += part.work(draft.voice, draft.task, draft.watch).blocks();
                       }});
    }
    all.push_back({"conclusions", [](const Voice& voice) { return voice.say("Conclusions"); }, writeConclusions});
    return all;
}

} // namespace

const IterationRun& TaskDraft::run()
{
    const StepCount steps = task.position.steps > 0 ? task.position.steps : usualReportSteps;
    if (known.length() != steps)
        known = known.playedTo({steps}, watch);
    return known;
}

const std::vector<Section>& sections(GameKind kind)
{
    static const std::vector<Section> others[] = {sectionsOf(*topicOf(GameKind::Nature)),
                                                  sectionsOf(*topicOf(GameKind::Bimatrix))};
    if (kind != GameKind::ZeroSum)
        return others[static_cast<int>(kind) - 1];
    static const std::vector<Section> all{
        {"statement", [](const Voice& voice) { return voice.say("Statement"); }, writeStatement},
        {"rule", [](const Voice& voice) { return voice.say("Strategies and payoffs by the rule"); }, writeRule, false,
         [](const Task& task) { return task.rule.has_value(); }},
        {"matrix", [](const Voice& voice) { return voice.say("Payoff matrix"); }, writeMatrix},
        {"bounds", [](const Voice& voice) { return voice.say("Lower and upper value"); }, writeBounds, true},
        {"dominance", [](const Voice& voice) { return voice.say("Dominance"); }, writeDominance, true},
        {"mixed-dominance", [](const Voice& voice) { return voice.say("Dominance, with mixtures"); },
         writeMixedDominance, true},
        {"never-best", [](const Voice& voice) { return voice.say("Never a best reply"); }, writeBestReplies, true},
        {"exact", [](const Voice& voice) { return voice.say("Exact solution, the shortest way"); }, writeExact, true},
        {"formula", [](const Voice& voice) { return voice.say("2×2 formulas"); }, writeFormulas, true},
        {"graphical", [](const Voice& voice) { return voice.say("Geometric method"); }, writeGeometry, true},
        {"lp", [](const Voice& voice) { return voice.say("Game as a linear program"); }, writePrograms, true},
        {"lp-graphical", [](const Voice& voice) { return voice.say("Linear program, drawn"); }, writeDrawnProgram,
         true},
        {"simplex", [](const Voice& voice) { return voice.say("Simplex method"); }, writeSimplex, true},
        {"inverse", [](const Voice& voice) { return voice.say("Inverse matrix"); }, writeInverseMatrix, true},
        {"all-optima", [](const Voice& voice) { return voice.say("All optimal strategies"); }, writeAllOptima},
        {"evaluate", [](const Voice& voice) { return voice.say("Expected payoff of given mixtures"); },
         writeExpectedPayoff},
        {"from-lp", [](const Voice& voice) { return voice.say("Linear program as a game"); }, writeProgramAsGame},
        {"iterations", [](const Voice& voice) { return voice.say("The Brown–Robinson method"); }, writeIterations},
        {"charts", [](const Voice& voice) { return voice.say("Charts of the bounds and the error"); }, writeCharts},
        {"frequencies", [](const Voice& voice) { return voice.say("Charts of the frequencies"); }, writeFrequencies},
        {"triangle", [](const Voice& voice) { return voice.say("Best replies on the triangle"); }, writeTriangle, false,
         [](const Task& task) { return hasTriangle(task.problem.game()); }},
        {"frequencies-on-lines", [](const Voice& voice) { return voice.say("The frequencies on the picture"); },
         writeFrequenciesOnLines, false,
         [](const Task& task) { return hasPrintedWorking(task.problem.game()) && findDrawable(task.problem.game()); }},
        {"comparison", [](const Voice& voice) { return voice.say("Exact against approximate"); }, writeComparison},
        {"experiment", [](const Voice& voice) { return voice.say("Experiments"); }, writeExperiments},
        {"conclusions", [](const Voice& voice) { return voice.say("Conclusions"); }, writeConclusions},
    };
    return all;
}

} // namespace maximin
