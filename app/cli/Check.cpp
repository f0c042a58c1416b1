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
    Progress progress(call.voice);
    IdentifiedFile file = identify(*bytes);
    if (file.isWindows1251)
        printNotice(path + ": " + describe(call.voice, ReadNotice{ReadNotice::Kind::Windows1251}));
    const auto work = readWork(std::exchange(file, {}), progress.watch());
    return work.and_then([&](const Work& read) { return checkWork(read, request, progress.watch()); });
}

ExitStatus statusOf(const CheckedWork& work)
{
    return work.isRight() ? ExitStatus::Done : ExitStatus::Mistake;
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
    constexpr std::size_t mostListed = 30;
    const std::vector<Text> passed =
        listPassedOver(call.voice, work ? work->passedOver : work.error().passedOver, mostListed);
    if (!work) {
        if (call.json && !passed.empty())
            printJson(call.voice, refusalToJson(call.voice, work.error()));
        QString words = path + ": " + describe(call.voice, work.error());
        for (const Text& sentence : passed)
            words += u'\n' + sentence.plain();
        throw Refusal{ExitStatus::BadInput, words};
    }
    if (call.json) {
        printJson(call.voice, workToJson(call.voice, *work));
        return statusOf(*work);
    }
    Blocks blocks;
    for (std::size_t k = 0; k < work->tasks.size(); ++k) {
        if (work->tasks.size() > 1)
            blocks.emplace_back(Heading{nameChecked(call.voice, work->tasks, k)});
        blocks += explained(call.voice, work->tasks[k]);
    }
    for (const Text& sentence : passed)
        blocks.emplace_back(Paragraph{sentence});
    printReport({call.voice, {}, blocks});
    return statusOf(*work);
}

Text inBrief(const Voice& voice, const CheckedWork& work)
{
    const CheckedTask task = std::ranges::min(work.tasks, {}, &CheckedTask::isRight);
    return Text::joined({verdictOn(voice, task), stateFirstMistake(voice, task),
                         Text::joined(listPassedOver(voice, work.passedOver, 1))});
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
        else if (!checked->isRight() && status == ExitStatus::Done)
            status = ExitStatus::Mistake;
        if (call.json) {
            QJsonObject fields =
                checked ? workToJson(call.voice, *checked) : refusalToJson(call.voice, checked.error());
            fields.insert("file", name);
            tables.append(fields);
        } else {
            const QString words =
                checked ? inBrief(call.voice, *checked).plain() : describe(call.voice, checked.error());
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
