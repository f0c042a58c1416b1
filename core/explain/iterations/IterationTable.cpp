#include "core/explain/iterations/IterationTable.h"

#include "core/explain/Widths.h"
#include "core/explain/iterations/IterationWords.h"

namespace maximin {

namespace {

using Kind = Quantity::Kind;

Rational averageAt(const IterationStep& step, Kind kind)
{
    if (kind == Kind::Lower || kind == Kind::Upper)
        return kind == Kind::Lower ? step.lower() : step.upper();
    return kind == Kind::Estimate ? step.estimate() : step.error();
}

StepCount countAt(const IterationStep& step, const Quantity& quantity)
{
    return quantity.kind == Kind::Step ? step.number : step.choice[quantity.player] + 1;
}

std::vector<TableColumn> columnsOf(const Voice& voice, const IterationRun& run, TableLayout layout, Spelling spelling)
{
    using Align = TableColumn::Align;
    const Game& game = run.game();
    const StepCount steps = std::max<StepCount>(run.length(), 10);
    const Text sum = amount(voice, widestSum(game, steps), spelling);
    const Text average = voice.styled(widestAverage(game, steps));
    const PerPlayer<Text> totals{voice.say("$A$’s total gain"), voice.say("$B$’s total loss")};
    const Text estimates = layout == TableLayout::Table10 ? Text() : voice.say("Estimates of the value");

    std::vector<TableColumn> columns;
    for (const Quantity& quantity : quantitiesOf(layout, game, run.settings().scheme)) {
        const Text title = columnTitle(voice, quantity, layout);
        const Player player = quantity.player;
        if (quantity.kind == Kind::Step)
            columns.push_back({title, {}, Align::Right, voice.count(steps)});
        else if (quantity.kind == Kind::Choice)
            columns.push_back({title, {}, Align::Centre, voice.count(game.strategies(player))});
        else if (quantity.kind == Kind::Sum)
            columns.push_back({title, totals[player].toned(toneOf(player)), Align::Right, sum});
        else
            columns.push_back({title, estimates, Align::Right, average});
    }
    return columns;
}

TableRow numbersOf(const IterationStep& step, const std::vector<Quantity>& columns)
{
    TableRow row(columns.size());
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const auto& [kind, player, strategy] = columns[k];
        if (kind == Kind::Step || kind == Kind::Choice)
            row[k].number.emplace(countAt(step, columns[k]));
        else if (kind == Kind::Sum)
            row[k].number.emplace(step.sums[player][strategy]);
        else
            row[k].number = averageAt(step, kind);
    }
    return row;
}

TableRow rowOf(const Voice& voice, const IterationStep& step, const std::vector<Quantity>& columns, Spelling spelling)
{
    const PerPlayer<Rational> best{greatest(step.sums.a), least(step.sums.b)};
    TableRow row = numbersOf(step, columns);
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const auto& [kind, player, strategy] = columns[k];
        TableCell& cell = row[k];
        if (kind == Kind::Step || kind == Kind::Choice) {
            cell.text = voice.count(countAt(step, columns[k]));
        } else if (kind == Kind::Sum) {
            const Rational& sum = step.sums[player][strategy];
            cell.text = amount(voice, sum, spelling);
            cell.marks.setFlag(player == Player::A ? Mark::Maximum : Mark::Minimum, sum == best[player]);
            cell.marks.setFlag(Mark::Chosen, strategy == step.reply[player]);
            cell.tone = cell.marks ? toneOf(player) : Tone::Plain;
        } else {
            cell.text = voice.styled(*cell.number);
        }
    }
    return row;
}

} // namespace

Text columnTitle(const Voice& voice, const Quantity& quantity, TableLayout layout)
{
    switch (quantity.kind) {
    case Kind::Step:
        return math(layout == TableLayout::WithError ? u"k" : u"n");
    case Kind::Choice:
        return Text(math(quantity.player == Player::A ? u"i" : u"j")).toned(toneOf(quantity.player));
    case Kind::Sum:
        return strategyMark(voice, quantity.player, quantity.strategy);
    case Kind::Lower:
        return voice.say("lower");
    case Kind::Upper:
        return voice.say("upper");
    case Kind::Estimate:
        return math(u"V");
    case Kind::BestLower:
        return voice.say("best lower");
    case Kind::BestUpper:
        return voice.say("best upper");
    case Kind::BestEstimate:
        return math(u"W");
    case Kind::Gap:
        return math(u"δ");
    case Kind::Unknown:
        return QString("?");
    case Kind::Error:
        break;
    }
    return math(u"ε");
}

Table iterationTable(const Voice& voice, const IterationRun& run, TableLayout layout, Spelling spelling)
{
    Table table{voice.say("The Brown–Robinson method"),
                Text::joined({describeConventions(voice, run), describeMarks(voice)}),
                columnsOf(voice, run, layout, spelling), run.length()};
    table.mention = voice.say("The steps are listed in Table %1.", Text::ownNumber());
    const auto kept = std::make_shared<const IterationRun>(run);
    const std::vector<Quantity> columns = quantitiesOf(layout, run.game(), run.settings().scheme);
    table.readers = [=](Table::Detail detail) -> Table::Reader {
        const auto cursor = std::make_shared<IterationRun::Cursor>(*kept);
        return [=, kept = kept](std::int64_t row, const Watch& watch) {
            const IterationStep& step = cursor->stepAt(row + 1, watch);
            return detail == Table::Detail::Numbers ? numbersOf(step, columns) : rowOf(voice, step, columns, spelling);
        };
    };
    return table;
}

Table withoutNextChoice(Table table, Scheme scheme)
{
    Marks telling;
    telling.setFlag(Mark::Maximum, !movesSecond(scheme, Player::A));
    telling.setFlag(Mark::Minimum, !movesSecond(scheme, Player::B));
    table.readers = [open = table.readers, last = table.rowCount - 1, telling](Table::Detail detail) -> Table::Reader {
        return [read = open(detail), last, telling](std::int64_t row, const Watch& watch) {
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
