#include "core/project/TaskEdits.h"

#include "core/math/methods/Evaluation.h"
#include "core/project/SheetInputs.h"

#include <QRandomGenerator>

#include <algorithm>
#include <numeric>
#include <utility>

namespace maximin {

namespace {

constexpr int newStrategy = -1;

/// The task's own run, and those that it compares.
std::vector<IterationSettings*> runsOf(Task& task)
{
    std::vector<IterationSettings*> runs{&task.iterations};
    for (IterationSettings& run : task.comparison.runs)
        runs.push_back(&run);
    return runs;
}

void carryReferences(Task& task, const Subgame& kept)
{
    PerPlayer<std::vector<std::optional<int>>> places;
    for (const Player player : bothPlayers) {
        places[player].resize(task.problem.game().strategies(player));
        for (int k = 0; k < std::ssize(kept[player]); ++k) {
            if (const int old = kept[player][k]; old >= 0 && old < std::ssize(places[player]))
                places[player][old] = k;
        }
        for (ExperimentSettings& experiment : task.experiments)
            experiment.mixture[player] = carriedOver(experiment.mixture[player], kept[player]);
    }
    const auto placeOf = [&](Player player, std::optional<int> old) {
        return old && *old < std::ssize(places[player]) ? places[player][*old] : std::nullopt;
    };
    for (IterationSettings* run : runsOf(task)) {
        for (const Player player : bothPlayers) {
            run->first[player] = placeOf(player, run->first[player]).value_or(0);
            for (auto& [step, move] : run->ownMoves)
                move[player] = placeOf(player, move[player]);
        }
        std::erase_if(run->ownMoves, [](const auto& entry) { return !entry.second.a && !entry.second.b; });
    }
    for (ExperimentSettings& experiment : task.experiments) {
        for (const Cell round : std::exchange(experiment.recorded, {})) {
            const auto row = placeOf(Player::A, round.row);
            const auto column = placeOf(Player::B, round.column);
            if (row && column)
                experiment.recorded.push_back({*row, *column});
        }
    }
}

void changeKind(Task& task, GameKind kind)
{
    Problem& problem = task.problem;
    const auto own = problem.hasOwnPayoffsOfB() ? std::optional(problem.payoffsOfB()) : std::nullopt;
    problem.setKind(kind);
    if (kind == GameKind::Bimatrix) {
        if (const auto kept = std::exchange(task.keptPayoffsOfB, std::nullopt))
            problem.setPayoffsOfB(kept->resized(problem.game().rows(), problem.game().columns()));
    } else if (own && own->game() != problem.payoffsOfB().game()) {
        // Those that only negate A's should go on following A's.
        task.keptPayoffsOfB = own;
    }
}

template <typename Value>
void swapSides(PerPlayer<Value>& both)
{
    std::swap(both.a, both.b);
}

} // namespace

Task rearranged(Task task, const Subgame& kept)
{
    carryReferences(task, kept);
    task.problem = task.problem.rearranged(kept);
    if (task.keptPayoffsOfB)
        task.keptPayoffsOfB = task.keptPayoffsOfB->rearranged(kept);
    return task;
}

Task resized(Task task, int rows, int columns)
{
    Subgame kept{std::vector<int>(rows), std::vector<int>(columns)};
    for (const Player player : bothPlayers)
        std::iota(kept[player].begin(), kept[player].end(), 0);
    return kept == task.problem.game().whole() ? task : rearranged(std::move(task), kept);
}

Task withStrategy(Task task, Player player, int before)
{
    Subgame kept = task.problem.game().whole();
    kept[player].insert(kept[player].begin() + before, newStrategy);
    return rearranged(std::move(task), kept);
}

Task withoutStrategies(Task task, Player player, const std::vector<int>& removed)
{
    Subgame kept = task.problem.game().whole();
    std::erase_if(kept[player], [&](int place) { return std::ranges::count(removed, place) > 0; });
    return rearranged(std::move(task), kept);
}

Task transposed(Task task)
{
    task.problem = task.problem.transposed();
    if (task.keptPayoffsOfB)
        task.keptPayoffsOfB = task.keptPayoffsOfB->transposed();
    for (IterationSettings* run : runsOf(task)) {
        swapSides(run->first);
        for (auto& [step, move] : run->ownMoves)
            swapSides(move);
    }
    for (ExperimentSettings& experiment : task.experiments) {
        swapSides(experiment.sources);
        swapSides(experiment.mixture);
        for (Cell& round : experiment.recorded)
            std::swap(round.row, round.column);
    }
    return task;
}

Task withKind(Task task, GameKind kind)
{
    if (kind != task.problem.kind()) {
        changeKind(task, kind);
        task.method = Task().method;
        task.asked.reset();
        task.lecture.clear();
    }
    return task;
}

Rational dragUnit(const Game& game, bool isFine)
{
    constexpr int fewestUnits = 6;
    Rational high = game.at(0, 0);
    for (int i = 0; i < game.rows(); ++i)
        high = std::max(high, greatest(game.row(i)));
    const Rational span = high - game.leastPayoff();
    Rational unit = 1;
    while (!span.isZero() && unit * fewestUnits > span)
        unit /= 10;
    while (unit * 50 * fewestUnits <= span)
        unit *= 10;
    return isFine ? unit / 10 : unit;
}

Task withProblem(Task task, Problem problem)
{
    task.problem = std::move(problem);
    task.example.clear();
    task.rule.reset();
    task.keptPayoffsOfB.reset();
    task.iterations.ownMoves.clear();
    task.experiments = {{.seed = task.experiment().seed, .rounds = task.experiment().rounds}};
    task.position.experiment = 0;
    return task;
}

Task filledWith(const Task& empty, Task game)
{
    const Problem& typed = empty.problem;
    Problem& problem = game.problem;
    if (!typed.title.empty())
        problem.title = typed.title;
    if (!typed.statement.empty())
        problem.statement = typed.statement;
    // Bare numbers do not tell that the other side is nature.
    if (typed.kind() == GameKind::Nature && problem.isZeroSum()) {
        problem.setKind(GameKind::Nature);
        problem.nature = typed.nature;
        if (std::ssize(typed.nature.probabilities) != problem.game().columns())
            problem.nature.probabilities.clear();
    }
    Task task = withProblem(withKind(empty, problem.kind()), problem);
    task.rule = game.rule;
    if (!task.asked)
        task.asked = game.asked;
    task.experiment().sources = game.experiment().sources;
    return settled(std::move(task), empty);
}

std::uint64_t freshExperimentSeed()
{
    return QRandomGenerator::global()->bounded(1000, 1'000'000);
}

Task withFreshSeeds(Task task)
{
    for (ExperimentSettings& experiment : task.experiments)
        experiment.seed = freshExperimentSeed();
    return task;
}

bool hasExperimentSetUp(const Task& task)
{
    return task.experiments != std::vector{ExperimentSettings{.seed = task.experiments.front().seed}};
}

Task settled(Task edited, const Task& before)
{
    const Game& game = edited.problem.game();
    edited.iterations = edited.iterations.fittedTo(game);
    // Entries answer the questions of one game. Those that come with the edit are for the new one.
    if (QMap<QString, Entries>& entries = edited.handWork.entries; entries == before.handWork.entries) {
        if (game != before.problem.game() || edited.problem.nature != before.problem.nature ||
            (edited.problem.kind() == GameKind::Bimatrix &&
             edited.problem.payoffsOfB().game() != before.problem.payoffsOfB().game()))
            entries.clear();
        if (!entries.isEmpty() && (edited.iterations.scheme != before.iterations.scheme ||
                                   openingMoves(game, edited.iterations) != openingMoves(game, before.iterations)))
            entries.remove("iterations");
        if (entries.contains("payoff") && givenMixtures(edited) != givenMixtures(before))
            entries.remove("payoff");
        if (entries.contains("criteria") && criteriaAsked(edited) != criteriaAsked(before))
            entries.remove("criteria");
    }
    if (edited.problem.isBlank())
        edited.keptPayoffsOfB.reset();
    if (auto& kept = edited.keptPayoffsOfB; kept && kept->game().whole() != game.whole())
        kept = kept->resized(game.rows(), game.columns());
    for (std::size_t k = 0; k < edited.experiments.size(); ++k) {
        ExperimentSettings& experiment = edited.experiments[k];
        experiment = experiment.fittedTo(game);
        // Another game or seed has no saved draws to keep.
        const bool isReseeded =
            edited.experiments.size() == before.experiments.size() && experiment.seed != before.experiments[k].seed;
        if (isReseeded || game != before.problem.game())
            experiment.savedOptimum.reset();
    }
    return edited;
}

} // namespace maximin
