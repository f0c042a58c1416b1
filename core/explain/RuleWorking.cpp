#include "core/explain/RuleWorking.h"

#include "core/project/rule/Expression.h"
#include <set>

namespace maximin {

namespace {

using rule::Expression;
using rule::Operation;
using Chosen = PerPlayer<const rule::Choice*>;

/// How tightly an operation binds.
int rankOf(const Expression& expression)
{
    switch (expression.operation) {
    case Operation::Add:
    case Operation::Subtract:
    case Operation::Negate:
        return 1;
    case Operation::Multiply:
    case Operation::Modulo:
        return 2;
    case Operation::Power:
    case Operation::Divide:
        return 3;
    default:
        return 4;
    }
}

Formula letterOf(const Chosen& chosen, Player player, int part)
{
    const QString letter = player == Player::A ? "a" : "b";
    return chosen[player]->numbers.size() == 1 ? Formula::symbol(letter) : Formula::indexed(letter, part);
}

/// The rule in one situation: each `if` has gone the way that it goes there.
struct Situation {
    const Voice& voice;
    Chosen chosen;

    [[nodiscard]] bool holds(const Expression& condition) const { return !valueOf(condition, chosen).isZero(); }
    [[nodiscard]] const Expression& branchOf(const Expression& expression) const
    {
        return expression.operation == Operation::If
                   ? branchOf(expression.operands[holds(expression.operands[0]) ? 1 : 2])
                   : expression;
    }
};

enum class Variables : bool { Letters, Numbers };

Formula written(const Situation& situation, const Expression& whole, Variables variables)
{
    const Expression& expression = situation.branchOf(whole);
    const auto part = [&](int place, int leastRank = 0) {
        const Expression& inner = situation.branchOf(expression.operands[place]);
        const Formula formula = written(situation, inner, variables);
        return rankOf(inner) < leastRank                       ? Formula::parentheses(formula)
               : leastRank > 0 && (place > 0 || leastRank > 3) ? operand(formula)
                                                               : formula;
    };
    switch (expression.operation) {
    case Operation::Add:
        return math(u"%1 + %2", part(0), part(1, 1));
    case Operation::Subtract:
        return math(u"%1 - %2", part(0), part(1, 2));
    case Operation::Negate:
        return math(u"-%1", operand(part(0, 2)));
    case Operation::Multiply:
        return math(u"%1 * %2",
                    part(0, situation.branchOf(expression.operands[0]).operation == Operation::Negate ? 1 : 2),
                    part(1, 2));
    case Operation::Divide:
        return Formula::fraction(part(0), part(1));
    case Operation::Modulo:
        return math(u"%1' mod '%2", part(0, 2), part(1, 3));
    case Operation::Power:
        return math(u"%1^%2", part(0, 4), part(1));
    case Operation::Abs:
        return math(u"|%1|", part(0));
    case Operation::Min:
    case Operation::Max:
        return Formula::row({Formula::words(expression.operation == Operation::Min ? "min" : "max"),
                             situation.voice.tuple({part(0), part(1)})});
    case Operation::Variable:
        if (variables == Variables::Letters)
            return letterOf(situation.chosen, expression.player, expression.part);
        [[fallthrough]];
    default:
        return situation.voice.exactDecimal(valueOf(expression, situation.chosen));
    }
}

/// a + b = 2 + 1 = 3, with no link said twice.
Formula worked(const Situation& situation, const Expression& expression)
{
    std::vector<Formula> links{written(situation, expression, Variables::Letters),
                               written(situation, expression, Variables::Numbers),
                               situation.voice.exactDecimal(valueOf(expression, situation.chosen))};
    const auto isSame = [](const Formula& left, const Formula& right) {
        return Text(left).plain() == Text(right).plain();
    };
    links.erase(std::unique(links.begin(), links.end(), isSame), links.end());
    return Formula::joined(links, Formula::operation("="));
}

/// The facts that decide a condition.
std::vector<Text> groundsOf(const Situation& situation, const Expression& condition)
{
    const Voice& voice = situation.voice;
    const std::vector<Expression>& operands = condition.operands;
    if (condition.operation == Operation::Not)
        return groundsOf(situation, operands[0]);
    if (condition.operation == Operation::Even || condition.operation == Operation::Odd) {
        const Formula number = worked(situation, operands[0]);
        return {situation.holds(condition) == (condition.operation == Operation::Even)
                    ? voice.say("the number %1 is even", number)
                    : voice.say("the number %1 is odd", number)};
    }
    if (condition.operation == Operation::And || condition.operation == Operation::Or) {
        std::vector<Text> all;
        for (const Expression& each : operands) {
            if (situation.holds(each) == (condition.operation == Operation::Or))
                return groundsOf(situation, each);
            std::ranges::move(groundsOf(situation, each), std::back_inserter(all));
        }
        return all;
    }
    if (condition.operation < Operation::Equal)
        return {worked(situation, condition)};
    const Rational left = valueOf(operands[0], situation.chosen);
    const Rational right = valueOf(operands[1], situation.chosen);
    const QString relation = left == right                               ? "="
                             : condition.operation <= Operation::Unequal ? "≠"
                             : left < right                              ? "<"
                                                                         : ">";
    return {Formula::row({written(situation, operands[0], Variables::Letters), Formula::operation(relation),
                          written(situation, operands[1], Variables::Letters)})};
}

Text workPayoff(const Situation& situation, const Expression& payoff, Cell cell)
{
    const Voice& voice = situation.voice;
    const Text row = strategyMark(voice, Player::A, cell.row);
    const Text column = strategyMark(voice, Player::B, cell.column);
    const Chosen& chosen = situation.chosen;
    // The numbers behind words such as "rock" are only the way in which the rule was typed.
    if (chosen.a->name.front().isLetter() && chosen.b->name.front().isLetter()) {
        return voice.say("With %1 (%2) against %3 (%4), the payoff of $A$ is %5.", row, chosen.a->name, column,
                         chosen.b->name, voice.exactDecimal(valueOf(payoff, chosen)));
    }
    std::vector<Text> facts;
    for (const Expression* branch = &payoff; branch->operation == Operation::If;
         branch = &branch->operands[situation.holds(branch->operands[0]) ? 1 : 2]) {
        for (Text& fact : groundsOf(situation, branch->operands[0])) {
            if (std::ranges::count(facts, fact) == 0)
                facts.push_back(std::move(fact));
        }
    }
    std::vector<Text> values;
    for (const Player player : bothPlayers) {
        for (int part = 0; part < std::ssize(chosen[player]->numbers); ++part)
            values.emplace_back(
                math(u"%1 = %2", letterOf(chosen, player, part), voice.exactDecimal(chosen[player]->numbers[part])));
    }
    const Text result =
        facts.empty() ? voice.say("The payoff of $A$ is %1.", worked(situation, payoff))
                      : voice.say("Since %1, the payoff of $A$ is %2.", voice.list(facts), worked(situation, payoff));
    return Text::joined({voice.say("With %1 against %2 we have %3.", row, column, Text::joined(values, ", ")), result});
}

Text nameStrategies(const Voice& voice, const Problem& problem, Player player)
{
    std::vector<Text> each;
    for (int k = 0; k < problem.game().strategies(player); ++k)
        each.push_back(strategyLabel(voice, problem, player, k));
    return voice.say("The pure strategies of player %1 are %2.", playerLetter(player), voice.list(each));
}

Text whatIsChosen(const Voice& voice, const Rule& typed, const rule::ReadRule& read)
{
    if (typed.withGuess)
        return voice.say(
            "A pure strategy is a pair: the player’s own number and the guess at the opponent’s. Call them $a_1$ and $a_2$ for player $A$, and $b_1$ and $b_2$ for player $B$.");
    if (read.choices.a.front().name.front().isLetter() && read.choices.b.front().name.front().isLetter())
        return voice.say("A pure strategy is one of the player’s choices.");
    const auto letters = [&](Player player) {
        const Chosen first{&read.choices.a.front(), &read.choices.b.front()};
        std::vector<Formula> parts;
        for (int part = 0; part < std::ssize(first[player]->numbers); ++part)
            parts.push_back(letterOf(first, player, part));
        return parts.size() == 1 ? parts.front() : voice.tuple(parts);
    };
    return voice.say(
        "A pure strategy is one of the player’s choices. Let player $A$ choose %1, and player $B$ choose %2.",
        letters(Player::A), letters(Player::B));
}

} // namespace

Blocks explainRule(const Voice& voice, const Problem& problem, const Rule& typed, const Watch& watch)
{
    const Game& game = problem.game();
    if (const auto built = buildFromRule(typed, watch); !built || built->game() != game)
        return {};
    const rule::ReadRule read = rule::read(typed);
    Blocks blocks{Heading{voice.say("Building the payoff matrix")},
                  Paragraph{Text::joined({whatIsChosen(voice, typed, read), nameStrategies(voice, problem, Player::A),
                                          nameStrategies(voice, problem, Player::B)})},
                  Paragraph{voice.say("Let us work out a few payoffs by the rules of the game.")}};
    // A win, a loss and a draw, as far as the game has them.
    std::set<int> shown;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j) {
            if (shown.insert(game.at(i, j).sign()).second)
                blocks.emplace_back(
                    Paragraph{workPayoff({voice, {&read.choices.a[i], &read.choices.b[j]}}, read.payoff, {i, j})});
        }
    }
    blocks.emplace_back(Paragraph{voice.say("The other payoffs are found in the same way.")});
    return blocks;
}

} // namespace maximin
