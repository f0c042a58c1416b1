#include "core/explain/variants/TaskSheet.h"

#include "core/explain/Notation.h"
#include "core/explain/Statement.h"
#include "core/explain/methods/Asking.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/methods/Requests.h"
#include "core/explain/story/Telling.h"
#include "core/explain/working/Kinds.h"
#include "core/explain/worksheets/Worksheets.h"
#include "core/project/ProjectEdits.h"
#include "core/project/SetWork.h"
#include <algorithm>

namespace maximin {

namespace {

/// Games that were dealt to be of one sort can be asked about more exactly than by "solve it".
Text askOfSort(const Voice& voice, const Deal& deal, int task)
{
    const AssignedTask& assigned = deal.assigned(task);
    // Work by hand has no worksheet for what these words add.
    if (assigned.byHand != ByHand::No || deal.assignment.minutes > 0)
        return {};
    if (assigned.kind != GameKind::ZeroSum || !assigned.ownGames.empty() || assigned.story ||
        assigned.request.kind == VariantKind::Graphical ||
        (assigned.asked != QStringList{"exact"} && assigned.asked != QStringList{"exact", "iterations"}))
        return {};
    return assigned.request.kind == VariantKind::Saddle
               ? voice.say(
                     "Find the lower and upper values of the game, a saddle point, and the optimal strategies of both players.")
               : voice.say(
                     "Show that the game has no saddle point. Find its value and the optimal mixed strategies of both players.");
}

Text taskTitle(const Voice& voice, int task)
{
    return voice.say("Task %1", voice.count(task + 1));
}

/// A page's width in digits, with room for the gaps.
bool fitsOneLine(const Voice& voice, const std::vector<Problem>& games)
{
    constexpr qsizetype digitsInLine = 70;
    qsizetype width = 0;
    for (const Problem& problem : games) {
        if (!problem.isZeroSum() || problem.hasStrategyNames() || !problem.statement.empty() ||
            problem.game().cellCount() > 200)
            return false;
        qsizetype widest = 0;
        for (int i = 0; i < problem.game().rows(); ++i) {
            for (const Rational& payoff : problem.game().row(i))
                widest = std::max(widest, Text(amount(voice, payoff, problem.usualSpelling())).plain().size());
        }
        width += problem.game().columns() * (widest + 2) + 10;
    }
    return width <= digitsInLine;
}

Formula sideBySide(const Voice& voice, const std::vector<Problem>& games)
{
    std::vector<Formula> parts;
    for (int task = 0; task < std::ssize(games); ++task) {
        const Game& game = games[task].game();
        std::vector<Formula> entries;
        for (int i = 0; i < game.rows(); ++i) {
            for (int j = 0; j < game.columns(); ++j)
                entries.push_back(amount(voice, game.at(i, j), games[task].payoff({i, j}).spelling));
        }
        if (games.size() > 1)
            parts.push_back(Formula::words(QString(task > 0 ? 6 : 0, QChar::Nbsp) + QString::number(task + 1) + u')' +
                                           QChar::Nbsp));
        parts.push_back(Formula::matrix(game.columns(), std::move(entries)));
    }
    return Formula::row(std::move(parts));
}

/// Null if all that a student is told to do can be done in worksheets. A whole working needs one for any of its parts.
const Method* methodWithoutWorksheet(const Task& task)
{
    QStringList covered;
    for (const WorksheetKind* kind : worksheetsAsked(task))
        covered << kind->methods;
    for (const QString& name : withAssignmentsSpelled(*task.asked, task)) {
        const Method* method = methodNamed(name, task.problem.kind());
        if (method && (method->request || method->results || covered.isEmpty()) &&
            std::ranges::none_of(method->work ? QStringList(name) : partsOf(*method, task),
                                 [&](const QString& part) { return covered.contains(part); }))
            return method;
    }
    return nullptr;
}

/// The story's own names follow the language, and the instructor's stay.
Rule inLanguageOf(const Voice& voice, Rule rule)
{
    const Story* wanted = storyOf(rule, codeOf(voice.language()));
    const Story* other =
        storyOf(rule, codeOf(voice.language() == Language::English ? Language::Russian : Language::English));
    if (!wanted || !other)
        return rule;
    for (const Player player : bothPlayers) {
        if (rule.choices[player] == other->usual.choices[player])
            rule.choices[player] = wanted->usual.choices[player];
    }
    for (const QString& word : rule.words.keys()) {
        if (rule.words[word] == other->usual.words.value(word))
            rule.words[word] = wanted->usual.words.value(word);
    }
    return rule;
}

/// A story's matrix is for the student to build.
Blocks gameOnSheet(const Voice& voice, const Heading& heading, const Deal& deal, int variant, int task)
{
    const Problem problem = taskAsTold(voice, deal, variant, task).problem;
    Blocks blocks = headedMatrix(voice, heading, problem);
    if (deal.assigned(task).story)
        blocks.pop_back();
    return blocks;
}

} // namespace

Text variantTitle(const Voice& voice, int variant)
{
    return voice.say("Variant %1", QString::number(variant + 1));
}

Text variantHeading(const Voice& voice, const Deal& deal, int variant)
{
    const QString student = deal.student(variant);
    return variantTitle(voice, variant) + (student.isEmpty() ? Text() : Text(". " + student));
}

Task taskAsWorded(const Deal& deal, int variant, int index)
{
    Task task = deal.taskOf(variant, index);
    const AssignedTask& assigned = deal.assigned(index);
    if (assigned.kind == GameKind::ZeroSum && assigned.ownGames.empty() &&
        assigned.request.kind == VariantKind::Graphical && !assigned.asked.contains("graphical") &&
        !assigned.asked.contains("simplex"))
        std::ranges::replace(*task.asked, QString("exact"), QString("graphical"));
    return task;
}

Task taskAsTold(const Voice& voice, const Deal& deal, int variant, int index)
{
    Task task = taskAsWorded(deal, variant, index);
    if (!task.rule)
        return task;
    task.rule = inLanguageOf(voice, *task.rule);
    if (auto told = tellRule(voice, *task.rule)) {
        told->setKind(task.problem.kind());
        // The course's own question gives way to the assignment's. An economic one says what the payoff is.
        if (const Story* story = storyOf(*task.rule, "en"); story && story->group == Story::Group::Course)
            told->statement = QString::fromStdString(told->statement).section(u'\n', 0, 0).trimmed().toStdString();
        task.problem = std::move(*told);
    }
    return task;
}

Text taskWording(const Voice& voice, const Deal& deal, int index)
{
    const AssignedTask& assigned = deal.assigned(index);
    const Task task = taskAsWorded(deal, 0, index);
    const Text own = assigned.wording.isEmpty() ? askOfSort(voice, deal, index) : assigned.wording;
    return own.isEmpty() ? requestOf(voice, task)
                         : Text::joined({own, assigned.asksTable() ? askTable(voice, task) : Text()});
}

Blocks headedMatrix(const Voice& voice, const Heading& heading, const Problem& problem)
{
    Table matrix = matrixTable(voice, problem);
    matrix.caption = {};
    Blocks blocks{heading};
    blocks += statementParagraphs(problem);
    if (const Text given = stateGiven(voice, problem); !given.isEmpty())
        blocks.emplace_back(Paragraph{given});
    blocks.emplace_back(std::move(matrix));
    return blocks;
}

Report taskSheet(const Voice& usual, const Deal& deal, SheetStyle style)
{
    const Voice voice = usual.with(deal.conventions.working);
    const bool isAlone = deal.taskCount() == 1;
    Blocks blocks;
    Text rules;
    const bool hasStory =
        std::ranges::any_of(deal.assignment.tasks, [](const AssignedTask& task) { return task.story.has_value(); });
    for (int task = 0; task < deal.taskCount(); ++task) {
        if (const Text own = stateRules(voice, deal.games.front()[task]); std::exchange(rules, own) != own)
            blocks.emplace_back(Paragraph{rules});
        const Text title = isAlone ? Text() : (taskTitle(voice, task) + QString(". ")).bold();
        blocks.emplace_back(Paragraph{title + taskWording(voice, deal, task)});
    }
    for (const int variant : deal.variantsInUse()) {
        const std::vector<Problem>& games = deal.games[variant];
        const Heading heading{variantHeading(voice, deal, variant)};
        if (style == SheetStyle::Compact && !hasStory && fitsOneLine(voice, games)) {
            blocks += {heading, Equation{sideBySide(voice, games)}};
        } else if (isAlone) {
            blocks += gameOnSheet(voice, heading, deal, variant, 0);
        } else {
            blocks.emplace_back(heading);
            for (int task = 0; task < deal.taskCount(); ++task)
                blocks += gameOnSheet(voice, {taskTitle(voice, task), 2}, deal, variant, task);
        }
    }
    const QString& title = deal.assignment.title;
    return {voice, title.isEmpty() ? voice.say("Matrix games: tasks") : title, std::move(blocks)};
}

Project studentProject(const Voice& usual, const Deal& deal, int variant)
{
    const Voice voice = usual.with(deal.conventions.working);
    Project project;
    project.tasks.clear();
    for (int index = 0; index < deal.taskCount(); ++index) {
        Task& task = project.tasks.emplace_back(taskAsTold(voice, deal, variant, index));
        task.asked = withTaskParts(*task.asked);
        Problem& problem = task.problem;
        if (task.rule && !isSetByHand(task)) {
            task.rule.reset();
            problem.clearPayoffs();
        }
        problem.title =
            (deal.taskCount() == 1 ? variantTitle(voice, variant) : taskTitle(voice, index)).plain().toStdString();
        problem.statement +=
            (problem.statement.empty() ? "" : "\n") + taskWording(voice, deal, index).plain().toStdString();
    }
    project.conventions = deal.conventions;
    project.titlePage["variant"] = QString::number(variant + 1);
    if (!deal.student(variant).isEmpty())
        project.titlePage["student"] = deal.student(variant);
    project.opensWithAnswerHidden = true;
    project.sitting.minutes = deal.assignment.minutes;
    if (isSetByHand(project.task()))
        project.position.tab = "practice";
    return project;
}

Text describeMissingWorksheet(const Voice& voice, const Deal& deal)
{
    for (int index = 0; index < deal.taskCount(); ++index) {
        for (const int variant : deal.variantsInUse()) {
            const Task task = taskAsWorded(deal, variant, index);
            if (const Method* method = isSetByHand(task) ? methodWithoutWorksheet(task) : nullptr) {
                const Text missing = voice.say(
                    "Task %1 cannot be worked by hand: “%2” has no worksheet for the game of variant %3. Ask for another method, or deal other games.",
                    voice.count(index + 1), method->title(voice), voice.count(variant + 1));
                const WorksheetKind* kind = worksheetNamed(method->name);
                return kind ? Text::joined({missing, workByHand(voice, task, *kind).obstacle}) : missing;
            }
        }
    }
    return {};
}

Report gameList(const Voice& voice, std::span<const Problem> games)
{
    Blocks blocks;
    for (int index = 0; index < std::ssize(games); ++index)
        blocks +=
            headedMatrix(voice, {Text(QString::number(index + 1) + ". ") + titleOf(voice, games[index])}, games[index]);
    return {voice, {}, std::move(blocks)};
}

Text describeShortfall(const Voice& voice, const DealError& error)
{
    const VariantRequest& request = error.request;
    const Text task = error.task > 0 ? taskTitle(voice, error.task) + QString(". ") : Text();
    if (error.isStory)
        return task +
               voice.say(
                   "This story gives too few sensible variants of one difficulty: the search found %1 of %2. Allow a greater denominator, ask for fewer variants, or choose another story or method.",
                   voice.count(error.shortfall.found), voice.count(request.count));
    if (request.leastEntry > request.greatestEntry)
        return task + voice.say("The least entry, %1, is above the greatest, %2.", voice.count(request.leastEntry),
                                voice.count(request.greatestEntry));
    return task +
           voice.say(
               "Too few different games meet these conditions: the search found %1 of %2. Change the range of entries or the size, allow a greater denominator, or ask for fewer variants.",
               voice.count(error.shortfall.found), voice.count(request.count));
}

} // namespace maximin
