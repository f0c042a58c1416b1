#include "app/cli/Arguments.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "core/explain/experiment/ExperimentWords.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

namespace {

ExperimentSettings readExperiment(const Call& call, const Task& task)
{
    ExperimentSettings settings = task.experiment();
    settings.seed = wholeOption(call, "seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(settings.seed);
    const auto rounds = wholeOption(call, "rounds", 1, ExperimentSettings::mostRounds);
    if (settings.hasPerson() && (rounds || settings.recorded.empty()))
        settings.sources = {};
    settings.rounds = static_cast<std::int64_t>(rounds.value_or(std::max<std::int64_t>(1, settings.rounds)));
    for (const Player player : bothPlayers) {
        if (const auto mixture = mixtureOption(call, task.problem.game(), player)) {
            settings.sources[player] = MoveSource::Given;
            settings.mixture[player] = *mixture;
        }
    }
    return settings;
}

QJsonObject tallyToJson(const Tally& tally)
{
    QJsonArray counts;
    for (const auto& row : tally.counts) {
        QJsonArray line;
        for (const qint64 count : row)
            line.append(count);
        counts.append(line);
    }
    return {{"rounds", qint64{tally.rounds}}, {"mean", toJson(tally.sample.mean)}, {"counts", counts}};
}

ExitStatus runSimulate(const Call& call)
{
    constexpr std::int64_t roundsListed = 20;
    const Voice& voice = call.voice;
    const Task task = loadOneTask(call).task();
    const Problem& problem = task.problem;
    const Experiment experiment(problem.game(), readExperiment(call, task),
                                statedSolution(problem.game(), Progress(voice).watch()).strategy);
    const ExperimentTrace trace = traceExperiment(problem, experiment, true, Progress(voice).watch());
    if (call.json) {
        printJson(voice, tallyToJson(trace.tally));
    } else {
        Blocks blocks{roundsTable(voice, trace).slice(0, roundsListed)};
        printReport({voice, titleOf(voice, problem), blocks += experimentStatistics(voice, trace)});
    }
    return ExitStatus::Done;
}

} // namespace

Command simulateCommand(const Voice& voice)
{
    return {"simulate",
            voice.say("Play the game by chance, and compare the outcome with theory."),
            {{{"rounds"}, "N", voice.say("How many rounds to play.")},
             {{"seed"}, "S", voice.say("The same seed gives the same rounds.")},
             {{"p"}, "\"1/2 1/2\"", voice.say("The probabilities of player A; by default, optimal ones.")},
             {{"q"}, "\"1/3 2/3\"", voice.say("The probabilities of player B; by default, optimal ones.")}},
            runSimulate};
}

} // namespace maximin
