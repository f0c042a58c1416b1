#include "core/explain/Lesson.h"
#include "core/explain/practice/Drills.h"

#include <algorithm>

namespace maximin {

namespace {

/// A strategy is struck by the cross in the table's margin: to the right of a row, or below a column.
struct Striking {
    Scope scope;
    bool finished = false;

    [[nodiscard]] Cell crossOf(Player player, int place) const
    {
        return player == Player::A ? Cell{place, scope.game.columns()} : Cell{scope.game.rows(), place};
    }
    [[nodiscard]] std::pair<Player, int> strategyAt(Cell cross) const
    {
        return cross.row < scope.game.rows() ? std::pair(Player::A, cross.row) : std::pair(Player::B, cross.column);
    }
};

enum class Rival { Better, Worse };

/// Another strategy that is nowhere worse for the player than this one, or nowhere better.
std::optional<int> findRival(const Game& game, Player player, int place, Rival wanted)
{
    const Game side = game.seenBy(player);
    for (int other = 0; other < side.rows(); ++other) {
        const Vector& high = side.row(wanted == Rival::Better ? other : place);
        const Vector& low = side.row(wanted == Rival::Better ? place : other);
        if (other != place && std::ranges::equal(high, low, std::greater_equal{}))
            return other;
    }
    return std::nullopt;
}

DrillQuestion ask(const Voice& voice, const Striking& state)
{
    const Game& game = state.scope.game;
    DrillQuestion question{.table = state.scope.table(voice, voice.say("Payoff matrix"))};
    if (state.finished) {
        question.prompt = voice.say("No pure strategy dominates another. A %1×%2 game is left.",
                                    voice.count(game.rows()), voice.count(game.columns()));
        return question;
    }
    std::vector<TableColumn> columns = question.table.columns;
    columns.push_back({{}, {}, TableColumn::Align::Centre});
    std::vector<TableRow> rows = cellsOf(question.table);
    rows.emplace_back();
    for (TableRow& row : rows)
        row.resize(columns.size());
    for (const Player player : bothPlayers) {
        for (int k = 0; k < game.strategies(player); ++k) {
            const Cell cross = state.crossOf(player, k);
            rows[cross.row][cross.column + 1] = {QString("×"), {}, Mark::Highlighted, toneOf(player)};
            question.targets.push_back({cross, state.scope.mark(voice, player, k)});
        }
    }
    question.table = Table::of(question.table.caption, std::move(columns), std::move(rows));
    question.prompt = voice.say("Strike a dominated or duplicate strategy: pick the cross by its row or column.");
    question.rule = voice.say(
        "Strike a row that is nowhere greater than another row, or a column that is nowhere less than another column.");
    question.refusal = voice.say("Nothing to strike");
    return question;
}

Attempt answer(const Striking& state)
{
    for (const Player player : bothPlayers) {
        for (int k = 0; k < state.scope.game.strategies(player); ++k) {
            if (findRival(state.scope.game, player, k, Rival::Better))
                return {state.crossOf(player, k)};
        }
    }
    return {};
}

Text judge(const Voice& voice, const Striking& state, const Attempt& attempt)
{
    if (!attempt.cell) {
        const std::optional<Cell> missed = answer(state).cell;
        return missed ? voice.say("Player %1 still has a strategy to strike.",
                                  playerLetter(state.strategyAt(*missed).first))
                      : Text();
    }
    const auto [player, place] = state.strategyAt(*attempt.cell);
    if (findRival(state.scope.game, player, place, Rival::Better))
        return {};
    const Text mark = state.scope.mark(voice, player, place);
    const std::optional<int> worse = findRival(state.scope.game, player, place, Rival::Worse);
    if (!worse)
        return voice.say("No strategy dominates %1: each of the others is worse against some reply.", mark);
    const Text other = state.scope.mark(voice, player, *worse);
    return player == Player::A
               ? voice.say("%1 is better than %2: $A$ gains the payoffs, so the smaller row goes.", mark, other)
               : voice.say("%1 is better than %2: $B$ pays the payoffs, so the greater column goes.", mark, other);
}

void proceed(Striking& state, const Attempt& attempt)
{
    state.finished = !attempt.cell;
    if (!attempt.cell)
        return;
    const auto [player, place] = state.strategyAt(*attempt.cell);
    Subgame kept = state.scope.kept;
    kept[player].erase(kept[player].begin() + place);
    state.scope = Scope(state.scope.problem, std::move(kept));
}

} // namespace

std::unique_ptr<Drill> dominanceDrill(const Problem& problem)
{
    return std::make_unique<DrillOver<Striking>>(Striking{Scope(problem)});
}

} // namespace maximin
