#include "app/cli/Arguments.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "core/games/write/GameFormats.h"
#include "core/project/file/Examples.h"

#include "core/project/Keywords.h"
#include <algorithm>

namespace maximin {

namespace {

QJsonObject described(const Example& example, const Task& task, const Voice& voice)
{
    return {{"name", example.id},
            {"title", example.title},
            {"statement", QString::fromStdString(task.problem.statement)},
            {"teaches", example.teaches},
            {"note", noteOn({.problem = task.problem, .example = example.id}, codeOf(voice.language()))},
            {"game", gameKindWords.wordFor(task.problem.kind())},
            {"matrix", matrixToJson(task.problem.game())}};
}

void printList(const Call& call, const std::vector<Example>& examples)
{
    if (call.json) {
        QJsonArray list;
        for (const Example& example : examples)
            list.append(described(example, example.project.task(), call.voice));
        printJson(call.voice, {{"examples", list}});
        return;
    }
    qsizetype widest = 0;
    for (const Example& example : examples)
        widest = std::max(widest, example.id.size());
    QString lines;
    for (const Example& example : examples)
        lines += example.id.leftJustified(widest + 2) + example.title + '\n';
    printText(call.voice, lines);
}

ExitStatus runExample(const Call& call)
{
    const std::vector<Example> examples = listExamples(codeOf(call.voice.language()));
    const auto named = std::ranges::find(examples, call.file, &Example::id);
    if (call.file.isEmpty()) {
        printList(call, examples);
        return ExitStatus::Done;
    }
    if (named == examples.end())
        refuseUsage(call.voice.say("There is no example “%1”. With no name, this command lists them all.", call.file));
    const Task& task = named->project.tasks[wholeOption(call, "task", 1, named->project.taskCount()).value_or(1) - 1];
    if (call.json)
        printJson(call.voice, described(*named, task, call.voice));
    else
        print(call.voice, [&](QIODevice& device, const Watch&) { writeNamedText(task.problem, device); });
    return ExitStatus::Done;
}

} // namespace

Command exampleCommand(const Voice& voice)
{
    return {"example",
            voice.say("List the examples, or print one of them as text that the other commands read."),
            {},
            runExample,
            Command::Operand::OptionalName};
}

} // namespace maximin
