#include "app/cli/Arguments.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "app/cli/StyleOptions.h"
#include "core/explain/Statement.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/optima/OptimaLessons.h"
#include "core/explain/solution/Basics.h"
#include "core/math/methods/OptimalSets.h"

namespace maximin {

namespace {

QStringList methodNames()
{
    QStringList names;
    for (const Method* method : methodsOnScreen(GameKind::ZeroSum)) {
        if (method->subject == Method::Subject::Game)
            names << method->name;
    }
    return names;
}

/// What a method found, and what it adds to the JSON.
struct Answer {
    Solution solution;
    QJsonObject fields;
};

/// A working that is merely too long is no obstacle to a method that answers any game.
bool isStuck(const Task& task, const Lesson& lesson)
{
    const Method& method = methodOnScreen(task);
    return !lesson.obstacle.isEmpty() && (!method.answersAnyGame || method.isWrittenOut(task.problem.game()));
}

[[noreturn]] void refuseMethod(const Call& call, const Lesson& lesson)
{
    throw Refusal{ExitStatus::BadInput, call.file + ": " + lesson.obstacle.plain()};
}

/// With the pair that the text has.
Answer answerOf(const Call& call, const Task& task, const Watch& watch)
{
    // The shortest way ends at the stated pair, so its words are not needed.
    if (task.method == Task().method)
        return {statedSolution(task.problem.game(), watch)};
    const Lesson lesson = teach(call.voice, task, watch);
    if (isStuck(task, lesson))
        refuseMethod(call, lesson);
    Working working{call.voice, task, watch};
    Answer answer{lesson.solution ? *lesson.solution : working.solution()};
    const Method& method = methodOnScreen(task);
    for (const Result& result : method.results ? method.results(working) : Results()) {
        QJsonArray corners;
        for (std::size_t k = 0; result.kind == Result::Kind::Picture && k < result.numbers.size(); k += 2)
            corners.append(toJson(Vector{result.numbers[k], result.numbers[k + 1]}));
        if (result.kind == Result::Kind::Picture || result.kind == Result::Kind::Strategies)
            answer.fields[result.name] = corners.isEmpty() ? indicesToJson(result.strategies) : corners;
    }
    return answer;
}

QJsonArray namesToJson(const Problem& problem, Player player)
{
    QJsonArray names;
    for (int k = 0; k < problem.game().strategies(player); ++k)
        names.append(QString::fromStdString(problem.strategyNameOrUsual(player, k)));
    return names;
}

void writeSolution(const Problem& problem, const Answer& answer, QIODevice& device, const Watch& watch)
{
    const Game& game = problem.game();
    const PureAnalysis pure = analyzePure(game);
    QJsonObject fields{{"rows", game.rows()},
                       {"columns", game.columns()},
                       {"row_names", namesToJson(problem, Player::A)},
                       {"column_names", namesToJson(problem, Player::B)},
                       {"lower_value", toJson(pure.lowerValue)},
                       {"upper_value", toJson(pure.upperValue)},
                       {"maximin_rows", indicesToJson(pure.maximinRows)},
                       {"minimax_columns", indicesToJson(pure.minimaxColumns)},
                       {"value", toJson(answer.solution.value)},
                       {"p", toJson(answer.solution.strategy.a)},
                       {"q", toJson(answer.solution.strategy.b)}};
    for (const QString& key : answer.fields.keys())
        fields[key] = answer.fields[key];
    const std::vector<Cell> saddles = pure.saddlePoints();
    const auto saddle = [&](std::int64_t k, const Watch&) {
        return indicesToJson({saddles[k].row, saddles[k].column});
    };
    writeJsonWithMatrix(fields, {{"saddle_points", std::ssize(saddles), saddle}}, game, device, watch);
}

void addOptimalSets(const Call& call, const Game& game, QJsonObject& fields)
{
    bool isComplete = true;
    for (const Player player : bothPlayers) {
        const OptimalSet set = listOptimalStrategies(game, player, Progress(call.voice).watch());
        QJsonArray vertices;
        for (const Vector& vertex : set.vertices)
            vertices.append(toJson(vertex));
        fields[player == Player::A ? "extreme_p" : "extreme_q"] = vertices;
        isComplete = isComplete && set.isComplete;
    }
    fields["extreme_complete"] = isComplete;
}

void printAnswer(const Call& call, const Task& task)
{
    const Problem& problem = task.problem;
    Answer answer = answerOf(call, task, Progress(call.voice).watch());
    if (call.parser.isSet("all"))
        addOptimalSets(call, problem.game(), answer.fields);
    print(call.voice, [&](QIODevice& device, const Watch& watch) { writeSolution(problem, answer, device, watch); });
}

/// A method that fails on the way shows its steps up to there, and then is refused.
void printWorking(const Call& call, const Task& task)
{
    const Problem& problem = task.problem;
    const Voice& voice = call.voice;
    Report report{voice, titleOf(voice, problem), statementParagraphs(problem)};
    const bool isWanted = call.parser.isSet("method") || isQuickToRead(problem.game());
    const Lesson lesson = isWanted ? teach(voice, task, Progress(voice).watch()) : Lesson();
    if (lesson.solution) {
        if (task.method != "exact")
            report.blocks.emplace_back(matrixTable(voice, problem));
        report.blocks += lesson.blocks();
    } else if (isStuck(task, lesson)) {
        for (const LessonStep& step : lesson.steps)
            report.blocks += step.blocks;
        if (!lesson.steps.empty())
            printReport(report);
        refuseMethod(call, lesson);
    } else {
        report.blocks += {Paragraph{pureVerdict(voice, problem, analyzePure(problem.game()))}};
        report.blocks += lesson.blocks();
        report.blocks += asParagraphs(stateAnswer(voice, statedSolution(problem.game(), Progress(voice).watch())));
    }
    if (call.parser.isSet("all"))
        report.blocks += teachAllOptima(voice, problem, Progress(voice).watch()).blocks();
    printReport(report);
}

ExitStatus runSolve(const Call& typed)
{
    const QString method = methodNames()[choiceOption(typed, "method", methodNames()).value_or(0)];
    const Project project = loadOneTask(typed);
    const Task task{.problem = project.task().problem, .method = method};
    Call call = typed;
    // Scripts read JSON, so there only the options count, and not what a project has saved.
    call.voice = call.voice.with(styleAsTold(call, call.json ? WorkingStyle() : project.conventions.working));
    if (call.json)
        printAnswer(call, task);
    else
        printWorking(call, task);
    return ExitStatus::Done;
}

} // namespace

Command solveCommand(const Voice& voice)
{
    Options options{
        {{"method"}, "NAME", voice.say("The method, whose steps the text shows: %1.", methodNames().join(", "))},
        {{"all"}, "", voice.say("List the vertices of each player’s set of optimal strategies.")}};
    std::ranges::move(styleOptions(voice), std::back_inserter(options));
    return {"solve", voice.say("Find the value of the game and optimal strategies, exactly."), options, runSolve};
}

} // namespace maximin
