#include "core/project/rule/Rule.h"

#include "core/project/rule/Expression.h"

namespace maximin {

namespace {

using rule::Choice;
using rule::Choices;

int partsOf(const Choices& choices)
{
    return static_cast<int>(choices.front().numbers.size());
}

Payoff payoffAt(const rule::Expression& payoff, const PerPlayer<const Choice*>& chosen, Spelling spelling)
{
    // A power such as 2^-300 is a short fraction, but a decimal longer than the readers take.
    constexpr int longDenominatorBits = 40;
    try {
        Rational value = valueOf(payoff, chosen);
        const bool isLong = bitCount(value.denominator()) > longDenominatorBits;
        return {std::move(value), isLong ? Spelling::Fraction : spelling};
    } catch (RuleError& error) {
        error.choices = {chosen.a->name, chosen.b->name};
        throw;
    }
}

Problem tabulate(const Rule& typed, const Watch& watch)
{
    const auto [choices, payoff] = rule::read(typed);
    const bool fractions = (typed.payoff + typed.choices.a + typed.choices.b).contains(u'/');
    std::vector<std::vector<Payoff>> rows;
    for (const Choice& a : choices.a) {
        watch.report(static_cast<double>(rows.size()) / static_cast<double>(choices.a.size()));
        auto& row = rows.emplace_back();
        row.reserve(choices.b.size());
        for (const Choice& b : choices.b) {
            watch.check();
            row.push_back(payoffAt(payoff, {&a, &b}, fractions ? Spelling::Fraction : Spelling::Decimal));
        }
    }
    Problem problem(std::move(rows));
    for (const Player player : bothPlayers) {
        for (int index = 0; index < std::ssize(choices[player]); ++index)
            problem.setStrategyName(player, index, choices[player][index].name.toStdString());
    }
    return problem;
}

PerPlayer<Choices> listedChoices(const Rule& typed)
{
    PerPlayer<Choices> choices;
    for (const Player player : bothPlayers)
        choices[player] = rule::readChoices(typed.choices[player], player);
    return choices;
}

PerPlayer<Choices> guessingChoices(const Rule& typed)
{
    const PerPlayer<Choices> numbers = listedChoices(typed);
    PerPlayer<Choices> pairs;
    for (const Player player : bothPlayers) {
        RuleError place{RuleCause::NumbersOnly, rule::fieldOf(player), 0, typed.choices[player]};
        if (partsOf(numbers[player]) > 1)
            throw std::move(place);
        pairs[player] = rule::tuplesOf({numbers[player], numbers[opponent(player)]}, place);
    }
    return pairs;
}

} // namespace

rule::ReadRule rule::read(const Rule& typed)
{
    PerPlayer<Choices> choices = typed.withGuess ? guessingChoices(typed) : listedChoices(typed);
    Expression payoff = parse(typed.payoff, {partsOf(choices.a), partsOf(choices.b)});
    return {std::move(choices), std::move(payoff)};
}

Expected<Problem, RuleError> buildFromRule(const Rule& rule, const Watch& watch)
{
    try {
        return tabulate(rule, watch);
    } catch (const RuleError& error) {
        return failure(error);
    }
}

} // namespace maximin
