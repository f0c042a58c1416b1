#include "core/explain/live/LiveIterations.h"

#include "core/explain/Notation.h"
#include "core/explain/live/IterationFormulas.h"

namespace maximin {

namespace {

Table payoffInputs(const Voice& voice, const Game& game)
{
    const Text group = voice.say("Payoff matrix");
    std::vector<TableColumn> columns{{{}, group}};
    for (int j = 0; j < game.columns(); ++j)
        columns.push_back({strategyMark(voice, Player::B, j), group});
    std::vector<TableRow> rows;
    for (int i = 0; i < game.rows(); ++i) {
        TableRow& row = rows.emplace_back(TableRow{{strategyMark(voice, Player::A, i), {}, Mark::Heading}});
        for (const Rational& payoff : game.row(i))
            row.emplace_back(amountCell(voice, payoff, Spelling::Decimal)).marks = Mark::Highlighted;
    }
    return Table::of({}, std::move(columns), std::move(rows));
}

Table workings(const Voice& voice, const IterationRun& run, const SheetColumns& places)
{
    const bool hasBounds = places.bestBound.a != SheetColumns::absent;
    const Text bounds = voice.say("Best estimates");
    const Text next = voice.say("Next step");
    Table table{{}, {}, {}, run.length()};
    if (hasBounds)
        table.columns = {{voice.say("upper"), bounds}, {voice.say("lower"), bounds}};
    for (const Player player : bothPlayers) {
        if (places.nextChoice[player] != SheetColumns::absent)
            table.columns.push_back({math(player == Player::A ? u"i" : u"j"), next, TableColumn::Align::Centre});
    }
    table.readers = [=, kept = std::make_shared<const IterationRun>(run)](Table::Detail) -> Table::Reader {
        return [=, owner = kept, cursor = std::make_shared<IterationRun::Cursor>(*kept)](std::int64_t row,
                                                                                         const Watch& watch) {
            const IterationStep step = cursor->stepAt(row + 1, watch);
            TableRow cells;
            if (hasBounds)
                cells = {{voice.styled(step.bestUpper), step.bestUpper},
                         {voice.styled(step.bestLower), step.bestLower}};
            for (const Player player : bothPlayers) {
                if (places.nextChoice[player] != SheetColumns::absent)
                    cells.push_back({voice.count(step.reply[player] + 1), step.reply[player] + 1});
            }
            return cells;
        };
    };
    return table;
}

/// What a change of a payoff leaves as it is.
Text caveats(const Voice& voice, const IterationSettings& settings, const SumRounding& rounding)
{
    std::vector<Text> sentences;
    if (settings.ties == TieRule::Random) {
        sentences.push_back(voice.say("Ties are broken at random, so in a spreadsheet the choices are fixed numbers: "
                                      "changing a payoff recomputes only the sums and the estimates."));
    } else if (settings.start != Start::Given || !settings.ownMoves.empty()) {
        sentences.push_back(
            voice.say("In a spreadsheet the opening move and any moves made by hand are fixed numbers."));
    }
    if (!rounding.isExact) {
        sentences.push_back(voice.say("These sums need more than the 15 digits of a spreadsheet, so its formulas may "
                                      "break ties differently."));
    }
    return Text::joined(sentences);
}

} // namespace

Table withLiveFormulas(Table table, const Voice& voice, const IterationRun& run, TableLayout layout)
{
    const IterationFormulas formulas(run, layout);
    const SheetColumns& columns = formulas.columns();
    LiveSheet live{workings(voice, run, columns), payoffInputs(voice, run.game()),
                   [formulas](std::int64_t row, int column) { return formulas.at(row, column); }};
    for (const Player player : bothPlayers) {
        for (const LiveSheet::Rule& rule : formulas.rules(player))
            live.rules.push_back(rule);
        for (int k = 0; k < columns.strategies[player]; ++k)
            live.unroundedColumns.push_back(columns.sums[player] + k);
    }
    table.note = Text::joined({table.note, caveats(voice, run.settings(), formulas.rounding())});
    table.live = std::make_shared<const LiveSheet>(std::move(live));
    return table;
}

} // namespace maximin
