#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/math/PureAnalysis.h"
#include "core/project/SheetInputs.h"

namespace maximin {

namespace {

/// For the key. In the one with no saddle point each row has a negative payoff, and each column a positive one.
Game sampleForKey(int rows, int columns, bool hasSaddle)
{
    std::vector<Vector> payoffs(std::max(rows, 2));
    for (int i = 0; i < std::ssize(payoffs); ++i) {
        for (int j = 0; j < std::max(columns, 2); ++j)
            payoffs[i].emplace_back(hasSaddle ? 2 * i + j + 1 : ((i + j) % 2 == 0 ? 1 : -1) * (i + j + 2));
    }
    return Game(std::move(payoffs));
}

WorkBoard ownGameForm(const Voice& voice, const Game& sample)
{
    return withoutFigures(plainMatrixBoard(voice, Problem(sample)), voice.say("Payoff matrix"));
}

/// Any game is right that has a saddle point just if the sample has one.
Game askOwnGame(Replay& replay, int board, const Game& sample)
{
    const Voice& voice = replay.voice;
    const bool wantsSaddle = analyzePure(sample).hasSaddlePoint();
    const Question question{
        wantsSaddle ? voice.say("Make up a game that has a saddle point.")
                    : voice.say("Make up a game that has no saddle point."),
        wantsSaddle ? voice.say("Pick a cell. Write greater payoffs along its row, and smaller ones down its column.")
                    : voice.say("One way: put a negative payoff in each row, and a positive one in each column."),
        matrixBlanks(voice, board, sample, math(u"a"))};
    const auto judge = [&](const Entered& entered) -> Diagnosis {
        const Problem own(inRowsOf(sample.columns(), entered.values));
        const PureAnalysis pure = analyzePure(own.game());
        if (pure.hasSaddlePoint() == wantsSaddle)
            return Diagnosis::rightToo();
        return {wantsSaddle ? voice.say("Your game has no saddle point.") : voice.say("Your game has a saddle point."),
                sentence(u"%1; %2.", voice.isExactly(math(u"α"), pure.lowerValue),
                         voice.isExactly(math(u"β"), pure.upperValue))};
    };
    return inRowsOf(sample.columns(), replay.numbers(question, flattened(sample), judge));
}

void analyseOwnGame(Replay& replay, bool hasSaddle)
{
    const Game& given = replay.task.problem.game();
    const Game sample = sampleForKey(given.rows(), given.columns(), hasSaddle);
    const int board = replay.add(withExtremeMargins(ownGameForm(replay.voice, sample)));
    askPureAnalysis(replay, board, askOwnGame(replay, board, sample), hasSaddle);
}

Vector askAnyMixture(Replay& replay, int board, const Game& game, Player player)
{
    const Voice& voice = replay.voice;
    // Two places write these exactly, so no share of the student's is taken for a rounding of the key's.
    Vector key = game.strategies(player) == 1 ? Vector{Rational(1)} : Vector{Rational(1, 4), Rational(3, 4)};
    key.resize(game.strategies(player));
    const Question question{voice.say("Choose any mixed strategy for player %1.", playerLetter(player)),
                            voice.say("No probability is negative, and they add up to exactly 1."),
                            mixtureBlanks(voice, board, game, player)};
    return replay.numbers(question, key, [&](const Entered& entered) -> Diagnosis {
        if (isDistribution(entered.values))
            return Diagnosis::rightToo();
        if (least(entered.values) < 0)
            return {voice.say("A probability cannot be negative.")};
        return {voice.say("The probabilities do not add up to 1."),
                voice.say("Their sum is %1.", voice.exactDecimal(sum(entered.values)))};
    });
}

/// The margins hold the mixtures that are given, and one more column is for the rows' mean payoffs.
int addPayoffBoard(Replay& replay, WorkBoard matrix, const Game& game, const PerPlayer<Vector>& given)
{
    const Voice& voice = replay.voice;
    WorkBoard form = withMixtureMargins(voice, std::move(matrix));
    form.columns.push_back(
        {math(u"H(%1, %2)", math(u"i"), mixtureLetter(voice, Player::B)), {}, TableColumn::Align::Centre});
    for (const Player player : bothPlayers) {
        for (int k = 0; k < std::ssize(given[player]); ++k)
            form.at(marginCell(game, player, k)) = amountCell(voice, given[player][k], Spelling::Fraction);
    }
    return replay.add(std::move(form));
}

void askExpectedPayoff(Replay& replay, int board, const Game& game, PerPlayer<Vector> mixtures)
{
    const Voice& voice = replay.voice;
    const Formula name = math(u"H(%1, %2)", mixtureLetter(voice, Player::A), mixtureLetter(voice, Player::B));
    const Blank answer = addNamedBlanks(replay, voice.say("Answer"), {name}).front();
    for (const Player player : bothPlayers) {
        if (mixtures[player].empty())
            mixtures[player] = askAnyMixture(replay, board, game, player);
    }
    const auto rowsWeighted = [&game](const Vector& weights) {
        return payoffsAgainstReplies(game, Player::B, weights);
    };
    const bool isSquare = game.rows() == game.columns();
    const Text noWeights = voice.say("You left out the probabilities: multiply each term by its own.");
    const Text otherWeights = voice.say("You took the probabilities of the other player.");

    Question byRow{voice.say("Find the mean payoff of each row against the mixed strategy of $B$."),
                   voice.say("Multiply each payoff of the row by the probability of its column, and add.")};
    for (int i = 0; i < game.rows(); ++i)
        byRow.blanks.push_back({{board, {i, game.columns() + 2}}, strategyMark(voice, Player::A, i)});
    std::vector<TypicalSlip> slips{{rowsWeighted(Vector(game.columns(), Rational(1))), noWeights},
                                   {rowsWeighted(uniformStrategy(game.columns())), noWeights}};
    if (isSquare) {
        slips.push_back({rowsWeighted(mixtures.a), otherWeights});
        slips.push_back(
            {payoffsAgainstReplies(game, Player::A, mixtures.b), voice.say("You added a column in place of a row.")});
    }
    const Vector means = replay.numbers(byRow, rowsWeighted(mixtures.b), foreseeing({}, slips));

    slips = {{{sum(means)}, noWeights}, {{sum(means) / game.rows()}, noWeights}};
    if (isSquare)
        slips.push_back({{dot(means, mixtures.b)}, otherWeights});
    const Rational payoff =
        replay.number({voice.say("Find the expected payoff."),
                       voice.say("Multiply the mean payoff of each row by the probability of that row, and add."),
                       {answer}},
                      dot(means, mixtures.a), foreseeing({{dot(rowsWeighted(mixtures.b), mixtures.a)}}, slips));
    replay.conclude(voice.say("The expected payoff is %1.", voice.isExactly(name, payoff)));
}

} // namespace

void expectedPayoffByHand(Replay& replay)
{
    const Problem& problem = replay.task.problem;
    const PerPlayer<Vector> given = givenMixtures(replay.task);
    const int board = addPayoffBoard(replay, plainMatrixBoard(replay.voice, problem), problem.game(), given);
    askExpectedPayoff(replay, board, problem.game(), given);
}

void exampleWithSaddle(Replay& replay)
{
    analyseOwnGame(replay, true);
}

void exampleWithoutSaddle(Replay& replay)
{
    analyseOwnGame(replay, false);
}

void exampleWithMixtures(Replay& replay)
{
    const Game sample = sampleForKey(2, 2, false);
    const int board = addPayoffBoard(replay, ownGameForm(replay.voice, sample), sample, {});
    askExpectedPayoff(replay, board, askOwnGame(replay, board, sample), {});
}

} // namespace maximin
