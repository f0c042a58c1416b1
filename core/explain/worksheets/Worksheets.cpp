#include "core/explain/worksheets/Worksheets.h"

#include "core/documents/NumberReader.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/worksheets/MatrixSheet.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/grading/marking/BuiltMatrix.h"

namespace maximin {

namespace {

Text obstacleOfSize(const Voice& voice, const Task& task, int most)
{
    if (std::max(task.problem.game().rows(), task.problem.game().columns()) <= most)
        return {};
    return voice.say(
        "Practice is for hand work, with at most %1 strategies for each player. Make the game smaller, or open an example.",
        voice.count(most));
}

/// Beyond this it takes hundreds of steps, and each entry replays them all.
Text obstacleToPivots(const Voice& voice, const Task& task)
{
    constexpr int most = 10;
    return obstacleOfSize(voice, task, most);
}

Text obstacleTo(const Voice& voice, const Task& task, const WorksheetKind& kind)
{
    if (kind.kind && kind.kind != task.problem.kind())
        return voice.say("This worksheet is for another kind of game.");
    if (Text tooLarge = obstacleOfSize(voice, task, WorksheetKind::mostStrategies); !tooLarge.isEmpty())
        return tooLarge;
    return kind.obstacle ? kind.obstacle(voice, task) : Text();
}

Worksheet played(Replay replay, const WorksheetKind& kind)
{
    Text title = kind.title(replay.voice);
    if (Text obstacle = obstacleTo(replay.voice, replay.task, kind); !obstacle.isEmpty())
        return {std::move(title), std::move(obstacle)};
    kind.work(replay);
    Worksheet sheet = std::move(replay).finish();
    sheet.title = std::move(title);
    return sheet;
}

} // namespace

const std::vector<WorksheetKind>& worksheetTable()
{
    // clang-format off
    static const std::vector<WorksheetKind> table{
        {.name = builtMatrix, .kind = std::nullopt,
         .title = [](const Voice& voice) { return voice.say("Building the payoff matrix"); },
         .methods = {"rule"}, .work = matrixByHand, .obstacle = obstacleToMatrix},

        {.name = "saddle", .title = [](const Voice& voice) { return voice.say("Lower and upper value"); },
         .methods = {"bounds"}, .work = boundsByHand},
        {.name = "dominance", .title = [](const Voice& voice) { return voice.say("Dominance"); },
         .methods = {"dominance"}, .work = dominanceByHand},
        {.name = "formula", .title = [](const Voice& voice) { return voice.say("2×2 formulas"); },
         .methods = {"formula", "exact", "simplest"}, .work = formulasByHand, .obstacle = obstacleToFormulas},
        {.name = "lines", .title = [](const Voice& voice) { return voice.say("Geometric method"); },
         .methods = {"graphical", "exact", "simplest"}, .work = linesByHand, .obstacle = obstacleToLines},
        {.name = "pivot", .title = [](const Voice& voice) { return voice.say("Simplex method"); },
         .methods = {"simplex", "lp", "exact", "simplest"}, .work = pivotsByHand, .obstacle = obstacleToPivots},
        {.name = "inverse", .title = [](const Voice& voice) { return voice.say("Inverse matrix"); },
         .methods = {"inverse"}, .work = inverseByHand, .obstacle = obstacleToInverse},
        {.name = "iterations", .title = [](const Voice& voice) { return voice.say("The Brown–Robinson method"); },
         .methods = {"iterations"}, .work = iterationsByHand, .obstacle = obstacleToIterations},
        {.name = "payoff", .title = [](const Voice& voice) { return voice.say("The expected payoff"); },
         .methods = {"evaluate"}, .work = expectedPayoffByHand},
        {.name = "own-saddle", .title = [](const Voice& voice) { return voice.say("Your own game with a saddle point"); },
         .work = exampleWithSaddle},
        {.name = "own-no-saddle", .title = [](const Voice& voice) { return voice.say("Your own game with no saddle point"); },
         .work = exampleWithoutSaddle},
        {.name = "own-mixtures", .title = [](const Voice& voice) { return voice.say("Your own 2×2 game and mixtures"); },
         .work = exampleWithMixtures},

        {.name = "criteria", .kind = GameKind::Nature,
         .title = [](const Voice& voice) { return voice.say("Criteria of a game against nature"); },
         .methods = {"wald", "maximax", "hurwicz", "laplace", "bayes", "hodges-lehmann", "regrets", "savage",
                     "information"},
         .work = criteriaByHand},

        {.name = "replies", .kind = GameKind::Bimatrix,
         .title = [](const Voice& voice) { return voice.say("Equilibria in pure strategies"); },
         .methods = {"pure-equilibria"}, .work = bestRepliesByHand},
        {.name = "pareto", .kind = GameKind::Bimatrix,
         .title = [](const Voice& voice) { return voice.say("Pareto optima"); },
         .methods = {"pareto"}, .work = paretoByHand},
        {.name = "equilibrium", .kind = GameKind::Bimatrix,
         .title = [](const Voice& voice) { return voice.say("Mixed strategies in a 2×2 game"); },
         .methods = {"zigzags", "equilibria"}, .work = mixedEquilibriumByHand, .obstacle = obstacleToMixedEquilibrium},
    };
    // clang-format on
    return table;
}

std::vector<const WorksheetKind*> worksheetsOf(const Task& task)
{
    std::vector<const WorksheetKind*> found;
    for (const WorksheetKind& each : worksheetTable()) {
        if (each.kind ? each.kind == task.problem.kind() : task.rule.has_value())
            found.push_back(&each);
    }
    return found;
}

const WorksheetKind* worksheetNamed(const QString& name)
{
    const auto found = std::ranges::find(worksheetTable(), name, &WorksheetKind::name);
    return found == worksheetTable().end() ? nullptr : &*found;
}

std::vector<const WorksheetKind*> worksheetsAsked(const Task& task)
{
    std::vector<const WorksheetKind*> asked;
    const Task own = ownMatrixOf(task).task;
    for (const QString& method : askedOf(task)) {
        const auto suiting = [&](const Task& worked) {
            return std::ranges::find_if(worksheetTable(), [&](const WorksheetKind& kind) {
                return kind.methods.contains(method) && obstacleTo(Voice(), worked, kind).isEmpty();
            });
        };
        auto found = suiting(own);
        if (found == worksheetTable().end() && isMatrixSet(task))
            found = suiting(task);
        if (found != worksheetTable().end() && std::ranges::count(asked, &*found) == 0)
            asked.push_back(&*found);
    }
    return asked;
}

Worksheet workByHand(const Voice& voice, const Task& task, const WorksheetKind& kind)
{
    if (kind.name != builtMatrix && isMatrixSet(task)) {
        const OwnMatrix own = ownMatrixOf(task);
        if (!own.isWhole)
            return {kind.title(voice), voice.say("Build the payoff matrix first: this worksheet goes on from it.")};
        if (!obstacleTo(voice, own.task, kind).isEmpty())
            return {kind.title(voice),
                    voice.say("This method does not suit the matrix that you built. Check the matrix.")};
        return workByHand(voice, own.task, kind);
    }
    return played({voice, task, task.handWork.entries.value(kind.name)}, kind);
}

Task asHandedIn(const Voice& voice, Task task)
{
    if (task.handWork.hasFeedback())
        return task;
    for (const WorksheetKind* kind : worksheetsOf(task)) {
        const Entries entries = task.handWork.entries.value(kind->name);
        if (entries.empty() || entries.back().kind != Entry::Kind::Draft)
            continue;
        if (const Worksheet sheet = workByHand(voice, task, *kind); sheet.open()) {
            if (const auto answer = readAnswer(voice, *sheet.open(), sheet.open()->draft))
                task.handWork.entries[kind->name].back() = *answer;
        }
    }
    return task;
}

Worksheet worksheetKey(const Voice& voice, Task task, const WorksheetKind& kind)
{
    if (kind.name != builtMatrix)
        task.rule.reset();
    // Whole payoffs are worked in fractions, so that no table mixes them with decimals.
    bool isInFractions = task.problem.kind() != GameKind::Nature;
    for (int row = 0; row < task.problem.game().rows(); ++row)
        isInFractions = isInFractions && std::ranges::all_of(task.problem.game().row(row), &Rational::isInteger);
    return played({voice, task, isInFractions ? Spelling::Fraction : task.problem.usualSpelling()}, kind);
}

} // namespace maximin
