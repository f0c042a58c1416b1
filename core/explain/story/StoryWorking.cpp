#include "core/explain/story/StoryWorking.h"

#include "core/explain/Mention.h"
#include "core/explain/Notation.h"
#include "core/explain/story/FormulaWorking.h"
#include "core/explain/story/Narrator.h"

#include <algorithm>
#include <set>

namespace maximin {

namespace {

Narrator narratorOf(const Voice& voice, const Rule& rule)
{
    const Story* story = storyOf(rule, codeOf(voice.language()));
    return {voice, story ? *story : Story(), rule};
}

Text titleOfField(const Narrator& narrator, const StoryField& field)
{
    return worded(narrator.story, narrator.rule, field.unit.isEmpty() ? field.label : field.label + ", " + field.unit);
}

/// A row for each of the player's choices. A table by both choices stands among A's.
std::optional<Table> dataBy(const Narrator& narrator, Player player)
{
    using Shape = StoryField::Shape;
    const Voice& voice = narrator.voice;
    const Text list = worded(narrator.story, narrator.rule, narrator.story.lists[player].label);
    std::vector<TableColumn> columns{{list, {}, TableColumn::Align::Left}};
    std::vector<TableRow> rows;
    for (const rule::Choice& choice : narrator.read.choices[player])
        rows.push_back({{choice.name, {}, Mark::Heading}});
    const auto add = [&](const StoryField& field, TableColumn column, int other) {
        column.align = TableColumn::Align::Centre;
        columns.push_back(std::move(column));
        for (int k = 0; k < std::ssize(rows); ++k) {
            const Rational figure = narrator.read.value(field.name, player == Player::A ? Cell{k, other} : Cell{0, k});
            rows[k].push_back({voice.exactDecimal(figure), figure});
        }
    };
    for (const StoryField& field : narrator.story.fields) {
        if (field.shape == (player == Player::A ? Shape::ByA : Shape::ByB))
            add(field, {titleOfField(narrator, field)}, 0);
        if (field.shape != Shape::ByBoth || player != Player::A)
            continue;
        for (const rule::Choice& other : narrator.read.choices.b)
            add(field, {narrator.nameOfStrategy(Player::B, other.index), titleOfField(narrator, field)}, other.index);
    }
    if (columns.size() == 1)
        return std::nullopt;
    return mentioned(Table::of(voice.say("%1: the data", list), std::move(columns), std::move(rows)),
                     voice.say("The data are gathered in Table %1.", Text::ownNumber()));
}

Text workCell(const Narrator& narrator, Cell cell, GameKind kind)
{
    const Voice& voice = narrator.voice;
    const Text row = strategyMark(voice, Player::A, cell.row);
    const Text column =
        kind == GameKind::Nature ? stateMark(voice, cell.column) : strategyMark(voice, Player::B, cell.column);
    const Text work = narrator.tell("work", cell);
    return work.isEmpty() ? workFormula(voice, narrator.read, cell, {row, column})
                          : voice.say("Take %1 against %2. %3", row, column, work);
}

Text nameStrategies(const Voice& voice, const Problem& problem, Player player)
{
    const bool areStates = player == Player::B && problem.kind() == GameKind::Nature;
    std::vector<Text> each;
    for (int k = 0; k < problem.game().strategies(player); ++k)
        each.push_back(strategyLabel(voice, problem, player, k));
    return areStates ? voice.say("The states of nature are %1.", voice.list(each))
                     : voice.say("The pure strategies of player %1 are %2.", playerLetter(player), voice.list(each));
}

/// A story shows three corners, where its payoffs differ most in kind. A formula shows a win, a loss and a draw.
std::vector<Cell> cellsToWork(const Game& game, bool isStory)
{
    std::vector<Cell> cells;
    std::set<int> signs;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j) {
            const bool isCorner = (i == 0 && j == game.columns() - 1) || (j == 0 && (i == 0 || i == game.rows() - 1));
            if (isStory ? isCorner : signs.insert(game.at(i, j).sign()).second)
                cells.push_back({i, j});
        }
    }
    return cells;
}

} // namespace

Blocks dataTables(const Voice& voice, const Rule& rule)
{
    const Narrator narrator = narratorOf(voice, rule);
    Blocks blocks;
    for (const Player player : bothPlayers) {
        if (auto table = dataBy(narrator, player))
            blocks.emplace_back(std::move(*table));
    }
    return blocks;
}

Text workPayoff(const Voice& voice, const Rule& rule, Cell cell, GameKind kind)
{
    return workCell(narratorOf(voice, rule), cell, kind);
}

Lesson explainRule(const Voice& voice, const Problem& problem, const Rule& rule, const Watch& watch)
{
    if (!isBuiltBy(problem, rule, watch))
        return {};
    const Narrator narrator = narratorOf(voice, rule);
    const Text strategies = narrator.tell("strategies");
    Blocks blocks{Heading{voice.say("Building the payoff matrix")},
                  Paragraph{Text::joined({strategies.isEmpty() ? whatIsChosen(voice, rule, narrator.read) : strategies,
                                          nameStrategies(voice, problem, Player::A),
                                          nameStrategies(voice, problem, Player::B)})}};
    const LessonStep given{{}, blocks += dataTables(voice, rule)};
    Lesson lesson{{given}};
    for (const Cell cell : cellsToWork(problem.game(), !strategies.isEmpty()))
        lesson.steps.push_back(drawingOn(given, {{}, {Paragraph{workCell(narrator, cell, problem.kind())}}}));
    Blocks& first = lesson.steps[1].blocks;
    first.insert(first.begin(), Paragraph{voice.say("Let us work out a few payoffs by the rules of the game.")});
    lesson.steps.back().blocks.emplace_back(Paragraph{voice.say("The other payoffs are found in the same way.")});
    return lesson;
}

} // namespace maximin
