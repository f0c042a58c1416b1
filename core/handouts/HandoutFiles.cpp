#include "core/handouts/HandoutFiles.h"

#include "core/documents/FileBytes.h"
#include "core/documents/Saving.h"
#include "core/documents/archive/Zip.h"
#include "core/explain/messages/Messages.h"
#include "core/project/file/ProjectFile.h"

#include <QBuffer>
#include <QDir>

#include "core/explain/variants/Key.h"
#include "core/explain/variants/Slips.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/export/Formats.h"
#include "core/handouts/Moodle.h"
#include "core/project/ProjectEdits.h"
#include "core/project/Seating.h"
#include <algorithm>
#include <array>

namespace maximin {

namespace {

constexpr int leastLongSet = 100;

QString gameName(int index, int count)
{
    return QString("variant-%1.maximin").arg(index + 1, count < leastLongSet ? 2 : 3, 10, QChar(u'0'));
}

constexpr char assignmentName[] = "assignment.maximin";
constexpr char moodleName[] = "moodle.xml";
constexpr char handoutName[] = "handout.zip";
constexpr char seatingName[] = "students.txt";

QByteArray seatingList(const Deal& deal)
{
    QString list;
    for (const int index : deal.variantsInUse())
        list += gameName(index, deal.variantCount()) + "   " + deal.student(index) + u'\n';
    return list.toUtf8();
}

const Format& formatOf(const Assignment& assignment)
{
    const Format* format = formatByExtension(assignment.format);
    return format && format->holds == Format::Holds::Report ? *format : *formatByExtension(u"pdf");
}

/// A game with no title of its own is called by its variant.
QByteArray gameFile(const Voice& voice, Problem problem, int index)
{
    if (problem.title.empty())
        problem.title = variantTitle(voice, index).plain().toStdString();
    return writeProject(Project(Task{std::move(problem)}));
}

struct GameInFolder {
    QString name;
    int index;
};

/// The files that are named as the games of a set of any size.
std::vector<GameInFolder> gamesIn(const QDir& folder)
{
    std::vector<GameInFolder> games;
    for (const int count : {leastLongSet - 1, VariantRequest::mostVariants}) {
        for (int index = 0; index < count; ++index) {
            if (const QString name = gameName(index, count); QFileInfo(folder, name).isFile())
                games.push_back({name, index});
        }
    }
    return games;
}

bool isUntouchedByStudent(const Project& project)
{
    Project handed;
    handed.tasks.clear();
    for (const Task& task : project.tasks)
        handed.tasks.push_back(following({.problem = task.problem,
                                          .rule = task.rule,
                                          .epsilon = task.epsilon,
                                          .asked = task.asked,
                                          .stepsAsked = task.stepsAsked,
                                          .handWork = {task.handWork.setting, task.handWork.leavesArithmetic}},
                                         project.conventions.play));
    for (const char* field : {"variant", "student"}) {
        if (project.titlePage.contains(field))
            handed.titlePage[field] = project.titlePage[field];
    }
    handed.conventions = project.conventions;
    handed.opensWithAnswerHidden = true;
    handed.sitting.minutes = project.sitting.minutes;
    handed.position.tab = project.position.tab;
    return writeProject(handed) == writeProject(project);
}

/// A name proves little: the file must hold what is handed out, and nothing else.
bool isAsDealt(const QString& path, int index)
{
    auto project = readFileBytes(path).and_then(readProject);
    if (!project)
        return false;
    // The older formats' migrations give these to every file.
    project->task().experiment().savedOptimum.reset();
    project->task().asked.reset();
    return isUntouchedByStudent(*project) ||
           std::ranges::any_of(std::array{Language::English, Language::Russian}, [&](Language language) {
               return writeProject(*project) ==
                      gameFile(Voice(language), Problem(project->task().problem.game()), index);
           });
}

/// With the names of their files.
std::vector<std::pair<QString, Report>> documentsOf(const HandoutFiles& files, const Watch& watch)
{
    const auto& [voice, deal, set] = files;
    const QString extension = formatOf(deal.assignment).extension;
    const bool isWhole = set == HandoutFiles::Set::Assignment;
    const bool workings = deal.assignment.workings;
    std::vector<std::pair<QString, Report>> documents{
        {"key." + extension,
         variantKey(voice, deal, workings && !isWhole ? KeyDetail::Workings : KeyDetail::Answers, watch)}};
    if (workings && isWhole)
        documents.emplace_back("key-full." + extension, variantKey(voice, deal, KeyDetail::Defence, watch));
    if (set != HandoutFiles::Set::GamesAndKey)
        documents.emplace_back(
            "tasks." + extension,
            taskSheet(voice, deal, isWhole && extension != "xlsx" ? SheetStyle::Compact : SheetStyle::Tables));
    if (deal.assignment.hasSlips) {
        documents.emplace_back("slips." + extension, slips(voice, deal, SlipStyle::Blank, watch));
        documents.emplace_back("slips-key." + extension, slips(voice, deal, SlipStyle::Key, watch));
    }
    return documents;
}

/// What an earlier set has left in the folder, and would be taken for a part of the new one.
QStringList leftOvers(const QDir& folder, const QString& extension)
{
    QStringList names;
    if (folder.exists(assignmentName))
        names = {moodleName, handoutName, "key-full." + extension, "slips." + extension, "slips-key." + extension};
    for (const auto& [name, index] : gamesIn(folder)) {
        if (isAsDealt(folder.filePath(name), index))
            names << name;
    }
    return names;
}

Expected<Project, HandoutError> loadProject(const Voice& voice, const QString& path)
{
    return readFileBytes(path).and_then(readProject).map_error([&](const ReadError& error) {
        return HandoutError{path, describe(voice, error)};
    });
}

Expected<Deal, HandoutError> loadAssignment(const Voice& voice, const QString& path, const Watch& watch)
{
    const auto project = loadProject(voice, path);
    if (!project)
        return failure(project.error());
    if (!project->assignment.isSet() && QFileInfo(path).fileName() != assignmentName)
        return failure(HandoutError{path, voice.say("This project holds no assignment.").plain()});
    return deal(project->assignment, project->conventions, watch).map_error([&](const DealError& error) {
        return HandoutError{path, describeShortfall(voice, error).plain()};
    });
}

/// What the folder holds, if `deal` only continues it.
std::optional<Assignment> sameSetIn(const QDir& folder, const Deal& deal)
{
    const auto old = loadDeal(Voice(), folder.path());
    if (!old || old->variantCount() > deal.variantCount())
        return std::nullopt;
    const auto request = [](const AssignedTask& task) { return std::tie(task.asked, task.steps, task.epsilon); };
    bool isSame = std::ranges::equal(old->assignment.tasks, deal.assignment.tasks, {}, request, request);
    for (int k = 0; k < old->variantCount(); ++k) {
        // Only an assignment that was handed out knows a corrected name from another student's.
        isSame =
            isSame && std::ranges::equal(old->games[k], deal.games[k], {}, &Problem::game, &Problem::game) &&
            (deal.assignment.isHandedOut || k >= old->assignment.students.size() || old->student(k) == deal.student(k));
    }
    return isSame ? std::optional(old->assignment) : std::nullopt;
}

/// With all that was settled in marking `old`, unless `assignment` says otherwise.
Assignment withRecordOf(const Assignment& old, Assignment assignment)
{
    MarkingRecord kept = withNames(old, namesOf(assignment)).record;
    for (const auto part :
         {&MarkingRecord::marks, &MarkingRecord::comments, &MarkingRecord::rulings, &MarkingRecord::owners})
        (kept.*part).insert(assignment.record.*part);
    if (!assignment.record.worksPath.isEmpty())
        kept.worksPath = assignment.record.worksPath;
    assignment.record = kept;
    for (int k = 0; k < assignment.taskCount(); ++k) {
        if (assignment.tasks[k].weights.isEmpty())
            assignment.tasks[k].weights = old.tasks[k].weights;
    }
    return assignment;
}

} // namespace

bool HandoutFiles::wouldReplaceAnotherSet(const QDir& folder) const
{
    const QString extension = formatOf(deal.assignment).extension;
    const QStringList names{
        "tasks." + extension, "key." + extension, "key-full." + extension, assignmentName,
        moodleName,           handoutName,        "slips." + extension,    "slips-key." + extension};
    const bool isTaken = std::ranges::any_of(names, [&](const QString& name) { return folder.exists(name); }) ||
                         !gamesIn(folder).empty();
    return isTaken && !sameSetIn(folder, deal);
}

Expected<void, HandoutError> HandoutFiles::saveInto(const QDir& folder, const Watch& watch) const
{
    const auto refuse = [&](const WriteError& error) {
        return failure(HandoutError{error.path, describe(voice, error)});
    };
    const Format& format = formatOf(deal.assignment);
    // The long work is done in memory, so that an interruption leaves nothing on the disk.
    ZipFiles files;
    ZipFiles handout;
    for (const auto& [name, report] : documentsOf(*this, watch)) {
        if (const Text objection = format.objectionTo(report); !objection.isEmpty())
            return failure(HandoutError{folder.filePath(name), objection.plain()});
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        try {
            format.write(report, buffer, watch);
        } catch (const WriteError& error) {
            return refuse({error.cause, folder.filePath(name)});
        }
        // A test's games are not to be seen before it begins.
        (name.startsWith("tasks.") && deal.assignment.minutes == 0 ? handout : files).emplace_back(name, buffer.data());
    }
    for (const int index : deal.variantsInUse()) {
        handout.emplace_back(gameName(index, deal.variantCount()),
                             set == Set::Assignment ? writeProject(studentProject(voice, deal, index))
                                                    : gameFile(voice, deal.games[index].front(), index));
        watch.check();
    }
    files.insert(files.end(), handout.begin(), handout.end());
    // A test has no task sheet to tell a student which file to open.
    if (deal.assignment.minutes > 0 && !deal.assignment.students.isEmpty())
        handout.emplace_back(seatingName, seatingList(deal));
    if (set != Set::GamesAndKey)
        files.emplace_back(handoutName, zipOf(handout));
    if (set == Set::Assignment) {
        const Task first = taskAsTold(voice, deal, 0, 0);
        Project project(following({.problem = first.problem, .rule = first.rule}, deal.conventions.play));
        project.conventions = deal.conventions;
        project.opensWithAnswerHidden = true;
        const auto old = sameSetIn(folder, deal);
        project.assignment = old ? withRecordOf(*old, deal.assignment) : deal.assignment;
        project.assignment.isHandedOut = true;
        files.emplace_back(assignmentName, writeProject(project));
        if (deal.assignment.hasQuestionBank)
            files.emplace_back(moodleName, moodleQuestions(voice, deal, watch));
    }
    watch.check();
    const QStringList earlier = leftOvers(folder, format.extension);
    if (const auto saved = saveTogether(folder, files); !saved)
        return refuse(saved.error());
    for (const QString& name : earlier) {
        const bool isNew = std::ranges::find(files, name, &ZipFiles::value_type::first) != files.end();
        if (!isNew && folder.exists(name) && !QFile::remove(folder.filePath(name)))
            return refuse({WriteCause::NotAllowed, folder.filePath(name)});
    }
    return {};
}

Expected<Deal, HandoutError> loadDeal(const Voice& voice, const QString& path, const Watch& watch)
{
    if (!QFileInfo(path).isDir())
        return loadAssignment(voice, path, watch);
    const QDir folder(path);
    std::vector<Problem> games;
    for (const auto& [name, index] : gamesIn(folder)) {
        if (index != std::ssize(games))
            break;
        const auto project = loadProject(voice, folder.filePath(name));
        if (!project)
            return failure(project.error());
        games.push_back(project->tasks.front().problem);
    }
    // A later set without an assignment leaves the earlier one's file in the folder.
    if (folder.exists(assignmentName)) {
        auto assigned = loadAssignment(voice, folder.filePath(assignmentName), watch);
        // A story leaves its grid empty.
        if (!assigned || games.empty() || games.front().isBlank() ||
            assigned->games.front().front().game() == games.front().game())
            return assigned;
    }
    if (games.empty() || games.front().isBlank())
        return failure(HandoutError{path, voice.say("The folder holds no assignment and no variants.").plain()});
    return dealOf(std::move(games));
}

} // namespace maximin
