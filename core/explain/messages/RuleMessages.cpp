#include "core/explain/messages/RuleMessages.h"

#include "core/math/Limits.h"

namespace maximin {

namespace {

constexpr qsizetype shownLength = 24;

QString shortened(const QString& text)
{
    return text.size() > shownLength ? text.left(shownLength) + u'…' : text;
}

Text causeOf(const Voice& voice, const RuleError& error)
{
    const QString text = shortened(error.text);
    switch (error.cause) {
    case RuleCause::TooLong:
        return voice.say("The text is too long: the limit is %1 characters.", voice.count(error.count));
    case RuleCause::TooLarge:
        return voice.say("The number is too long: the limit is %1 digits.", voice.count(limits::digits));
    case RuleCause::NoChoices:
        return voice.say("List at least one choice, such as 2 4 7 or 1..6.");
    case RuleCause::NumbersOnly:
        return voice.say("List only the numbers: the guesses are added to them.");
    case RuleCause::TooManyChoices:
        return voice.say("A player may have at most %1 strategies.", voice.count(limits::strategies));
    case RuleCause::BadChoice:
        return voice.say(
            "“%1” is not a choice. Write a number, a range 1..6, a pair (1, 2), a triple (1, 2, 3) or a named number rock=1.",
            text);
    case RuleCause::BadRange:
        return voice.say("A range runs from a whole number up to another, like 1..6.");
    case RuleCause::MixedChoices:
        return voice.say("The choices of one list must be all numbers, all pairs or all triples.");
    case RuleCause::RepeatedChoice:
        return voice.say("“%1” repeats an earlier choice.", text);
    case RuleCause::ValueExpected:
        return text.isEmpty() ? voice.say("A number, a or b is missing at the end.")
                              : voice.say("A number, a or b must stand in place of “%1”.", text);
    case RuleCause::OperatorExpected:
        return voice.say("“%1” cannot stand here. An operation sign may be missing before it.", text);
    case RuleCause::Unclosed:
        return voice.say("This bracket is not closed.");
    case RuleCause::Unopened:
        return voice.say("This bracket has no opening one.");
    case RuleCause::UnknownName:
        return voice.say(
            "The name “%1” is unknown. The choices are a and b; the functions are if, even, odd, abs, min and max.",
            text);
    case RuleCause::ChoiceIsPair:
        return voice.say("This choice is a pair: write %1 or %2.", QString(text.left(1) + u'1'),
                         QString(text.left(1) + u'2'));
    case RuleCause::ChoiceIsTriple:
        return voice.say("This choice is a triple: write %1, %2 or %3.", QString(text + u'1'), QString(text + u'2'),
                         QString(text + u'3'));
    case RuleCause::ChoiceIsSingle:
        return voice.say("This choice is one number: write %1.", text.left(1));
    case RuleCause::BracketExpected:
        return voice.say("The arguments of %1 must follow it in brackets.", text);
    case RuleCause::WrongArgumentCount:
        return voice.say("The number of arguments of %1 must be %2.", text, voice.count(error.count));
    case RuleCause::ChainedComparison:
        return voice.say("Join two comparisons with “and”: 1 < a and a < 5.");
    case RuleCause::TooDeep:
        return voice.say("The expression is nested more than %1 levels deep.", voice.count(ruleLimits::nesting));
    case RuleCause::DivisionByZero:
        return voice.say("Division by zero.");
    case RuleCause::NotWhole:
        break;
    }
    return voice.say("“%1” needs a whole number.", text);
}

} // namespace

QString describe(const Voice& voice, const RuleError& error)
{
    const Text cause = causeOf(voice, error);
    const Formula place = voice.count(error.position + 1);
    if (error.field != RuleError::Field::Payoff) {
        const QString player = error.field == RuleError::Field::ChoicesOfA ? "A" : "B";
        return voice.say("Choices of player %1, character %2. %3", player, place, cause).plain();
    }
    if (!error.choices)
        return voice.say("Payoff, character %1. %2", place, cause).plain();
    return voice
        .say("Payoff, character %1, when A chooses %2 and B chooses %3. %4", place, shortened(error.choices->a),
             shortened(error.choices->b), cause)
        .plain();
}

Excerpt excerptOf(const Rule& rule, const RuleError& error)
{
    const QString& typed = error.field == RuleError::Field::Payoff
                               ? rule.payoff
                               : rule.choices[error.field == RuleError::Field::ChoicesOfA ? Player::A : Player::B];
    const QString before = typed.left(error.position);
    return {before.size() > shownLength ? u'…' + before.right(shownLength) : before,
            error.text.isEmpty() ? QString(u' ') : shortened(error.text),
            shortened(typed.mid(error.position + error.text.size()))};
}

} // namespace maximin
