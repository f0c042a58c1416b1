#include "core/explain/Statement.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"

namespace maximin {

namespace {

Vector askMargin(Replay& replay, int board, const Game& game, Player player)
{
    const Voice& voice = replay.voice;
    const bool isA = player == Player::A;
    Question question{
        isA ? voice.say("Write the worst payoff for $A$ beside each row.")
            : voice.say("Write the worst payoff for $B$ under each column."),
        voice.say("The payoffs are what $B$ pays $A$: find the minimum of a row, and the maximum of a column.")};
    Vector worst;
    Vector best;
    for (int k = 0; k < game.strategies(player); ++k) {
        question.blanks.push_back({{board, marginCell(game, player, k)}, strategyMark(voice, player, k)});
        worst.push_back(worstFor(player, game.payoffsOf(player, k)));
        best.push_back(worstFor(opponent(player), game.payoffsOf(player, k)));
    }
    return replay.numbers(question, worst, [&](const Entered& entered) -> Diagnosis {
        const std::size_t slip = entered.firstSlip(worst);
        const Text where = voice.say("Check %1.", question.blanks[slip].name);
        if (entered.standsFor(slip, best[slip])) {
            return {isA ? voice.say("You took the row’s maximum, but the worst for $A$ is to gain the least.")
                        : voice.say("You took the column’s minimum, but the worst for $B$ is to pay the most."),
                    where};
        }
        return {isA ? voice.say("That is not the least payoff of its row.")
                    : voice.say("That is not the greatest payoff of its column."),
                where};
    });
}

Rational askBound(Replay& replay, const Game& game, const Blank& blank, Player player, const PerPlayer<Vector>& margins)
{
    const Voice& voice = replay.voice;
    const bool isA = player == Player::A;
    const Player other = opponent(player);
    const Question question{
        .prompt = isA ? voice.say("Find the lower value $α$.") : voice.say("Find the upper value $β$."),
        .rule = voice.say("$α$ is the greatest of the row minima, and $β$ is the least of the column maxima."),
        .blanks = {blank},
        .result = isA ? "alpha" : "beta"};
    return replay.number(question, worstFor(other, margins[player]), [&](const Entered& entered) -> Diagnosis {
        const PureAnalysis pure = analyzePure(game);
        if (entered.standsFor(0, isA ? pure.lowerValue : pure.upperValue))
            return Diagnosis::rightToo();
        if (entered.standsFor(0, worstFor(player, margins[player]))) {
            return {isA ? voice.say("You took the least of the row minima, but $A$ wants the greatest.")
                        : voice.say("You took the greatest of the column maxima, but $B$ wants the least.")};
        }
        if (entered.standsFor(0, worstFor(player, margins[other])))
            return {voice.say("You swapped them: $α$ comes from the rows, and $β$ from the columns.")};
        return {isA ? voice.say("That is not the greatest of the row minima.")
                    : voice.say("That is not the least of the column maxima.")};
    });
}

void askSecuring(Replay& replay, int board, const Game& game, const Blank& blank, Player player, const Vector& margin,
                 const Rational& bound)
{
    const Voice& voice = replay.voice;
    Question question{.prompt = player == Player::A ? voice.say("Name every strategy of $A$ that secures $α$.")
                                                    : voice.say("Name every strategy of $B$ that secures $β$."),
                      .rule = voice.say("A strategy secures the figure that stands in its margin."),
                      .blanks = {blank},
                      .options = strategyOptions(voice, game, player),
                      .takesSeveral = true};
    for (int k = 0; k < game.strategies(player); ++k) {
        for (int reply = 0; reply <= game.strategies(opponent(player)); ++reply)
            question.options[k].spots.push_back({board, cellAgainst(player, k, reply)});
    }
    const std::vector<int> best = placesOf(margin, worstFor(opponent(player), margin));
    const std::vector<int> own = placesOf(margin, bound);
    const std::vector<int>& key = own.empty() ? best : own;
    replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        if (picked == best)
            return Diagnosis::rightToo();
        return {std::ranges::includes(key, picked) ? voice.say("Another strategy secures just as much.")
                                                   : voice.say("This strategy’s margin holds another figure.")};
    });
}

std::vector<int> askSaddlePoints(Replay& replay, int board, const Game& game, const Blank& blank,
                                 const PerPlayer<Vector>& margins, bool boundsMeet)
{
    const Voice& voice = replay.voice;
    Question question{.prompt = voice.say("Name each saddle point, or type 0 if there is none."),
                      .rule = voice.say("A saddle point is both the minimum of its row and the maximum of its column."),
                      .blanks = {blank},
                      .options = matrixOptions(voice, board, game),
                      .takesSeveral = true,
                      .takesNone = true};
    const PureAnalysis pure = analyzePure(game);
    std::vector<int> real;
    std::vector<int> byMargins;
    for (int k = 0; k < game.cellCount(); ++k) {
        const Cell cell{k / game.columns(), k % game.columns()};
        if (pure.isSaddlePoint(cell))
            real.push_back(k);
        const Rational& payoff = game.at(cell.row, cell.column);
        if (boundsMeet && payoff == margins.a[cell.row] && payoff == margins.b[cell.column])
            byMargins.push_back(k);
    }
    return replay.picks(question, byMargins, [&](const std::vector<int>& picked) -> Diagnosis {
        if (picked == real)
            return Diagnosis::rightToo();
        for (const int k : picked) {
            const Rational& payoff = game.at(k / game.columns(), k % game.columns());
            if (payoff != pure.rowMinima[k / game.columns()])
                return {voice.say("This is not the minimum of its row: $B$ would move to another column.")};
            if (payoff != pure.columnMaxima[k % game.columns()])
                return {voice.say("This is not the maximum of its column: $A$ would move to another row.")};
        }
        return {voice.say("A saddle point is missing.")};
    });
}

} // namespace

void askPureAnalysis(Replay& replay, int board, const Game& game, bool asksValue)
{
    const Voice& voice = replay.voice;
    PerPlayer<Vector> margins;
    for (const Player player : bothPlayers)
        margins[player] = askMargin(replay, board, game, player);

    std::vector<Text> names{math(u"α"), voice.say("Maximin strategies"), math(u"β"), voice.say("Minimax strategies"),
                            voice.say("Saddle points")};
    if (asksValue)
        names.emplace_back(math(u"v"));
    const std::vector<Blank> blanks = addNamedBlanks(replay, voice.say("Answer"), names);
    PerPlayer<Rational> bounds;
    for (const Player player : bothPlayers) {
        const std::size_t first = player == Player::A ? 0 : 2;
        bounds[player] = askBound(replay, game, blanks[first], player, margins);
        askSecuring(replay, board, game, blanks[first + 1], player, margins[player], bounds[player]);
    }
    const std::vector<int> saddles = askSaddlePoints(replay, board, game, blanks[4], margins, bounds.a == bounds.b);
    Text value;
    if (asksValue && !saddles.empty()) {
        const Question question{voice.say("Find the value $v$ of the game."),
                                voice.say("With a saddle point, the value is the payoff that stands in it."),
                                {blanks.back()}};
        const Vector common = bounds.a == bounds.b ? Vector{bounds.a} : Vector();
        value = stateValue(voice, replay.number(question, flattened(game)[saddles.front()], foreseeing({common})));
    }
    const Text verdict =
        sentence(u"%1, %2: %3", voice.isExactly(math(u"α"), bounds.a), voice.isExactly(math(u"β"), bounds.b),
                 saddles.empty() ? voice.say("there is no saddle point.") : voice.say("there is a saddle point."));
    replay.conclude(Text::joined({verdict, value}));
}

void boundsByHand(Replay& replay)
{
    const Problem& problem = replay.task.problem;
    askPureAnalysis(replay, replay.add(withExtremeMargins(plainMatrixBoard(replay.voice, problem))), problem.game());
}

} // namespace maximin
