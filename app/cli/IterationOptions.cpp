#include "app/cli/IterationOptions.h"

#include "app/cli/Arguments.h"
#include "app/cli/Output.h"
#include "core/math/Limits.h"
#include "core/project/MoveList.h"

#include <limits>

namespace maximin {

namespace {

constexpr PerPlayer<const char*> firstOptions{"first-row", "first-column"};

OwnMoves readMoves(const Call& call, const Game& game)
{
    const auto moves = readMoveList(call.parser.value("moves"), game);
    if (!moves) {
        refuseUsage(call.voice.say("--moves takes pairs such as 1:2, with a row from 1 to %1 and a column from 1 to "
                                   "%2, not “%3”.",
                                   QString::number(game.rows()), QString::number(game.columns()), moves.error()));
    }
    return *moves;
}

IterationSettings readSettings(const Call& call, const Task& task)
{
    const Game& game = task.problem.game();
    IterationSettings settings = task.iterations;
    settings.scheme = keywordOption(call, "scheme", schemeWords).value_or(settings.scheme);
    settings.ties = keywordOption(call, "ties", tieWords).value_or(settings.ties);
    settings.seed = wholeOption(call, "seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(settings.seed);
    const auto start = keywordOption(call, "start", startWords);
    settings.start = start.value_or(settings.start);
    for (const Player player : bothPlayers) {
        const auto first = wholeOption(call, firstOptions[player], 1, game.strategies(player));
        if (!first)
            continue;
        if (start.value_or(Start::Given) != Start::Given)
            refuseUsage(call.voice.say("Give either --start or --%1, not both.", QString(firstOptions[player])));
        settings.start = Start::Given;
        settings.first[player] = static_cast<int>(*first) - 1;
    }
    if (call.parser.isSet(firstOptions.b) && settings.scheme == Scheme::Alternating)
        printNotice(call.voice.say("--first-column counts only with --scheme simultaneous or alternating-b.").plain());
    if (call.parser.isSet(firstOptions.a) && settings.scheme == Scheme::AlternatingB)
        printNotice(call.voice.say("--first-row does not count with --scheme alternating-b.").plain());
    if (call.parser.isSet("moves"))
        settings.ownMoves = readMoves(call, game);
    return settings;
}

IterationGoal readGoal(const Call& call, Task& task)
{
    IterationGoal goal{task.position.steps};
    task.stop = keywordOption(call, "stop", stopWords).value_or(task.stop);
    if (const std::optional<Payoff> epsilon = epsilonOption(call)) {
        task.epsilon = *epsilon;
        goal = {limits::steps, epsilon->value, task.stop};
    }
    goal.steps = static_cast<StepCount>(wholeOption(call, "steps", 1, limits::steps).value_or(goal.steps));
    if (goal.steps == 0)
        refuseUsage(call.voice.say("Say when to stop, with --steps or --epsilon."));
    return goal;
}

/// Nobody knows what share of a run to ε is done, so this shows the step and the error instead.
IterationRun playShowingProgress(const Voice& voice, IterationRun run, const IterationGoal& goal)
{
    Progress progress(voice);
    if (!goal.epsilon)
        return run.playedTo(goal, progress.watch());
    for (StepCount batch = 1 << 20;; batch += batch / 4) {
        run = run.playedTo({std::min(batch, goal.steps), goal.epsilon, goal.stop});
        const Rational error = run.stepAt(run.length()).gap(goal.stop);
        if (error <= *goal.epsilon || run.length() == goal.steps)
            return run;
        progress.show(voice.say("Step %1, error %2", voice.count(run.length()),
                                voice.with(NumberStyle{false, NumberStyle::mostPlaces}).rounded(error)));
    }
}

} // namespace

Options iterationOptions(const Voice& voice)
{
    return {
        {{"steps"}, "N", voice.say("How many steps to play.")},
        {{"epsilon"}, "E", voice.say("Stop as soon as the bounds differ by at most E.")},
        {{"stop"},
         stopWords.all().join(u'|'),
         voice.say("Whether --epsilon is about the best bounds so far, or those of one step.")},
        {{"scheme"}, schemeWords.all().join(u'|'), voice.say("Whether the players move in turn or at once.")},
        {{"start"}, startWords.all().join(u'|'), voice.say("How the first move is chosen.")},
        {{firstOptions.a}, "I", voice.say("The row that A starts with.")},
        {{firstOptions.b}, "J", voice.say("The column that B starts with, unless it moves second.")},
        {{"ties"}, tieWords.all().join(u'|'), voice.say("Which of several equally good replies is taken.")},
        {{"seed"}, "S", voice.say("The seed of random choices.")},
        {{"moves"}, "I:J,…", voice.say("Your own row and column for each of the first steps.")},
    };
}

Options tableOptions(const Voice& voice)
{
    Options options = iterationOptions(voice);
    options.push_back({{"last"}, "L", voice.say("List only the last L rows.")});
    options.push_back({{"layout"}, layoutWords.all().join(u'|'), voice.say("Which columns the table has.")});
    options.push_back({{"live"}, "", voice.say("In XLSX, compute the table by formulas.")});
    return options;
}

RowChoice lastRows(const Call& call, StepCount steps)
{
    const auto last =
        std::min(steps, static_cast<StepCount>(wholeOption(call, "last", 0, limits::steps).value_or(steps)));
    return {RowChoice::Kind::Range, last, steps - last + 1};
}

IterationRun iterateAsTold(const Call& call, Task& task)
{
    const IterationGoal goal = readGoal(call, task);
    task.iterations = readSettings(call, task);
    IterationRun run = playShowingProgress(call.voice, IterationRun(task.problem.game(), task.iterations), goal);
    task.position.steps = run.length();
    if (goal.epsilon && run.stepAt(run.length()).gap(goal.stop) > *goal.epsilon)
        printNotice(call.voice.say("The steps ran out before the error fell to --epsilon.").plain());
    return run;
}

} // namespace maximin
