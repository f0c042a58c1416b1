#include "app/cli/Arguments.h"
#include "app/cli/CheckJson.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "core/explain/check/CheckWords.h"
#include "core/explain/check/FindingsTable.h"
#include "core/explain/messages/Messages.h"
#include "core/explain/messages/TableMessages.h"

#include <QDir>

namespace maximin {

namespace {

Expected<CheckedWork, TableError> checkPath(const Call& call, const std::optional<Problem>& game, const QString& path)
{
    const CheckRequest request{game, {.scheme = keywordOption(call, "scheme", schemeWords)}};
    const auto bytes = readInput(path);
    if (!bytes)
        return failure(TableError{.cause = TableCause::File, .file = bytes.error()});
    if (identify(*bytes).isWindows1251)
        printNotice(path + ": " + describe(call.voice, ReadNotice{ReadNotice::Kind::Windows1251}));
    return checkWork(*bytes, request, Progress(call.voice).watch());
}

ExitStatus statusOf(const CheckedWork& work)
{
    return std::ranges::all_of(work, &CheckedTask::isRight) ? ExitStatus::Done : ExitStatus::Mistake;
}

Blocks explained(const Voice& voice, const CheckedTask& task)
{
    Blocks blocks{
        Paragraph{Text::joined({verdictOn(voice, task), describeReading(voice, task), describeAnswers(voice, task)})}};
    if (!task.table)
        return blocks;
    for (const Finding& finding : task.table->findings) {
        if (finding.kind != Finding::Kind::Inherited)
            blocks.emplace_back(Paragraph{explainFinding(voice, *task.table, finding, task.problem.usualSpelling())});
    }
    blocks.emplace_back(findingsTable(voice, task));
    return blocks;
}

ExitStatus checkFile(const Call& call, const std::optional<Problem>& game, const QString& path)
{
    const auto work = checkPath(call, game, path);
    if (!work)
        throw Refusal{ExitStatus::BadInput, path + ": " + describe(call.voice, work.error())};
    if (call.json) {
        printJson(call.voice, workToJson(*work));
        return statusOf(*work);
    }
    Blocks blocks;
    for (const CheckedTask& task : *work) {
        if (work->size() > 1)
            blocks.emplace_back(Heading{call.voice.say("Task %1", call.voice.count(task.number))});
        blocks += explained(call.voice, task);
    }
    printReport({call.voice, {}, blocks});
    return statusOf(*work);
}

/// A table that cannot be read does not stop the others, but it decides the exit status.
ExitStatus checkFolder(const Call& call, const Problem& problem, const QDir& folder)
{
    const QStringList names = folder.entryList(QDir::Files, QDir::Name);
    if (names.isEmpty())
        throw Refusal{ExitStatus::BadInput, call.voice.say("The folder “%1” holds no files.", folder.path()).plain()};
    ExitStatus status = ExitStatus::Done;
    QJsonArray tables;
    for (const QString& name : names) {
        const auto checked = checkPath(call, problem, folder.filePath(name));
        if (!checked)
            status = ExitStatus::BadInput;
        else if (!checked->front().isRight() && status == ExitStatus::Done)
            status = ExitStatus::Mistake;
        const QString words = checked ? Text::joined({verdictOn(call.voice, checked->front()),
                                                      stateFirstMistake(call.voice, checked->front())})
                                            .plain()
                                      : describe(call.voice, checked.error());
        if (call.json) {
            QJsonObject fields = checked ? workToJson(*checked) : QJsonObject{{"correct", false}, {"error", words}};
            fields.insert("file", name);
            tables.append(fields);
        } else {
            printText(call.voice, name + ": " + words + u'\n');
        }
    }
    if (call.json)
        printJson(call.voice, {{"correct", status == ExitStatus::Done}, {"tables", tables}});
    return status;
}

ExitStatus runCheck(const Call& call)
{
    const QString path = call.parser.value("table");
    if (path.isEmpty() && call.parser.isSet("table"))
        refuseUsage(call.voice.say("Name the table to check, or a folder of tables, with --table."));
    if (path.isEmpty())
        return checkFile(call, std::nullopt, call.file);
    const Problem problem = loadOneTask(call).task().problem;
    return QFileInfo(path).isDir() ? checkFolder(call, problem, path) : checkFile(call, problem, path);
}

} // namespace

Command checkCommand(const Voice& voice)
{
    const Options options{
        {{"table"},
         "TABLE",
         voice.say("The table to check, or a folder with a table in each file. Without it, FILE is a whole work.")},
        {{"scheme"}, schemeWords.all().join(u'|'), voice.say("Whether the players move in turn or at once.")}};
    return {"check", voice.say("Find the mistakes in a student’s iteration table and answers."), options, runCheck};
}

} // namespace maximin
