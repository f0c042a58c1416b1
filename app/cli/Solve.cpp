#include "app/cli/Arguments.h"
#include "app/cli/Json.h"
#include "app/cli/Methods.h"
#include "app/cli/Output.h"
#include "core/explain/Statement.h"
#include "core/math/Solver.h"

namespace maximin {

namespace {

QStringList methodNames()
{
    QStringList names;
    for (const Method& method : methods())
        names << method.name;
    return names;
}

QJsonArray namesToJson(const Problem& problem, Player player)
{
    QJsonArray names;
    for (int k = 0; k < problem.game().strategies(player); ++k)
        names.append(QString::fromStdString(problem.strategyNameOrUsual(player, k)));
    return names;
}

void writeSolution(const Problem& problem, const Working& working, QIODevice& device, const Watch& watch)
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
                       {"value", toJson(working.solution.value)},
                       {"p", toJson(working.solution.strategy.a)},
                       {"q", toJson(working.solution.strategy.b)}};
    for (const QString& key : working.fields.keys())
        fields[key] = working.fields[key];
    const std::vector<Cell> saddles = pure.saddlePoints();
    const auto saddle = [&](std::int64_t k, const Watch&) {
        return indicesToJson({saddles[k].row, saddles[k].column});
    };
    const auto row = [&](std::int64_t i, const Watch&) { return toJson(game.row(static_cast<int>(i))); };
    writeJson(fields, {{"saddle_points", std::ssize(saddles), saddle}, {"matrix", game.rows(), row}}, device, watch);
}

Report reportSolution(const Voice& voice, const Problem& problem, const Working& working)
{
    const PureAnalysis pure = analyzePure(problem.game());
    Report report{voice, titleOf(voice, problem)};
    for (const QString& paragraph : QString::fromStdString(problem.statement).split(u'\n', Qt::SkipEmptyParts))
        report.blocks.emplace_back(Paragraph{paragraph});
    report.blocks += {marginTable(voice, problem, pure), Paragraph{pureVerdict(voice, problem, pure)}};
    if (working.explain)
        report.blocks += working.explain();
    report.blocks += stateAnswer(voice, working.solution);
    const auto unique = findUniqueness(problem.game(), working.solution, Progress(voice).watch());
    if (const Text remark = uniquenessRemark(voice, unique); !remark.isEmpty())
        report.blocks.emplace_back(Paragraph{remark});
    return report;
}

ExitStatus runSolve(const Call& call)
{
    const Method& method = methods()[choiceOption(call, "method", methodNames()).value_or(0)];
    const Problem problem = loadProject(call).problem;
    const Working working = method.work(call, problem, Progress(call.voice).watch());
    if (call.json)
        print(call.voice,
              [&](QIODevice& device, const Watch& watch) { writeSolution(problem, working, device, watch); });
    else
        printReport(reportSolution(call.voice, problem, working));
    return ExitStatus::Done;
}

} // namespace

Command solveCommand(const Voice& voice)
{
    return {"solve",
            voice.say("Find the value of the game and optimal strategies, exactly."),
            {{{"method"}, methodNames().join(u'|'), voice.say("The method, whose steps the text shows.")}},
            runSolve};
}

} // namespace maximin
