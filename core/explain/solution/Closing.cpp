#include "core/explain/Statement.h"
#include "core/explain/solution/Basics.h"
#include "core/math/Solver.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

Table replyTable(const Voice& voice, const Problem& problem, Player player, const Vector& mixture,
                 const std::optional<Rational>& value)
{
    constexpr std::size_t mostTermsWritten = 6;
    using Align = TableColumn::Align;
    const std::vector<int> active = activeStrategies(mixture);
    const Vector outcomes = payoffsAgainstReplies(problem.game(), player, mixture);
    std::vector<TableRow> rows;
    for (int reply = 0; reply < std::ssize(outcomes); ++reply) {
        std::vector<Formula> terms;
        for (const int own : active) {
            const Payoff payoff = problem.payoff(player == Player::A ? Cell{own, reply} : Cell{reply, own});
            terms.push_back(
                math(u"%1 * %2", operand(amount(voice, payoff.value, payoff.spelling)), voice.exact(mixture[own])));
        }
        const Formula total = voice.exact(outcomes[reply]);
        const bool isWritten = active.size() > 1 && active.size() <= mostTermsWritten;
        rows.push_back(
            {{strategyMark(voice, opponent(player), reply), {}, Mark::Heading},
             {isWritten ? math(u"%1 = %2", Formula::joined(terms, Formula::operation("+")), total) : total}});
        if (value) {
            const QString relation = outcomes[reply] == *value ? "=" : outcomes[reply] > *value ? ">" : "<";
            rows.back().push_back({math(u"%1 v", Formula::sign(relation + QChar::Nbsp))});
        }
    }
    std::vector<TableColumn> columns{
        {voice.say("Reply"), {}, Align::Centre},
        {player == Player::A ? voice.say("Expected payoff") : voice.say("Expected loss"), {}, Align::Left}};
    if (value)
        columns.push_back({voice.say("Check"), {}, Align::Centre});
    const Formula letter = mixtureLetter(voice, player);
    return mentioned(Table::of(voice.say("The strategy $%1$ against each pure strategy of player %2", letter,
                                         playerLetter(opponent(player))),
                               std::move(columns), std::move(rows)),
                     voice.say("The strategy %1 is tried against each reply in Table %2.", letter, Text::ownNumber()));
}

Text bothOptimalRemark(const Voice& voice, const Solution& found, const Solution& stated)
{
    constexpr std::size_t mostSpelled = 10;
    if (found == stated)
        return {};
    if (std::max(stated.strategy.a.size(), stated.strategy.b.size()) > mostSpelled)
        return voice.say("The game has another solution as well. Both are optimal.");
    return voice.say("The game has another solution as well: %1 and %2. Both are optimal.",
                     mixtureIs(voice, Player::A, stated.strategy.a), mixtureIs(voice, Player::B, stated.strategy.b));
}

Lesson teachProof(const Voice& voice, const Problem& problem, const Solution& solution, const Watch& watch)
{
    if (!isProved(problem.game(), solution))
        throw std::logic_error("a method's answer failed its exact proof");
    const Solution stated = statedSolution(problem.game(), watch);
    std::vector<Text> lines = stateAnswer(voice, solution);
    if (Text remark = Text::joined({uniquenessRemark(voice, findUniqueness(problem.game(), stated, watch)),
                                    bothOptimalRemark(voice, solution, stated)});
        !remark.isEmpty())
        lines.push_back(std::move(remark));
    if (const PureAnalysis pure = analyzePure(problem.game()); pure.hasSaddlePoint())
        lines.insert(lines.begin(), stateSaddlePoints(voice, pure));
    Blocks answer{Heading{voice.say("Answer")}};
    answer += asParagraphs(lines);
    return {
        {{voice.say("No pure reply holds $A$ below $v$, and none takes more than $v$ from $B$."),
          {Heading{voice.say("Check")},
           Paragraph{voice.say(
               "Against every pure strategy of the opponent, %1 must win at least $v = %2$, and %3 must lose at most that.",
               mixtureIs(voice, Player::A, solution.strategy.a), voice.exact(solution.value),
               mixtureIs(voice, Player::B, solution.strategy.b))},
           replyTable(voice, problem, Player::A, solution.strategy.a, solution.value),
           replyTable(voice, problem, Player::B, solution.strategy.b, solution.value),
           Paragraph{voice.say("All the conditions hold, so both strategies are optimal.")}}},
         {stateValue(voice, solution.value), answer}},
        solution,
        {},
        lines};
}

} // namespace maximin
