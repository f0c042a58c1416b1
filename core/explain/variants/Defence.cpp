#include "core/explain/variants/Defence.h"

#include "core/explain/Statement.h"
#include "core/math/Solver.h"
#include "core/math/bimatrix/Bimatrix.h"
#include "core/math/nature/Criteria.h"

namespace maximin {

namespace {

struct OralQuestion {
    Text question;
    Text answer;
};

std::vector<OralQuestion> askOfNature(const Voice& voice, const Problem& problem, Cell cell)
{
    Nature other = problem.nature;
    other.pessimism = other.pessimism < Rational(1, 2) ? Rational(3, 4) : Rational(1, 4);
    const Decision decision = decide(problem.game(), other);
    const Ranking& hurwicz = decision.rankings.at(Criterion::Hurwicz);
    const Text row = strategyMark(voice, Player::A, cell.row);
    return {{voice.say("What is the worst outcome of %1?", row), voice.exactDecimal(decision.worst[cell.row])},
            {voice.say("What is best if the state is known to be %1, and what is then the regret of %2?",
                       stateMark(voice, cell.column), row),
             sentence(u"%1;\u00A0%2", strategyList(voice, Player::A, placesOf(decision.regrets.column(cell.column), 0)),
                      voice.exactDecimal(decision.regrets.at(cell.row, cell.column)))},
            {voice.say("What does Hurwicz’s criterion choose at $λ = %1$, and with what score?",
                       voice.exactDecimal(other.pessimism)),
             sentence(u"%1;\u00A0%2", strategyList(voice, Player::A, hurwicz.best),
                      voice.exactDecimal(hurwicz.scores[hurwicz.best.front()]))}};
}

OralQuestion askOfCell(const Voice& voice, const Bimatrix& game, Cell cell)
{
    const Text question = voice.say("Is %1 an equilibrium?", saddlePointName(voice, cell));
    if (game.isEquilibrium(cell))
        return {question, voice.say("Yes: neither player gains by leaving it alone")};
    const Player player = game.isBestReply(Player::A, cell) ? Player::B : Player::A;
    const Vector gains = game.sides()[player].column(player == Player::A ? cell.column : cell.row);
    return {question, voice.say("No: player %1 gains more with %2", playerLetter(player),
                                strategyList(voice, player, placesOf(gains, greatest(gains))))};
}

std::vector<OralQuestion> askOfPlayers(const Voice& voice, const Problem& problem, Cell cell, const Watch& watch)
{
    const Game& game = problem.game();
    std::vector<OralQuestion> questions{
        {voice.say("What does the strategy %1 guarantee?", strategyMark(voice, Player::A, cell.row)),
         amount(voice, least(game.row(cell.row)), problem.usualSpelling())}};
    if (const int next = (cell.column + 1) % game.columns(); next != cell.column) {
        const std::vector<int> pair{std::min(cell.column, next), std::max(cell.column, next)};
        const Vector gains =
            payoffsAgainstReplies(game, Player::B, spreadOver(game.columns(), pair, uniformStrategy(2)));
        questions.push_back({voice.say("Player $B$ uses %1 equally often. What is the best reply, and its mean payoff?",
                                       strategyList(voice, Player::B, pair)),
                             sentence(u"%1;\u00A0%2", strategyList(voice, Player::A, placesOf(gains, greatest(gains))),
                                      voice.exactDecimal(greatest(gains)))});
    }
    const int shift = 1 + cell.row + cell.column;
    if (problem.isZeroSum())
        questions.push_back({voice.say("Each payoff is doubled, and then %1 is added. What becomes of the solution?",
                                       voice.count(shift)),
                             voice.say("The strategies stay, and $v = %1$",
                                       voice.exact(solve(game, watch).value * 2 + shift).alongLine())});
    else
        questions.push_back(askOfCell(voice, Bimatrix(problem), cell));
    return questions;
}

} // namespace

Blocks defenceQuestions(const Voice& voice, const Problem& problem, int variant, const Watch& watch)
{
    const Cell cell{variant % problem.game().rows(), variant / 2 % problem.game().columns()};
    Blocks blocks{Heading{voice.say("Questions for the defence"), 2}};
    for (const auto& [question, answer] : problem.kind() == GameKind::Nature
                                              ? askOfNature(voice, problem, cell)
                                              : askOfPlayers(voice, problem, cell, watch))
        blocks.emplace_back(
            Paragraph{sentence(u"%1. %2 %3.", QString::number(blocks.size()), question, answer.bold())});
    return blocks;
}

} // namespace maximin
