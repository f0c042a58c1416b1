#include "core/explain/working/TaskParts.h"

#include "core/explain/RuleWorking.h"
#include "core/explain/Statement.h"
#include "core/explain/working/Kinds.h"

namespace maximin {

namespace {

/// p = (p₁, …, p₅)
Formula spelledMixture(const Voice& voice, const Game& game, Player player)
{
    const int count = game.strategies(player);
    std::vector<Formula> shares{probability(voice, player, 0)};
    if (count > 2)
        shares.push_back(count == 3 ? probability(voice, player, 1) : Formula::words("…"));
    if (count > 1)
        shares.push_back(probability(voice, player, count - 1));
    return math(u"%1 = %2", mixtureLetter(voice, player), voice.tuple(shares));
}

Text introduceZeroSum(const Working& working)
{
    const Voice& voice = working.voice;
    const Problem& problem = working.task.problem;
    const auto name = [&](Player player) {
        const QString given = QString::fromStdString(problem.playerNames[player]);
        return given.isEmpty() ? Text(playerLetter(player)) : sentence(u"%1 (%2)", playerLetter(player), given);
    };
    const Text rules = voice.say("Player %1 picks a row of the payoff matrix, and player %2 a column. The entry is "
                                 "what $B$ pays $A$.",
                                 name(Player::A), name(Player::B));
    // A statement that a person wrote has its own question.
    const bool lacksQuestion = problem.statement.empty() || (working.task.rule && working.task.example.isEmpty());
    const Text aim = working.seeksSolution && lacksQuestion
                         ? voice.say("We are to find the value of the game and optimal strategies.")
                         : Text();
    const Text letters =
        working.seeksSolution || working.has("iterations")
            ? voice.say("We write the mixed strategies as %1 and %2.", spelledMixture(voice, problem.game(), Player::A),
                        spelledMixture(voice, problem.game(), Player::B))
            : Text();
    return Text::joined({rules, letters, aim});
}

} // namespace

Lesson workStatement(Working& working)
{
    const Voice& voice = working.voice;
    const Problem& problem = working.task.problem;
    Blocks blocks{Heading{voice.say("The problem")}};
    blocks += statementParagraphs(problem);
    blocks.emplace_back(
        Paragraph{problem.isZeroSum() ? introduceZeroSum(working) : stateRulesAndGiven(voice, problem)});
    return inOneStep(std::move(blocks));
}

Lesson workRule(Working& working)
{
    return inOneStep(explainRule(working.voice, working.task.problem, *working.task.rule, working.watch));
}

Lesson workMatrix(Working& working)
{
    Lesson lesson = inOneStep({matrixTable(working.voice, working.task.problem)});
    if (working.methods.front() == "matrix")
        lesson.steps.front() = under({working.voice.say("The problem")}, lesson.steps.front());
    return lesson;
}

Lesson workConclusions(Working& working)
{
    return inOneStep(ownWords({working.voice.say("Conclusions")}, working.task.conclusions));
}

} // namespace maximin
