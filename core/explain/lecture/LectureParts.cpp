#include "core/explain/lecture/LectureParts.h"

#include "core/explain/Statement.h"
#include "core/explain/charts/Convergence.h"
#include "core/explain/compare/ComparisonCharts.h"
#include "core/explain/compare/ComparisonWords.h"
#include "core/explain/document/ExactSections.h"
#include "core/explain/document/Outline.h"
#include "core/explain/geometry/GeometryFigure.h"
#include "core/explain/geometry/GeometryWords.h"
#include "core/explain/geometry/TriangleWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/iterations/IterationWords.h"
#include "core/explain/solution/Basics.h"
#include "core/explain/solution/Methods.h"

namespace maximin {

namespace {

using Fit = LecturePart::Fit;

bool needsMixing(const Task& task)
{
    return !analyzePure(task.problem.game()).hasSaddlePoint();
}

Fit fitOf(bool isPossible, bool isUsual)
{
    return !isPossible ? Fit::None : isUsual ? Fit::Usual : Fit::Possible;
}

/// The headings become titles, and the summary is not said twice.
void addSteps(LectureDraft& draft, const Lesson& lesson, Veil veil = Veil::Answer)
{
    Text title;
    for (const LessonStep& step : lesson.steps) {
        Slide slide{.words = step.summary};
        for (const Block& block : step.blocksAlone()) {
            const auto* paragraph = std::get_if<Paragraph>(&block);
            if (const auto* heading = std::get_if<Heading>(&block))
                title = heading->text;
            else if (!paragraph || paragraph->text != step.summary)
                slide.body.push_back(block);
        }
        // A step that only draws a conclusion keeps in view what it is drawn from.
        if (slide.body.empty() && &step != &lesson.steps.front() && !draft.task.problem.isZeroSum())
            std::ranges::copy_if((&step - 1)->blocks, std::back_inserter(slide.body),
                                 [](const Block& block) { return !std::holds_alternative<Heading>(block); });
        slide.title = title;
        draft.lecture.steps.push_back({.slide = std::move(slide), .veil = veil});
    }
    if (!lesson.obstacle.isEmpty())
        draft.lecture.steps.push_back({{.words = lesson.obstacle}});
}

void addLesson(LectureDraft& draft, const Lesson& lesson)
{
    addSteps(draft, lesson);
    draft.lecture.handout += lesson.blocks();
}

void presentStatement(LectureDraft& draft)
{
    const Problem& problem = draft.task.problem;
    Blocks blocks = statementParagraphs(problem);
    if (hasPrintedWorking(problem.game()))
        blocks.emplace_back(matrixTable(draft.voice, problem));
    const Topic* topic = topicOf(problem.kind());
    const Text rules =
        Text::joined({stateRules(draft.voice, problem), topic ? topic->given(draft.voice, problem) : Text()});
    if (topic)
        draft.lecture.handout.emplace_back(Paragraph{rules});
    draft.lecture.steps.push_back({{.words = rules, .body = blocks}});
    draft.lecture.handout += blocks;
}

void writePureValues(LectureDraft& draft)
{
    const Problem& problem = draft.task.problem;
    addLesson(draft, teachPureValues(draft.voice, problem));
    draft.lecture.steps.back().slide.body.emplace_back(marginTable(draft.voice, problem, analyzePure(problem.game())));
}

Reduction reductionOf(const Task& task)
{
    return reduceByDominance(task.problem.game(), Mixtures::Ignore);
}

void writeStrikes(LectureDraft& draft)
{
    addLesson(draft, teachDominance(draft.voice, Scope(draft.task.problem), reductionOf(draft.task)));
}

void writeLines(LectureDraft& draft)
{
    const Voice& voice = draft.voice;
    const GeometryLesson drawn = drawLines(draft.task.problem, Player::A, voice.working().axis).value();
    for (int stage = 0; stage <= drawn.lastStage(); ++stage)
        draft.lecture.steps.push_back(
            {.slide = {.words = explainStage(voice, drawn, stage), .body = {geometryFigure(voice, drawn, stage)}},
             .picture = PictureKind::Lines,
             .stage = stage});
    draft.lecture.handout +=
        {Heading{voice.say("The geometric method")}, Paragraph{explainStage(voice, drawn, drawn.lastStage() - 1)},
         geometryFigure(voice, drawn, drawn.lastStage()), Paragraph{explainStage(voice, drawn, drawn.lastStage())}};
}

Fit fitOfWorking(const Task& task)
{
    if (!hasPrintedWorking(task.problem.game()))
        return Fit::None;
    const bool isOwn = task.method != Task().method;
    return fitOf(isOwn || needsMixing(task),
                 isOwn || findShortestWay(task.problem.game()).method != SimplestMethod::Geometry);
}

void writeWorking(LectureDraft& draft)
{
    const Task& task = draft.task;
    if (task.method != Task().method)
        return addLesson(draft, methodNamed(task.method).work(draft.voice, task, draft.watch));
    const Reduction reduction = reductionOf(task);
    if (!reduction.strikes.empty() && !draft.chosen.contains("dominance"))
        writeStrikes(draft);
    addLesson(draft, teachSimplest(draft.voice, Scope(task.problem, reduction.kept), draft.watch));
}

/// The latest rows, with the last one shaded.
Table latestRows(const LectureDraft& draft, const IterationRun& run)
{
    constexpr StepCount mostRows = 10;
    Table table = iterationTable(draft.voice, run, draft.task.layout, draft.task.problem.usualSpelling());
    if (draft.asksClass)
        table = withoutNextChoice(table, run.settings().scheme);
    std::vector<TableRow> rows;
    table.slice(std::max<StepCount>(0, run.length() - mostRows), mostRows).forEachRow([&rows](const TableRow& row) {
        rows.push_back(row);
    });
    for (TableCell& cell : rows.back())
        cell.marks |= Mark::Highlighted;
    // The groups' titles are wider than the numbers, and would make them small.
    for (TableColumn& column : table.columns)
        column.group = column.widest = {};
    return Table::of({}, table.columns, std::move(rows));
}

void presentIterations(LectureDraft& draft)
{
    constexpr StepCount mostSingleSteps = 50;
    const Voice& voice = draft.voice;
    const Task& task = draft.task;
    const StepCount prepared = task.position.steps;
    const StepCount singleSteps = prepared > 0 && prepared <= mostSingleSteps ? prepared : 10;
    std::vector<LectureStep>& steps = draft.lecture.steps;
    IterationRun run(task.problem.game(), task.iterations);
    std::optional<IterationStep> before;
    for (StepCount number = 1; number <= singleSteps && isQuickToRead(run.game()); ++number) {
        if (draft.asksClass && number > 1)
            steps.push_back(
                {.slide = {.words = askNextStep(voice, run.settings(), number), .body = {latestRows(draft, run)}},
                 .steps = number - 1});
        run = run.playedTo({number}, draft.watch);
        const IterationStep step = run.stepAt(number);
        steps.push_back({.slide = {.words = explainStep(voice, run.settings(), before, step).linked({}),
                                   .body = {latestRows(draft, run)}},
                         .steps = number});
        before = step;
    }
    draft.lecture.handout.emplace_back(Heading{voice.say("The Brown–Robinson method")});
    if (before)
        draft.lecture.handout.emplace_back(iterationTable(voice, run, task.layout, task.problem.usualSpelling()));

    run = run.playedTo({prepared > mostSingleSteps ? prepared : 20'000}, draft.watch);
    const Text outcome = stateLongRun(voice, run.stepAt(run.length(), draft.watch));
    steps.push_back(
        {{.words = outcome,
          .body = {convergenceChart(voice, run, {.logarithmic = suitsLogAxis(run)}, std::nullopt, draft.watch)}}});
    draft.lecture.handout.emplace_back(Paragraph{outcome});
}

void presentTriangle(LectureDraft& draft)
{
    constexpr StepCount longest = 500;
    const Voice& voice = draft.voice;
    const Game& game = draft.task.problem.game();
    const IterationRun run = IterationRun(game, draft.task.iterations).playedTo({longest}, draft.watch);
    const auto add = [&](StepCount steps, const Text& words, Veil veil) {
        const Figure figure = triangleFigure(
            voice, trianglesOf(voice, game, frequencyPaths(run, steps, draft.watch), veil == Veil::None));
        draft.lecture.steps.push_back({.slide = {.words = words, .body = {figure}},
                                       .steps = steps,
                                       .picture = PictureKind::Triangle,
                                       .veil = veil});
    };
    add(0, explainTriangle(voice), Veil::Answer);
    for (const StepCount steps : {3, 10, 30, 120})
        add(steps, explainPath(voice, run.stepAt(steps)), Veil::Answer);
    add(longest, explainOptimalSet(voice), Veil::None);
    draft.lecture.handout += {Heading{voice.say("Best replies on the triangle")},
                              Paragraph{Text::joined({explainTriangle(voice), explainOptimalSet(voice)})},
                              draft.lecture.steps.back().slide.body.front()};
}

void presentComparison(LectureDraft& draft)
{
    const Voice& voice = draft.voice;
    const Comparison comparison = compareRuns(planOf(draft.task), draft.watch);
    const Text verdict = judgeComparison(voice, comparison);
    const Blocks chart{compareErrors(voice, comparison)};
    draft.lecture.steps.push_back({{.words = verdict, .body = chart}});
    draft.lecture.handout += {Heading{voice.say("The speed of convergence")}, Paragraph{verdict}, chart.front()};
}

void writeAnswer(LectureDraft& draft)
{
    const Problem& problem = draft.task.problem;
    const Solution solution = findSolutions(problem.game(), draft.watch).stated;
    const Text value =
        draft.voice.say("The value of the game is %1.", draft.voice.inDecimals().is(math(u"v"), solution.value));
    Lesson lesson = hasPrintedWorking(problem.game()) ? teachProof(draft.voice, problem, solution, draft.watch)
                                                      : Lesson{{{value, {Paragraph{value}}}}};
    // A saddle point needs no further check.
    if (!needsMixing(draft.task))
        lesson.steps = {lesson.steps.back()};
    addSteps(draft, lesson, Veil::None);
    draft.lecture.handout += lesson.steps.back().blocks;
}

std::vector<LecturePart> partsOf(const Topic& topic)
{
    std::vector<LecturePart> all{{"statement", [](const Voice& voice) { return voice.say("Statement"); },
                                  [](const Task&) { return Fit::Usual; }, presentStatement}};
    for (const TopicPart& part : topic.parts) {
        all.push_back(
            {part.name, part.title,
             [&part](const Task& task) { return fitOf(part.fits(task.problem), part.isUsual(task)); },
             [&part](LectureDraft& draft) { addLesson(draft, part.work(draft.voice, draft.task, draft.watch)); }});
    }
    const auto writeLines = [&topic](LectureDraft& draft) {
        Blocks lines;
        for (const Text& line : topic.answer(draft.voice, draft.task.problem, draft.watch))
            lines.emplace_back(Paragraph{line});
        draft.lecture.steps.push_back({.slide = {.body = lines}, .veil = Veil::None});
    };
    all.push_back({"answer", [](const Voice& voice) { return voice.say("Answer"); },
                   [](const Task&) { return Fit::Usual; }, writeLines});
    return all;
}

} // namespace

const std::vector<LecturePart>& lectureParts(GameKind kind)
{
    static const std::vector<LecturePart> others[] = {partsOf(*topicOf(GameKind::Nature)),
                                                      partsOf(*topicOf(GameKind::Bimatrix))};
    if (kind != GameKind::ZeroSum)
        return others[static_cast<int>(kind) - 1];
    static const std::vector<LecturePart> all{
        {"statement", [](const Voice& voice) { return voice.say("Statement"); }, [](const Task&) { return Fit::Usual; },
         presentStatement},
        {"bounds", [](const Voice& voice) { return voice.say("Lower and upper value"); },
         [](const Task& task) { return fitOf(hasPrintedWorking(task.problem.game()), true); }, writePureValues},
        {"dominance", [](const Voice& voice) { return voice.say("Dominance"); },
         [](const Task& task) {
             return fitOf(hasPrintedWorking(task.problem.game()) && !reductionOf(task).strikes.empty(),
                          needsMixing(task) && !methodNamed(task.method).name.contains("dominance"));
         },
         writeStrikes},
        {"geometry", [](const Voice& voice) { return voice.say("Geometric method"); },
         [](const Task& task) {
             return fitOf(isDrawn(task.problem.game()), needsMixing(task) && task.method != "graphical");
         },
         writeLines},
        {"working", [](const Voice& voice) { return voice.say("The method of the Solution tab"); }, fitOfWorking,
         writeWorking},
        {"iterations", [](const Voice& voice) { return voice.say("The Brown–Robinson method"); },
         [](const Task& task) { return fitOf(true, needsMixing(task)); }, presentIterations},
        {"triangle", [](const Voice& voice) { return voice.say("Best replies on the triangle"); },
         [](const Task& task) {
             return fitOf(hasTriangle(task.problem.game()), needsMixing(task) && !isDrawn(task.problem.game()));
         },
         presentTriangle},
        {"comparison", [](const Voice& voice) { return voice.say("The speed of convergence"); },
         [](const Task&) { return Fit::Possible; }, presentComparison},
        {"answer", [](const Voice& voice) { return voice.say("Answer"); }, [](const Task&) { return Fit::Usual; },
         writeAnswer},
    };
    return all;
}

std::vector<const LecturePart*> chosenParts(const Task& task)
{
    std::vector<const LecturePart*> chosen;
    for (const LecturePart& part : lectureParts(task.problem.kind())) {
        const Fit fit = part.fit(task);
        if (task.lecture.isEmpty() ? fit == Fit::Usual
                                   : fit != Fit::None && (chosen.empty() || task.lecture.contains(part.name)))
            chosen.push_back(&part);
    }
    std::stable_sort(chosen.begin() + 1, chosen.end(), [&](const LecturePart* left, const LecturePart* right) {
        return task.lecture.indexOf(left->name) < task.lecture.indexOf(right->name);
    });
    return chosen;
}

} // namespace maximin
