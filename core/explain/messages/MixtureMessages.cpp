#include "core/explain/messages/MixtureMessages.h"

namespace maximin {

QString describe(const Voice& voice, const MixtureError& error)
{
    switch (error.cause) {
    case MixtureCause::NotANumber:
        return voice.say("“%1” is not a probability. Write them like 1/4; 0.75.", error.item).plain();
    case MixtureCause::WrongCount:
        return voice.sayCounted("There must be %n number(s), one for each strategy.", nullptr, error.count).plain();
    case MixtureCause::Negative:
        return voice.say("A probability cannot be negative, as %1 is.", voice.exactDecimal(least(error.read))).plain();
    case MixtureCause::WrongSum:
        break;
    }
    return voice.say("The probabilities add up to %1, not to 1.", voice.exactDecimal(sum(error.read))).plain();
}

QString describeRounding(const Voice& voice, const TypedMixture& mixture)
{
    return voice
        .say("The probabilities look rounded, so they are divided by their sum, %1.",
             voice.exactDecimal(mixture.typedSum))
        .plain();
}

} // namespace maximin
