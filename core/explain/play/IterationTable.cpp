#include "core/explain/play/IterationTable.h"

#include "core/explain/Widths.h"
#include "core/explain/play/PlayWords.h"

namespace maximin {

namespace {

/// A column, or for the sums a column per strategy.
enum class Part { Step, RowChoice, ColumnChoice, BSums, ASums, Lower, Upper, Estimate, Error };

std::vector<Part> partsOf(TableLayout layout)
{
    using enum Part;
    switch (layout) {
    case TableLayout::Table10:
        break;
    case TableLayout::WithBounds:
        return {Step, RowChoice, BSums, ColumnChoice, ASums, Lower, Upper, Estimate};
    case TableLayout::WithError:
        return {Step, RowChoice, ColumnChoice, ASums, BSums, Upper, Lower, Error};
    }
    return {Step, RowChoice, BSums, ColumnChoice, ASums, Estimate};
}

std::vector<TableColumn> columnsOf(const Voice& voice, const PlayRun& run, TableLayout layout, Spelling spelling)
{
    using Align = TableColumn::Align;
    const Game& game = run.game();
    const StepCount steps = std::max<StepCount>(run.length(), 10);
    const Rational sum = widestSum(game, steps);
    const Text average = voice.styled(widestAverage(game, steps));
    const Text estimates = layout == TableLayout::Table10 ? Text() : voice.say("Estimates of the value");

    std::vector<TableColumn> columns;
    const auto addChoice = [&](Player player) {
        columns.push_back({Text(math(player == Player::A ? u"i" : u"j")).toned(toneOf(player)),
                           {},
                           Align::Centre,
                           voice.count(game.strategies(player))});
    };
    const auto addSums = [&](Player player) {
        const Text group = player == Player::A ? voice.say("$A$’s total gain") : voice.say("$B$’s total loss");
        for (int k = 0; k < game.strategies(player); ++k) {
            columns.push_back(
                {strategyMark(player, k), group.toned(toneOf(player)), Align::Right, amount(voice, sum, spelling)});
        }
    };
    const auto addAverage = [&](const Text& title) { columns.push_back({title, estimates, Align::Right, average}); };
    for (const Part part : partsOf(layout)) {
        switch (part) {
        case Part::Step:
            columns.push_back(
                {math(layout == TableLayout::WithError ? u"k" : u"n"), {}, Align::Right, voice.count(steps)});
            break;
        case Part::RowChoice:
        case Part::ColumnChoice:
            addChoice(part == Part::RowChoice ? Player::A : Player::B);
            break;
        case Part::ASums:
        case Part::BSums:
            addSums(part == Part::ASums ? Player::A : Player::B);
            break;
        case Part::Lower:
            addAverage(voice.say("lower"));
            break;
        case Part::Upper:
            addAverage(voice.say("upper"));
            break;
        case Part::Estimate:
            addAverage(math(u"V"));
            break;
        case Part::Error:
            addAverage(math(u"ε"));
            break;
        }
    }
    return columns;
}

void appendSums(TableRow& row, const Voice& voice, const PlayStep& step, Player player, Spelling spelling)
{
    const Vector& sums = step.sums[player];
    const Rational best = player == Player::A ? greatest(sums) : least(sums);
    for (int k = 0; k < std::ssize(sums); ++k) {
        TableCell& cell = row.emplace_back(amountCell(voice, sums[k], spelling));
        cell.marks.setFlag(player == Player::A ? Mark::Maximum : Mark::Minimum, sums[k] == best);
        cell.marks.setFlag(Mark::Chosen, k == step.reply[player]);
        cell.tone = cell.marks ? toneOf(player) : Tone::Plain;
    }
}

TableRow rowOf(const Voice& voice, const PlayStep& step, const std::vector<Part>& parts, Spelling spelling)
{
    TableRow row;
    row.reserve(parts.size() + step.sums.a.size() + step.sums.b.size());
    const auto addCount = [&](StepCount count) { row.push_back({voice.count(count), count}); };
    const auto addAverage = [&](const Rational& average) { row.push_back({voice.styled(average), average}); };
    for (const Part part : parts) {
        switch (part) {
        case Part::Step:
            addCount(step.number);
            break;
        case Part::RowChoice:
        case Part::ColumnChoice:
            addCount(step.choice[part == Part::RowChoice ? Player::A : Player::B] + 1);
            break;
        case Part::ASums:
        case Part::BSums:
            appendSums(row, voice, step, part == Part::ASums ? Player::A : Player::B, spelling);
            break;
        case Part::Lower:
            addAverage(step.lower());
            break;
        case Part::Upper:
            addAverage(step.upper());
            break;
        case Part::Estimate:
            addAverage(step.estimate());
            break;
        case Part::Error:
            addAverage(step.error());
            break;
        }
    }
    return row;
}

} // namespace

Table iterationTable(const Voice& voice, const PlayRun& run, TableLayout layout, Spelling spelling)
{
    Table table{voice.say("The Brown–Robinson method"), describeConventions(voice, run),
                columnsOf(voice, run, layout, spelling), run.length()};
    table.open = [voice, spelling, parts = partsOf(layout),
                  kept = std::make_shared<const PlayRun>(run)]() -> Table::Reader {
        const auto cursor = std::make_shared<PlayRun::Cursor>(*kept);
        return [voice, spelling, parts, kept, cursor](std::int64_t row, const Watch& watch) {
            return rowOf(voice, cursor->stepAt(row + 1, watch), parts, spelling);
        };
    };
    return table;
}

Table withoutNextChoice(Table table, Scheme scheme)
{
    const Marks telling = scheme == Scheme::Alternating ? Marks(Mark::Maximum) : Mark::Maximum | Mark::Minimum;
    table.open = [open = table.open, last = table.rowCount - 1, telling]() -> Table::Reader {
        return [read = open(), last, telling](std::int64_t row, const Watch& watch) {
            TableRow cells = read(row, watch);
            for (TableCell& cell : cells) {
                if (row == last && cell.marks & telling)
                    cell = {cell.text, cell.number};
            }
            return cells;
        };
    };
    return table;
}

} // namespace maximin
