#include "core/explain/Notation.h"

namespace maximin {

Tone toneOf(Player player)
{
    return player == Player::A ? Tone::PlayerA : Tone::PlayerB;
}

Formula playerLetter(Player player)
{
    return Formula::symbol(player == Player::A ? "A" : "B");
}

Formula mixtureLetter(Player player)
{
    return Formula::symbol(player == Player::A ? "p" : "q");
}

Formula probability(Player player, int strategy)
{
    return Formula::indexed(mixtureLetter(player).text, strategy);
}

Text strategyMark(Player player, int strategy)
{
    return Text(Formula::indexed(playerLetter(player).text, strategy)).toned(toneOf(player));
}

Text strategyLabel(const Problem& problem, Player player, int strategy)
{
    const QString name = QString::fromStdString(problem.strategyName(player, strategy));
    const Text mark = strategyMark(player, strategy);
    return name.isEmpty() ? mark
                          : sentence(name.startsWith(u'(') && name.endsWith(u')') ? u"%1 %2" : u"%1 (%2)", mark, name)
                                .toned(toneOf(player));
}

Text strategyList(const Voice& voice, Player player, const std::vector<int>& strategies)
{
    std::vector<Text> marks;
    for (const int strategy : strategies)
        marks.push_back(strategyMark(player, strategy));
    return voice.list(marks);
}

Text titleOf(const Voice& voice, const Problem& problem)
{
    if (!problem.title.empty())
        return QString::fromStdString(problem.title);
    return voice.say("%1×%2 game", QString::number(problem.game().rows()), QString::number(problem.game().columns()));
}

Formula amount(const Voice& voice, const Rational& value, Spelling spelling)
{
    return spelling == Spelling::Decimal ? voice.exactDecimal(value) : voice.exact(value);
}

TableCell amountCell(const Voice& voice, const Rational& value, Spelling spelling)
{
    return {amount(voice, value, spelling), value};
}

Formula operand(Formula formula)
{
    const bool isNegative = !formula.parts.empty() && formula.parts.front().kind == Formula::Kind::Sign;
    return isNegative ? Formula::parentheses(std::move(formula)) : formula;
}

Formula linearSum(const Voice& voice, const std::vector<Term>& terms, Spelling spelling)
{
    std::vector<Formula> parts;
    for (const auto& [factor, variable] : terms) {
        if (factor.isZero())
            continue;
        if (!parts.empty())
            parts.push_back(Formula::operation(factor.sign() < 0 ? "−" : "+"));
        else if (factor.sign() < 0)
            parts.push_back(Formula::sign("−"));
        if (variable.isEmpty() || factor.abs() != 1)
            parts.push_back(amount(voice, factor.abs(), spelling));
        parts.push_back(variable);
    }
    return parts.empty() ? Formula::number("0") : Formula::row(std::move(parts));
}

} // namespace maximin
