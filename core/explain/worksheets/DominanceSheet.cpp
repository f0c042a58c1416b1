#include "core/explain/Statement.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/math/methods/Dominance.h"

namespace maximin {

namespace {

struct StrategyOfPlayer {
    Player player = Player::A;
    int place = 0;

    bool operator==(const StrategyOfPlayer&) const = default;
};

/// Another kept strategy that is nowhere worse for the player than this one, or else nowhere better.
std::optional<int> keptRival(const Game& game, const Subgame& kept, StrategyOfPlayer own, bool seeksBetter)
{
    const Vector payoffs = game.payoffsOf(own.player, own.place);
    const bool seeksGreater = seeksBetter == (own.player == Player::A);
    for (const int other : kept[own.player]) {
        const Vector others = game.payoffsOf(own.player, other);
        const auto holds = [&](int reply) {
            return seeksGreater ? others[reply] >= payoffs[reply] : others[reply] <= payoffs[reply];
        };
        if (other != own.place && std::ranges::all_of(kept[opponent(own.player)], holds))
            return other;
    }
    return std::nullopt;
}

Diagnosis judgeOwnStrike(const Voice& voice, const Game& game, const Subgame& kept, StrategyOfPlayer struck)
{
    if (keptRival(game, kept, struck, true))
        return Diagnosis::rightToo();
    const Text mark = strategyMark(voice, struck.player, struck.place);
    const std::optional<int> worse = keptRival(game, kept, struck, false);
    if (!worse) {
        return {voice.say("You struck a strategy that nothing dominates."),
                voice.say("Each of the others is worse than %1 against some reply.", mark)};
    }
    return {struck.player == Player::A
                ? voice.say("You struck the greater row, but $A$ gains the payoffs, so the smaller row goes.")
                : voice.say("You struck the smaller column, but $B$ pays the payoffs, so the greater column goes."),
            voice.say("%1 is better than %2.", mark, strategyMark(voice, struck.player, *worse))};
}

/// Nothing once the student says that none is left to strike. `due` is the solver's next strike.
std::optional<StrategyOfPlayer> askOwnStrike(Replay& replay, int board, const Blank& blank, const Subgame& kept,
                                             const std::optional<StrategyOfPlayer>& due)
{
    const Voice& voice = replay.voice;
    const Game& game = replay.task.problem.game();
    Question question{
        .prompt = voice.say("Name a dominated or duplicate strategy to strike out, or type 0 if none is left."),
        .rule = voice.say(
            "Strike a row that is nowhere greater than another row, or a column that is nowhere less than another column."),
        .blanks = {blank},
        .takesNone = true};
    std::vector<StrategyOfPlayer> choices;
    std::vector<int> key;
    for (const Player player : bothPlayers) {
        for (const int place : kept[player]) {
            const Cell cross = marginCell(game, player, place);
            // A player's last strategy stays, so that a game is left after any mistakes.
            if (kept[player].size() == 1) {
                replay.board(board).at(cross) = {};
                continue;
            }
            replay.board(board).at(cross) = {QString("×"), {}, {}, toneOf(player)};
            question.options.push_back({strategyMark(voice, player, place), {{board, cross}}});
            if (choices.emplace_back(StrategyOfPlayer{player, place}) == due)
                key = {static_cast<int>(choices.size()) - 1};
        }
    }
    if (choices.empty())
        return std::nullopt;
    const std::vector<int> picked = replay.picks(question, key, [&](const std::vector<int>& own) -> Diagnosis {
        if (!own.empty())
            return judgeOwnStrike(voice, game, kept, choices[own.front()]);
        return {voice.say("You stopped too early."),
                voice.say("Player %1 still has a strategy to strike.", playerLetter(due->player))};
    });
    return picked.empty() ? std::nullopt : std::optional(choices[picked.front()]);
}

std::vector<int> askStrategiesLeft(Replay& replay, int board, const Blank& blank, Player player,
                                   const std::vector<int>& own, const std::vector<int>& real)
{
    const Voice& voice = replay.voice;
    const Game& game = replay.task.problem.game();
    const bool isA = player == Player::A;
    Question question{.prompt = isA ? voice.say("Name the rows that are left.")
                                    : voice.say("Name the columns that are left."),
                      .rule = voice.say("The strategies keep the numbers that they have in the full game."),
                      .blanks = {blank},
                      .options = strategyOptions(voice, game, player),
                      .takesSeveral = true,
                      .result = isA ? "kept_rows" : "kept_columns"};
    for (int k = 0; k < game.cellCount(); ++k) {
        const Cell cell{k / game.columns(), k % game.columns()};
        question.options[isA ? cell.row : cell.column].spots.push_back({board, {cell.row, cell.column + 1}});
    }
    return replay.picks(question, own, [&](const std::vector<int>& picked) -> Diagnosis {
        if (picked == real)
            return Diagnosis::rightToo();
        return {std::ranges::includes(own, picked) ? voice.say("A strategy that is left is missing.")
                                                   : voice.say("You named a strategy that is struck out.")};
    });
}

} // namespace

void dominanceByHand(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Game& game = replay.task.problem.game();
    const int board = replay.add(withMargins(plainMatrixBoard(voice, replay.task.problem), {}, {}));
    const std::vector<Blank> blanks = addNamedBlanks(
        replay, voice.say("Answer"), {voice.say("Struck out"), voice.say("Rows left"), voice.say("Columns left")});
    const Reduction real = reduceByDominance(game, Mixtures::Ignore);
    Reduction rest = real;
    Subgame kept = game.whole();
    std::vector<Text> names;
    const auto due = [&rest]() -> std::optional<StrategyOfPlayer> {
        if (rest.strikes.empty())
            return std::nullopt;
        return StrategyOfPlayer{rest.strikes.front().player, rest.strikes.front().struck};
    };
    while (const auto struck = askOwnStrike(replay, board, blanks.front(), kept, due())) {
        const auto [player, place] = *struck;
        std::erase(kept[player], place);
        if (struck == due())
            rest.strikes.erase(rest.strikes.begin());
        else
            rest = reduceByDominance(game, kept, Mixtures::Ignore);
        names.push_back(strategyMark(voice, player, place));
        replay.board(board).at(marginCell(game, player, place)) = {};
        for (const int reply : kept[opponent(player)]) {
            TableCell& cell = replay.board(board).at(cellAgainst(player, place, reply));
            cell.marks |= Mark::Struck;
            cell.tone = Tone::Muted;
        }
    }
    replay.board(blanks.front().spot.board).at(blanks.front().spot.cell) = {names.empty() ? Text(QString("∅"))
                                                                                          : Text::joined(names, "; ")};
    for (const Player player : bothPlayers) {
        for (const int place : kept[player])
            replay.board(board).at(marginCell(game, player, place)) = {};
    }
    Subgame named;
    for (const Player player : bothPlayers) {
        named[player] = askStrategiesLeft(replay, board, blanks[player == Player::A ? 1 : 2], player, kept[player],
                                          real.kept[player]);
    }
    replay.conclude(stateKept(voice, game, named));
}

} // namespace maximin
