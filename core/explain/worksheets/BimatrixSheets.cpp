#include "core/explain/Statement.h"
#include "core/explain/bimatrix/BimatrixFigures.h"
#include "core/explain/bimatrix/PureLessons.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"

namespace maximin {

namespace {

Cell cellOfOption(const Bimatrix& game, int option)
{
    return {option / game.columns(), option % game.columns()};
}

std::vector<int> optionsWhere(const Bimatrix& game, const std::function<bool(Cell)>& holds)
{
    std::vector<int> options;
    for (int k = 0; k < game.rows() * game.columns(); ++k) {
        if (holds(cellOfOption(game, k)))
            options.push_back(k);
    }
    return options;
}

/// Where the player's payoff is the greatest, or the least, among the cells between which `mover` chooses.
std::vector<int> extremeCells(const Bimatrix& game, Player player, Player mover, bool seeksGreatest)
{
    return optionsWhere(game, [&](Cell cell) {
        Vector payoffs;
        for (int k = 0; k < game.sides()[mover].rows(); ++k)
            payoffs.push_back(game.at(player, mover == Player::A ? Cell{k, cell.column} : Cell{cell.row, k}));
        return game.at(player, cell) == (seeksGreatest ? greatest(payoffs) : least(payoffs));
    });
}

Question cellsQuestion(const Replay& replay, int board, const Blank& blank, const Text& prompt, const Text& rule)
{
    return {.prompt = prompt,
            .rule = rule,
            .blanks = {blank},
            .options = matrixOptions(replay.voice, board, replay.task.problem.game()),
            .takesSeveral = true};
}

/// Frames them on the board too.
std::vector<Cell> framedCells(Replay& replay, int board, const Bimatrix& game, const std::vector<int>& options)
{
    std::vector<Cell> cells;
    for (const int option : options) {
        const Cell cell = cells.emplace_back(cellOfOption(game, option));
        replay.board(board).at({cell.row, cell.column + 1}).marks |= Mark::Pivot;
    }
    return cells;
}

std::vector<int> askOwnReplies(Replay& replay, int board, const Blank& blank, const Bimatrix& game, Player player)
{
    const Voice& voice = replay.voice;
    const bool isA = player == Player::A;
    const Question question =
        cellsQuestion(replay, board, blank,
                      voice.say("Name every cell in which the strategy of %1 is a best reply.", playerLetter(player)),
                      isA ? voice.say("In each column, find the greatest first payoff.")
                          : voice.say("In each row, find the greatest second payoff."));
    const std::vector<int> key = optionsWhere(game, [&](Cell cell) { return game.isBestReply(player, cell); });
    return replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        if (std::ranges::includes(key, picked))
            return {voice.say("A best reply is missing: each strategy of the opponent has one, or several at a tie.")};
        if (picked == extremeCells(game, player, opponent(player), true)) {
            return {isA ? voice.say("You compared along the rows, but $A$ chooses within a column.")
                        : voice.say("You compared down the columns, but $B$ chooses within a row.")};
        }
        if (picked == extremeCells(game, opponent(player), player, true))
            return {voice.say("You compared the payoffs of the other player.")};
        if (picked == extremeCells(game, player, player, false))
            return {voice.say("You took the least payoffs, but here each player wants their own to be greater.")};
        const int wrong = *std::ranges::find_if(picked, [&](int k) { return !std::ranges::binary_search(key, k); });
        return {voice.say("Another strategy is a better reply."), voice.say("Check %1.", question.options[wrong].name)};
    });
}

/// The opponent's mixture at which two strategies with these advantages are equally good. Empty if there is none.
Vector levellingMixture(const Vector& advantages)
{
    const Rational slope = advantages[1] - advantages[0];
    return slope.isZero() ? Vector() : Vector{advantages[1] / slope, -advantages[0] / slope};
}

} // namespace

void bestRepliesByHand(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Problem& problem = replay.task.problem;
    const Bimatrix game(problem);
    const int board = replay.add(plainMatrixBoard(voice, problem));
    const std::vector<Blank> blanks =
        addNamedBlanks(replay, voice.say("Answer"),
                       {voice.say("Best replies of %1", playerLetter(Player::A)),
                        voice.say("Best replies of %1", playerLetter(Player::B)), voice.say("Pure equilibria")});
    PerPlayer<std::vector<int>> replies;
    const auto starsOf = [&](Cell cell) {
        const int option = cell.row * game.columns() + cell.column;
        return PerPlayer<bool>{std::ranges::binary_search(replies.a, option),
                               std::ranges::binary_search(replies.b, option)};
    };
    for (const Player player : bothPlayers) {
        replies[player] = askOwnReplies(replay, board, blanks[player == Player::A ? 0 : 1], game, player);
        for (const int option : replies[player]) {
            const Cell cell = cellOfOption(game, option);
            replay.board(board).at({cell.row, cell.column + 1}) = payoffCell(voice, problem, cell, starsOf(cell));
        }
    }
    Question question =
        cellsQuestion(replay, board, blanks.back(),
                      voice.say("Name each equilibrium in pure strategies, or type 0 if there is none."),
                      voice.say("In an equilibrium both strategies are best replies: it has two stars."));
    question.takesNone = true;
    question.result = "pure";
    const std::vector<int> key = optionsWhere(game, [&](Cell cell) { return starsOf(cell).a && starsOf(cell).b; });
    const std::vector<int> pure = replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        if (picked == optionsWhere(game, [&](Cell cell) { return game.isEquilibrium(cell); }))
            return Diagnosis::rightToo();
        return {std::ranges::includes(key, picked)
                    ? voice.say("An equilibrium is missing.")
                    : voice.say("A cell without two stars is no equilibrium: a player would leave it.")};
    });
    replay.conclude(statePureEquilibria(voice, framedCells(replay, board, game, pure)));
}

void paretoByHand(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Bimatrix game(replay.task.problem);
    const int board = replay.add(plainMatrixBoard(voice, replay.task.problem));
    Question question = cellsQuestion(
        replay, board, addNamedBlanks(replay, voice.say("Answer"), {voice.say("Pareto optima")}).front(),
        voice.say("Name every Pareto-optimal cell."),
        voice.say("A cell is Pareto-optimal if no other is at least as good for both players and better for one."));
    question.result = "pareto";
    const std::vector<Cell> optima = game.paretoOptima();
    const std::vector<int> key =
        optionsWhere(game, [&](Cell cell) { return std::ranges::binary_search(optima, cell); });
    const std::vector<int> named = replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        const auto wrong = std::ranges::find_if(picked, [&](int k) { return !std::ranges::binary_search(key, k); });
        if (wrong == picked.end())
            return {voice.say(
                "An optimum is missing: it may be poor for one player, if the other would lose by leaving it.")};
        const Cell beaten = cellOfOption(game, *wrong);
        const Cell better = *std::ranges::find_if(optima, [&](Cell cell) {
            return game.at(Player::A, cell) >= game.at(Player::A, beaten) &&
                   game.at(Player::B, cell) >= game.at(Player::B, beaten);
        });
        return {game.isEquilibrium(beaten)
                    ? voice.say("An equilibrium need not be Pareto-optimal.")
                    : voice.say("Another cell is better for one player, and no worse for the other."),
                voice.say("%1 is better than %2.", saddlePointName(voice, better), saddlePointName(voice, beaten))};
    });
    replay.conclude(voice.say("Pareto-optimal: %1.", cellList(voice, framedCells(replay, board, game, named))));
}

Text obstacleToMixedEquilibrium(const Voice& voice, const Task& task)
{
    const Bimatrix game(task.problem);
    if (game.rows() != 2 || game.columns() != 2) {
        return voice.say("The formulas hold only for a 2×2 game, and this one is %1×%2.", voice.count(game.rows()),
                         voice.count(game.columns()));
    }
    for (const Player player : bothPlayers) {
        if (const Vector advantages = advantagesOf(game, player); advantages[0] * advantages[1] >= 0) {
            return voice.say(
                "One strategy of player %1 is never worse than the other, so the formulas for a mixed equilibrium do not apply.",
                playerLetter(player));
        }
    }
    return {};
}

void mixedEquilibriumByHand(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Bimatrix game(replay.task.problem);
    const int board = replay.add(withMixtureMargins(voice, plainMatrixBoard(voice, replay.task.problem)));
    const std::vector<Blank> blanks =
        addNamedBlanks(replay, voice.say("Working"),
                       {math(u"a_{11} - a_{21}"), math(u"a_{12} - a_{22}"), math(u"b_{11} - b_{12}"),
                        math(u"b_{21} - b_{22}"), math(u"H_A"), math(u"H_B")});
    const PerPlayer<Vector> real{levellingMixture(advantagesOf(game, Player::B)),
                                 levellingMixture(advantagesOf(game, Player::A))};
    PerPlayer<Vector> own;
    auto first = blanks.begin();
    for (const Player player : bothPlayers) {
        const Player mixer = opponent(player);
        const Text firstMark = strategyMark(voice, player, 0);
        const Text secondMark = strategyMark(voice, player, 1);
        const Question question{
            voice.say("How much more does %1 gain by %2 than by %3, against each strategy of the opponent?",
                      playerLetter(player), firstMark, secondMark),
            voice.say("The first payoff of a cell is $a_{ij}$, that of $A$. The second is $b_{ij}$, that of $B$."),
            {first, first + 2}};
        first += 2;
        // The same differences in the opponent's payoffs.
        const Game& other = game.sides()[mixer];
        const Vector others{other.at(0, 0) - other.at(0, 1), other.at(1, 0) - other.at(1, 1)};
        const Vector advantages = replay.numbers(
            question, advantagesOf(game, player),
            foreseeing({}, {{negated(advantagesOf(game, player)), voice.say("You subtracted the wrong way round.")},
                            {others, voice.say("You compared the payoffs of the other player.")}}));
        const Vector key = levellingMixture(advantages);
        const Formula share = probability(voice, mixer, 0);
        own[mixer] = askMixtureResult(
            replay, board, mixer,
            voice.say("They make %1 and %2 equally good: $(%3)%4 + (%5)(1 - %4) = 0$.", firstMark, secondMark,
                      question.blanks[0].name.asFormula(), share, question.blanks[1].name.asFormula()),
            key.empty() ? real[mixer] : key,
            foreseeing(
                {real[mixer]},
                {{real[player], voice.say("These are the probabilities of the other player.")},
                 {levellingMixture(others),
                  voice.say("You used the player’s own payoffs, but a mixture levels those of the opponent.")}}));
    }
    const auto payoffsAt = [&game](const PerPlayer<Vector>& mixtures) {
        return Vector{dot(mixtures.a, game.gainsAgainst(Player::A, mixtures.b)),
                      dot(mixtures.b, game.gainsAgainst(Player::B, mixtures.a))};
    };
    const Vector key = payoffsAt(own);
    // In an equilibrium either pure strategy gains as much as the mixture.
    std::vector<Vector> right{payoffsAt(real)};
    for (const Rational& ofA : game.gainsAgainst(Player::A, own.b)) {
        for (const Rational& ofB : game.gainsAgainst(Player::B, own.a))
            right.push_back({ofA, ofB});
    }
    const Vector payoffs =
        replay.numbers({voice.say("Find the expected payoff of each player in this equilibrium."),
                        voice.say("Weight each payoff by the probabilities of its row and its column, and add."),
                        {first, blanks.end()}},
                       key, foreseeing(right, {{{key[1], key[0]}, voice.say("You swapped the players’ payoffs.")}}));
    replay.conclude(sentence(u"%1; %2; %3; %4.", mixtureIs(voice, Player::A, own.a).alongLine(),
                             mixtureIs(voice, Player::B, own.b).alongLine(),
                             voice.isExactly(math(u"H_A"), payoffs[0]).alongLine(),
                             voice.isExactly(math(u"H_B"), payoffs[1]).alongLine()));
}

} // namespace maximin
