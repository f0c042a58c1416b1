#include "core/explain/Statement.h"

#include "core/explain/Mention.h"
#include <algorithm>

namespace maximin {

namespace {

using Align = TableColumn::Align;

Blocks paragraphsOf(const QString& words)
{
    Blocks paragraphs;
    for (const QString& line : words.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            paragraphs.emplace_back(Paragraph{line.trimmed()});
    }
    return paragraphs;
}

TableCell headingCell(Text text)
{
    return {std::move(text), {}, Mark::Heading};
}

TableRow payoffRow(const Voice& voice, const Problem& problem, int row)
{
    TableRow cells{headingCell(strategyLabel(voice, problem, Player::A, row))};
    for (int column = 0; column < problem.game().columns(); ++column)
        cells.push_back(payoffCell(voice, problem, {row, column}));
    return cells;
}

/// The lower or upper value where a strategy secures it, and a dash elsewhere.
TableCell securedCell(const Voice& voice, const Rational& worst, const Rational& value, Spelling spelling,
                      Player player)
{
    if (worst != value)
        return {QString("—"), {}, {}, Tone::Muted};
    return {amount(voice, value, spelling), value, Mark::Chosen, toneOf(player)};
}

} // namespace

Blocks statementParagraphs(const Problem& problem)
{
    return paragraphsOf(QString::fromStdString(problem.statement));
}

Blocks ownWords(const Heading& heading, const QString& words)
{
    Blocks blocks = paragraphsOf(words);
    if (!blocks.empty())
        blocks.insert(blocks.begin(), heading);
    return blocks;
}

Text saddlePointName(const Voice& voice, Cell cell)
{
    return sentence(u"(%1,\u00a0%2)", strategyMark(voice, Player::A, cell.row),
                    strategyMark(voice, Player::B, cell.column));
}

Text stateRules(const Voice& voice, const Problem& problem)
{
    if (problem.isZeroSum())
        return voice.say("Player A picks a row and player B picks a column. The entry is what B pays A.");
    if (problem.kind() == GameKind::Bimatrix)
        return voice.say(
            "Player $A$ picks a row and player $B$ a column. A cell holds the payoff of $A$ and then that of $B$, and each wants their own to be greater.");
    return problem.nature.losses
               ? voice.say(
                     "The rows are our decisions, and the columns the states of nature. The entries are losses, so less is better.")
               : voice.say(
                     "The rows are our decisions, and the columns the states of nature. The entries are gains, so more is better.");
}

TableCell payoffCell(const Voice& voice, const Problem& problem, Cell cell, PerPlayer<bool> isBestReply)
{
    if (problem.kind() != GameKind::Bimatrix)
        return amountCell(voice, problem.game().at(cell.row, cell.column), problem.payoff(cell).spelling);
    const auto part = [&](Player player, const Payoff& payoff) {
        const Text number = amount(voice, payoff.value, payoff.spelling).alongLine();
        return (isBestReply[player] ? (number + QString("*")).bold() : number).toned(toneOf(player));
    };
    return {Text(QString("(")) + part(Player::A, problem.payoff(cell)) + QString(";\u00a0") +
            part(Player::B, problem.payoffOfB(cell)) + QString(")")};
}

Table matrixTable(const Voice& voice, const Problem& problem)
{
    const bool hasLosses = problem.kind() == GameKind::Nature && problem.nature.losses;
    Table table{hasLosses ? voice.say("Matrix of losses") : voice.say("Payoff matrix"),
                {},
                {{{}, {}, Align::Left}},
                problem.game().rows()};
    for (int column = 0; column < problem.game().columns(); ++column)
        table.columns.push_back({strategyLabel(voice, problem, Player::B, column), {}, Align::Centre});
    table.mention = hasLosses ? voice.say("The losses are given in Table %1.", Text::ownNumber())
                              : voice.say("The payoff matrix is given in Table %1.", Text::ownNumber());
    table.readers = [voice, problem](Table::Detail) -> Table::Reader {
        return [=](std::int64_t row, const Watch&) { return payoffRow(voice, problem, static_cast<int>(row)); };
    };
    return table;
}

Table marginTable(const Voice& voice, const Problem& problem, const PureAnalysis& pure)
{
    Table table = matrixTable(voice, problem);
    table.caption = voice.say("Row minima and column maxima");
    table.columns.push_back({math(u"α_i"), {}, Align::Centre});
    table.columns.push_back({math(u"α"), {}, Align::Centre});
    table.mention = voice.say("They are shown in Table %1.", Text::ownNumber());
    table.rowCount += 2;
    const auto rowAt = [voice, problem, pure, spelling = problem.usualSpelling()](std::int64_t place, const Watch&) {
        const int row = static_cast<int>(place);
        if (row < problem.game().rows()) {
            TableRow cells = payoffRow(voice, problem, row);
            for (int column = 0; column < problem.game().columns(); ++column) {
                if (pure.isSaddlePoint({row, column}))
                    cells[column + 1].marks |= Mark::Pivot | Mark::Chosen;
            }
            cells.push_back(amountCell(voice, pure.rowMinima[row], spelling));
            cells.push_back(securedCell(voice, pure.rowMinima[row], pure.lowerValue, spelling, Player::A));
            return cells;
        }
        const bool isLast = row > problem.game().rows();
        TableRow cells{headingCell(math(isLast ? u"β" : u"β_j"))};
        for (const Rational& most : pure.columnMaxima) {
            cells.push_back(isLast ? securedCell(voice, most, pure.upperValue, spelling, Player::B)
                                   : amountCell(voice, most, spelling));
        }
        cells.resize(cells.size() + 2);
        return cells;
    };
    table.readers = [rowAt](Table::Detail) -> Table::Reader { return rowAt; };
    return table;
}

Table extremesTable(const Voice& voice, const Problem& problem, const PureAnalysis& pure)
{
    Table table = marginTable(voice, problem, pure);
    table.columns.pop_back();
    --table.rowCount;
    table.readers = [open = table.readers](Table::Detail detail) -> Table::Reader {
        return [read = open(detail)](std::int64_t row, const Watch& watch) {
            TableRow cells = read(row, watch);
            cells.pop_back();
            for (TableCell& cell : cells)
                cell.marks &= Mark::Heading;
            return cells;
        };
    };
    return table;
}

Text pureVerdict(const Voice& voice, const Problem& problem, const PureAnalysis& pure)
{
    const Formula lower = amount(voice, pure.lowerValue, problem.usualSpelling());
    if (!pure.hasSaddlePoint()) {
        const Formula upper = amount(voice, pure.upperValue, problem.usualSpelling());
        return voice.say("%1 < %2: no saddle point", Text(math(u"α = %1", lower)).toned(Tone::PlayerA),
                         Text(math(u"β = %1", upper)).toned(Tone::PlayerB));
    }
    const Text value = Text(math(u"α = β = %1", lower)).toned(Tone::Answer);
    const std::int64_t count = std::ssize(pure.maximinRows) * std::ssize(pure.minimaxColumns);
    if (count > 6)
        return voice.sayCounted("%1: %n saddle point(s)", nullptr, count, value);
    std::vector<Text> points;
    for (const Cell cell : pure.saddlePoints())
        points.push_back(saddlePointName(voice, cell));
    return count == 1 ? voice.say("%1: saddle point %2", value, points.front())
                      : voice.say("%1: saddle points %2", value, voice.list(points));
}

Text uniquenessRemark(const Voice& voice, const PerPlayer<bool>& unique)
{
    if (unique.a && unique.b)
        return {};
    if (!unique.a && !unique.b)
        return voice.say("Both players have other optimal strategies too.");
    return voice.say("Player %1 has other optimal strategies too.", playerLetter(unique.a ? Player::B : Player::A));
}

Table answerTable(const Voice& voice, const Problem& problem, const Solution& solution)
{
    std::vector<TableRow> rows;
    const auto add = [&](const Text& name, const Rational& number) {
        rows.push_back({headingCell(name), {voice.exact(number)}, {voice.rounded(number), number}});
    };
    for (const Player player : bothPlayers) {
        for (int k = 0; k < problem.game().strategies(player); ++k)
            add(strategyLabel(voice, problem, player, k), solution.strategy[player][k]);
    }
    add(voice.say("Value $v$"), solution.value);
    return mentioned(Table::of(voice.say("Optimal strategies and the value of the game"),
                               {{{}, {}, Align::Left}, {voice.say("Exact")}, {voice.say("Rounded")}}, std::move(rows)),
                     voice.say("The answer is given in Table %1.", Text::ownNumber()));
}

Text stateSaddlePoints(const Voice& voice, const PureAnalysis& pure)
{
    std::vector<Text> points;
    for (const Cell cell : pure.saddlePoints())
        points.push_back(saddlePointName(voice, cell));
    if (points.empty())
        return voice.say("Since $α < β$, the game has no saddle point.");
    return points.size() == 1
               ? voice.say("The lower and upper values are equal, and the game has the saddle point %1.",
                           points.front())
               : voice.say("The lower and upper values are equal, and the game has the saddle points %1.",
                           voice.list(points));
}

Text stateKept(const Voice& voice, const Game& game, const Subgame& kept)
{
    return kept == game.whole()
               ? voice.say("No strategy is dominated.")
               : voice.say("The dominated strategies are struck out. Rows left: %1. Columns left: %2.",
                           strategyList(voice, Player::A, kept.a), strategyList(voice, Player::B, kept.b));
}

Text stateValue(const Voice& voice, const Rational& value)
{
    return voice.say("The value of the game is %1.", voice.isExactly(math(u"v"), value));
}

std::vector<Text> stateAnswer(const Voice& voice, const Solution& solution)
{
    std::vector<Text> lines{stateValue(voice, solution.value)};
    for (const Player player : bothPlayers) {
        lines.push_back(voice.say("An optimal strategy of player %1 is %2.", playerLetter(player),
                                  voice.isExactly(mixtureLetter(voice, player), solution.strategy[player])));
    }
    return lines;
}

Blocks asParagraphs(const std::vector<Text>& lines)
{
    Blocks blocks;
    for (const Text& line : lines)
        blocks.emplace_back(Paragraph{line});
    return blocks;
}

} // namespace maximin
