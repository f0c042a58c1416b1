#include "core/io/rule/Rule.h"

#include "core/io/rule/Expression.h"

namespace maximin {

namespace {

using rule::Choice;
using rule::Choices;

bool isPaired(const Choices& choices)
{
    return choices.front().numbers.size() == 2;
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

Problem tabulate(const Rule& typed, const PerPlayer<Choices>& choices, const Watch& watch)
{
    const rule::Expression payoff = rule::parse(typed.payoff, {isPaired(choices.a), isPaired(choices.b)});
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
        RuleError place{RuleError::Cause::NumbersOnly, rule::fieldOf(player), 0, typed.choices[player]};
        if (isPaired(numbers[player]))
            throw std::move(place);
        pairs[player] = rule::pairsOf(numbers[player], player == Player::A ? numbers.b : numbers.a, place);
    }
    return pairs;
}

Expected<Problem, RuleError> build(const Rule& typed, PerPlayer<Choices> (*choicesOf)(const Rule&), const Watch& watch)
{
    try {
        return tabulate(typed, choicesOf(typed), watch);
    } catch (const RuleError& error) {
        return failure(error);
    }
}

} // namespace

Expected<Problem, RuleError> buildFromRule(const Rule& rule, const Watch& watch)
{
    return build(rule, listedChoices, watch);
}

Expected<Problem, RuleError> buildWithGuesses(const Rule& rule, const Watch& watch)
{
    return build(rule, guessingChoices, watch);
}

} // namespace maximin
