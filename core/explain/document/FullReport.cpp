#include "core/explain/document/FullReport.h"

#include "core/explain/Statement.h"
#include "core/explain/iterations/IterationWorking.h"
#include "core/explain/notes/NoteBlocks.h"
#include "core/explain/worksheets/SheetBlocks.h"
#include "core/project/SetWork.h"

#include <QRegularExpression>

namespace maximin {

namespace {

/// Gives out the notes of a task, or for the task −1 those of the project, as the report reaches their places.
class NoteQueue {
public:
    NoteQueue(PlacedNotes notes, int task) : notes_(std::move(notes)), task_(task) {}

    Blocks upTo(qsizetype place)
    {
        Blocks all;
        for (; !notes_.empty() && notes_.begin()->first <= place; notes_.erase(notes_.begin())) {
            Blocks blocks = readNote(notes_.begin()->second).blocks;
            const QString anchor = anchorOfNote(task_, given_++);
            const Overloaded settle{[&](Heading& heading) {
                                        heading.anchor = anchor;
                                        if (task_ < 0 && heading.level == 1 && isStructural(heading.text))
                                            heading.kind = Heading::Kind::Structural;
                                    },
                                    [&](Paragraph& paragraph) { paragraph.anchor = anchor; },
                                    [&](Figure& figure) { figure.anchor = anchor; }, [](auto&) {}};
            for (Block& block : blocks)
                std::visit(settle, block);
            all += blocks;
        }
        return all;
    }

private:
    /// The parts that GOST 7.32 leaves without a number.
    static bool isStructural(const Text& title)
    {
        static const QRegularExpression names(
            "^(?:введение|заключение|реферат|цель работы|термины и определения|перечень сокращений.*|литература|"
            "список .*(?:источников|литературы)|приложение(?: .*)?|introduction|conclusion|abstract|references|"
            "bibliography|appendix(?: .*)?)$");
        return title.plain().toLower().contains(names);
    }

    PlacedNotes notes_;
    int task_;
    int given_ = 0;
};

/// So that the statement asks for the very steps that the report shows.
Task asPlayed(Working& working)
{
    Task task = working.task;
    if (working.has("iterations") && task.problem.isZeroSum()) {
        task.stepsAsked = working.run().length();
        if (!reachedEpsilon(task, working.lastStep()))
            task.epsilon.reset();
    }
    return task;
}

Text headingOfTask(const Voice& voice, const Problem& problem, int number)
{
    const Text kind = problem.isZeroSum()                  ? voice.say("A matrix game")
                      : problem.kind() == GameKind::Nature ? voice.say("A game against nature")
                                                           : voice.say("A bimatrix game");
    return voice.say("Task %1. %2", voice.count(number), problem.title.empty() ? kind : titleOf(voice, problem));
}

Blocks writeTask(const Voice& voice, const Project& project, int index, int number,
                 const std::optional<IterationRun>& known, const Watch& watch)
{
    const Task& task = project.tasks[index];
    if (task.problem.isBlank())
        return {Paragraph{voice.say("The matrix is empty: type the payoffs first.")}};
    if (phaseOf(project.sitting) == TestPhase::Waiting)
        return {Paragraph{voice.say("The test has not begun.")}};
    Working working{.voice = voice,
                    .task = task,
                    .watch = watch,
                    .methods = reportedOf(task),
                    .hasLiveFormulas = project.report.liveFormulas,
                    .number = number};
    if (known && known->game() == task.problem.game() && known->settings() == task.iterations &&
        task.position.steps > 0)
        working.played = known;
    // The statement of a task that is set by hand has the instructor's own request.
    working.request = isSetByHand(task) ? Text() : requestOf(voice, asPlayed(working));
    NoteQueue notes(notesOf(task), index);
    QStringList order;
    for (const Method* section : task.notes.empty() ? std::vector<const Method*>() : sectionsOf(task))
        order << section->name;
    Blocks blocks;
    for (const auto& [name, lesson] : workThrough(working)) {
        // Notes among the methods come before the answer too.
        blocks += notes.upTo(name == "answer" ? order.size() - (order.endsWith("conclusions") ? 1 : 0)
                                              : std::max<qsizetype>(0, order.indexOf(name)));
        Blocks section = lesson.blocks();
        if (auto* heading = section.empty() ? nullptr : std::get_if<Heading>(&section.front()))
            heading->anchor = anchorOf(index, name);
        blocks += section;
        if (name == "by-hand")
            blocks += ownWorking(voice, task);
    }
    return blocks += notes.upTo(order.size());
}

Blocks underTitle(Heading title, Blocks blocks)
{
    for (Block& block : blocks) {
        if (auto* heading = std::get_if<Heading>(&block))
            ++heading->level;
    }
    blocks.insert(blocks.begin(), std::move(title));
    return blocks;
}

/// Formulas that stand one under another share the number of the last, and are punctuated as a part of the sentence.
void numberFormulas(Blocks& blocks)
{
    for (std::size_t k = 0; k < blocks.size(); ++k) {
        auto* equation = std::get_if<Equation>(&blocks[k]);
        if (!equation || equation->isVerbatim)
            continue;
        const auto* next = k + 1 == blocks.size() ? nullptr : std::get_if<Equation>(&blocks[k + 1]);
        equation->isNumbered = !next || next->isVerbatim;
        Formula& formula = equation->formula;
        Formula& last = formula.kind == Formula::Kind::System ? formula.parts.back() : formula;
        last = Formula::row({last, Formula::sign(equation->isNumbered ? "." : ",")});
    }
}

} // namespace

Voice voiceFor(const ReportSettings& settings, const Voice& usual)
{
    static_assert(ReportSettings::mostPlaces == NumberStyle::mostPlaces);
    const NumberStyle own{settings.fractions, settings.places.value_or(usual.style().places)};
    return Voice(languageByCode(settings.language).value_or(usual.language()),
                 settings.fractions || settings.places ? own : usual.style());
}

Report composeReport(const Voice& usual, const Project& project, const std::optional<IterationRun>& known,
                     const Watch& watch)
{
    constexpr auto structural = Heading::Kind::Structural;
    const Voice voice = usual.with(project.conventions.working);
    std::vector<int> included;
    for (int k = 0; k < project.taskCount(); ++k) {
        if (!project.tasks[k].isLeftOut)
            included.push_back(k);
    }
    const bool isAlone = included.size() == 1;
    const bool hasOwnTitle = isAlone && !project.tasks[included.front()].problem.title.empty();
    Report report{voice, reportTitle(voice, project.titlePage,
                                     hasOwnTitle ? titleOf(voice, project.tasks[included.front()].problem)
                                                 : voice.say("A report on matrix games"))};
    report.blocks = ownWords({voice.say("Aim of the work"), 1, structural}, project.titlePage["aim"]);
    NoteQueue notes(notesOf(project), -1);
    int number = 0;
    for (const int k : included) {
        report.blocks += notes.upTo(k);
        ++number;
        const Blocks part = writeTask(voice, project, k, isAlone ? 0 : number, known, watch);
        report.blocks +=
            isAlone
                ? part
                : underTitle({.text = headingOfTask(voice, project.tasks[k].problem, number), .anchor = anchorOf(k)},
                             part);
    }
    report.blocks += notes.upTo(project.taskCount());
    report.blocks +=
        ownWords({voice.say("Conclusion"), 1, structural, anchorOf(project.taskCount())}, project.report.conclusion);
    report.blocks += notes.upTo(project.taskCount() + 1);
    numberFormulas(report.blocks);
    if (hasPart(project, titlePagePart)) {
        report.titlePage = titlePage(voice, project.titlePage);
        // A dealt game is called after its variant.
        std::erase_if(report.titlePage->middle, [&](const Text& line) { return line.plain() == report.title.plain(); });
    }
    report.isFormal = true;
    report.hasContents = hasPart(project, contentsPart);
    return report;
}

} // namespace maximin
