#include "core/explain/worksheets/SheetParts.h"

#include "core/explain/Statement.h"

namespace maximin {

WorkBoard plainMatrixBoard(const Voice& voice, Problem problem)
{
    for (const Player player : bothPlayers) {
        for (int k = 0; k < problem.game().strategies(player); ++k)
            problem.setStrategyName(player, k, {});
    }
    return WorkBoard::of(matrixTable(voice, problem));
}

WorkBoard withoutFigures(WorkBoard board, const Text& caption)
{
    board.caption = caption;
    for (TableRow& row : board.rows)
        std::fill(row.begin() + 1, row.end(), TableCell());
    return board;
}

WorkBoard withMargins(WorkBoard board, const Text& column, const Text& row)
{
    board.columns.push_back({column, {}, TableColumn::Align::Centre});
    board.rows.push_back({{row, {}, Mark::Heading}});
    for (TableRow& cells : board.rows)
        cells.resize(board.columns.size());
    return board;
}

WorkBoard withMixtureMargins(const Voice& voice, WorkBoard board)
{
    return withMargins(std::move(board), anyProbability(voice, Player::A), anyProbability(voice, Player::B));
}

WorkBoard withExtremeMargins(WorkBoard board)
{
    return withMargins(std::move(board), QString("min"), QString("max"));
}

Cell cellAgainst(Player player, int strategy, int reply)
{
    return player == Player::A ? Cell{strategy, reply + 1} : Cell{reply, strategy + 1};
}

Cell marginCell(const Game& game, Player player, int strategy)
{
    return cellAgainst(player, strategy, game.strategies(opponent(player)));
}

std::vector<Blank> mixtureBlanks(const Voice& voice, int board, const Game& game, Player player)
{
    std::vector<Blank> blanks;
    for (int k = 0; k < game.strategies(player); ++k)
        blanks.push_back({{board, marginCell(game, player, k)}, probability(voice, player, k)});
    return blanks;
}

std::vector<Blank> matrixBlanks(const Voice& voice, int board, const Game& game, const Formula& letter)
{
    const QStringView pattern = std::max(game.rows(), game.columns()) > 9 ? u"%1_{%2,%3}" : u"%1_{%2 %3}";
    std::vector<Blank> blanks;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 1; j <= game.columns(); ++j)
            blanks.push_back({{board, {i, j}}, math(pattern, letter, voice.count(i + 1), voice.count(j))});
    }
    return blanks;
}

std::vector<PickOption> matrixOptions(const Voice& voice, int board, const Game& game)
{
    std::vector<PickOption> options;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j)
            options.push_back({saddlePointName(voice, {i, j}), {{board, {i, j + 1}}}});
    }
    return options;
}

Vector figuresByCell(const Game& game, const std::function<Rational(int row, int column)>& figure)
{
    Vector figures;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j)
            figures.push_back(figure(i, j));
    }
    return figures;
}

Vector flattened(const Game& game)
{
    return figuresByCell(game, [&game](int i, int j) { return game.at(i, j); });
}

Game inRowsOf(int columns, const Vector& figures)
{
    std::vector<Vector> rows;
    for (auto first = figures.begin(); first != figures.end(); first += columns)
        rows.emplace_back(first, first + columns);
    return Game(std::move(rows));
}

Vector scaledBy(const Rational& factor, Vector figures)
{
    for (Rational& figure : figures)
        figure *= factor;
    return figures;
}

Rational worstFor(Player player, const Vector& payoffs)
{
    return player == Player::A ? least(payoffs) : greatest(payoffs);
}

Replay::NumberJudge foreseeing(std::vector<Vector> right, std::vector<TypicalSlip> slips)
{
    return [right = std::move(right), slips = std::move(slips)](const Entered& entered) -> Diagnosis {
        const auto fits = [&entered](const Vector& figures) { return entered.standsFor(figures); };
        if (std::ranges::any_of(right, fits))
            return Diagnosis::rightToo();
        const auto slip = std::ranges::find_if(slips, fits, &TypicalSlip::figures);
        return {slip == slips.end() ? Text() : slip->kind};
    };
}

Vector askMixtureResult(Replay& replay, int board, Player player, const Text& rule, const Vector& key,
                        const Replay::NumberJudge& judge)
{
    const Voice& voice = replay.voice;
    const Question question{.prompt = voice.say("Find the probabilities of player %1.", playerLetter(player)),
                            .rule = rule,
                            .blanks = mixtureBlanks(voice, board, replay.task.problem.game(), player),
                            .result = player == Player::A ? "p" : "q"};
    return replay.numbers(question, key, [&](const Entered& entered) -> Diagnosis {
        if (Diagnosis found = judge(entered); found.isRightToo || !found.kind.isEmpty())
            return found;
        if (entered.standsFor(Vector(key.rbegin(), key.rend())))
            return {voice.say("The probabilities are in the reverse order.")};
        // Rounding to two places moves each by less than a hundredth.
        if (sum(key) == 1 && (sum(entered.values) - 1).abs() * 100 >= std::ssize(key))
            return {voice.say("The probabilities do not add up to 1.")};
        return {};
    });
}

} // namespace maximin
