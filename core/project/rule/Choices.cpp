#include "core/project/rule/Choices.h"

#include "core/documents/NumberReader.h"
#include "core/math/Limits.h"

#include <QRegularExpression>
#include <QSet>

#include <utility>

namespace maximin::rule {

namespace {

[[noreturn]] void refuse(RuleError place, RuleCause cause)
{
    place.cause = cause;
    throw std::move(place);
}

/// A comma between digits is a decimal mark only in a list that is separated by something else.
std::vector<RuleError> itemsOf(const RuleError& list)
{
    static const QRegularExpression otherSeparator(R"(;|\d\s+[-−\d])");
    static const QRegularExpression plain(R"((?:\s*(?:=|\.\.|…)\s*|\([^()]*\)|[^\s,;])+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression withDecimalComma(R"((?:\s*(?:=|\.\.|…)\s*|\([^()]*\)|(?<=\d),(?=\d)|[^\s,;])+)",
                                                     QRegularExpression::UseUnicodePropertiesOption);
    std::vector<RuleError> items;
    for (auto all = (list.text.contains(otherSeparator) ? withDecimalComma : plain).globalMatch(list.text);
         all.hasNext();) {
        const QRegularExpressionMatch item = all.next();
        items.push_back({{}, list.field, list.position + static_cast<int>(item.capturedStart()), item.captured()});
    }
    return items;
}

Rational numberIn(const QString& text, const RuleError& item)
{
    const auto number = readNumber(QStringView(text).trimmed());
    if (!number)
        refuse(item, number.error().cause == ReadCause::TooManyDigits ? RuleCause::TooLarge : RuleCause::BadChoice);
    return number->value;
}

Choices numbersIn(const QString& text, const RuleError& item)
{
    static const QRegularExpression dots(R"(\.{2,3}|…)");
    const QStringList ends = text.split(dots);
    if (ends.size() == 1)
        return {{text, {numberIn(text, item)}}};
    const Rational first = numberIn(ends.front(), item);
    const Rational last = numberIn(ends.back(), item);
    if (ends.size() > 2 || !first.isInteger() || !last.isInteger() || last < first)
        refuse(item, RuleCause::BadRange);
    if (last - first >= limits::strategies)
        refuse(item, RuleCause::TooManyChoices);
    Choices range;
    for (Rational number = first; number <= last; number += 1)
        range.push_back({QString::fromStdString(number.toString()), {number}});
    return range;
}

Choices valuesIn(const QString& text, const RuleError& item)
{
    if (!text.startsWith(u'(') || !text.endsWith(u')'))
        return numbersIn(text, item);
    const auto parts = itemsOf({{}, item.field, 0, text.mid(1, text.size() - 2)});
    if (parts.size() != 2 && parts.size() != 3)
        refuse(item, RuleCause::BadChoice);
    std::vector<Choices> lists;
    lists.reserve(parts.size());
    for (const RuleError& part : parts)
        lists.push_back(numbersIn(part.text, item));
    return tuplesOf(lists, item);
}

Choices choicesIn(const RuleError& item)
{
    const qsizetype equals = item.text.indexOf(u'=');
    Choices choices = valuesIn(item.text.mid(equals + 1).trimmed(), item);
    if (equals >= 0) {
        choices.front().name = item.text.left(equals).simplified();
        if (choices.size() > 1 || choices.front().name.isEmpty())
            refuse(item, RuleCause::BadChoice);
    }
    return choices;
}

} // namespace

RuleError::Field fieldOf(Player player)
{
    return player == Player::A ? RuleError::Field::ChoicesOfA : RuleError::Field::ChoicesOfB;
}

Choices readChoices(const QString& list, Player player)
{
    if (list.size() > ruleLimits::listLength)
        throw RuleError{RuleCause::TooLong, fieldOf(player), ruleLimits::listLength, {}, ruleLimits::listLength};
    Choices choices;
    QSet<QString> names;
    for (const RuleError& item : itemsOf({{}, fieldOf(player), 0, list})) {
        for (Choice& choice : choicesIn(item)) {
            if (names.contains(choice.name))
                refuse(item, RuleCause::RepeatedChoice);
            if (!choices.empty() && choices.front().numbers.size() != choice.numbers.size())
                refuse(item, RuleCause::MixedChoices);
            if (std::ssize(choices) == limits::strategies)
                refuse(item, RuleCause::TooManyChoices);
            names.insert(choice.name);
            choices.push_back(std::move(choice));
        }
    }
    if (choices.empty())
        throw RuleError{RuleCause::NoChoices, fieldOf(player), 0, {}};
    return choices;
}

Choices tuplesOf(const std::vector<Choices>& lists, RuleError place)
{
    std::size_t count = 1;
    for (const Choices& list : lists)
        count *= list.size();
    if (count > limits::strategies)
        refuse(std::move(place), RuleCause::TooManyChoices);
    Choices tuples(count);
    for (std::size_t k = 0; k < count; ++k) {
        QStringList names;
        std::size_t period = count;
        for (const Choices& list : lists) {
            period /= list.size();
            const Choice& part = list[k / period % list.size()];
            names << part.name;
            tuples[k].numbers.push_back(part.numbers.front());
        }
        tuples[k].name = u'(' + names.join(names.join(u' ').contains(u',') ? "; " : ", ") + u')';
    }
    return tuples;
}

} // namespace maximin::rule
