#include "core/explain/story/Telling.h"

#include "core/explain/messages/RuleMessages.h"
#include "core/explain/story/Narrator.h"

#include <algorithm>

namespace maximin {

namespace {

Text generalStatement(const Voice& voice, const Rule& rule)
{
    const rule::Data data = rule::read(rule).data;
    const QString payoff = rule.payoff.simplified();
    const QString ofB = rule.payoffOfB.simplified();
    QStringList given;
    for (const Datum& datum : rule.data) {
        if (!datum.name.trimmed().isEmpty())
            given << datum.name.simplified() + " = " + datum.figures.trimmed().replace(u'\n', " | ").simplified();
    }
    const Text terms =
        rule.withGuess
            ? voice.say(
                  "A writes down a number a1 and a guess a2 at B’s number; B writes down b1 and b2 likewise. A wins %1.",
                  payoff)
            : voice.say("If A chooses a and B chooses b, A wins %1.", payoff);
    return voice.say("Player A has the choices %1. Player B has the choices %2. %3",
                     listedChoices(rule, Player::A, data), listedChoices(rule, Player::B, data),
                     Text::joined({terms, ofB.isEmpty() ? Text() : voice.say("B wins %1.", ofB),
                                   given.isEmpty() ? Text() : voice.say("Here %1.", given.join("; "))}));
}

void tellStory(const Narrator& narrator, Problem& problem)
{
    problem.title = narrator.story.title.toStdString();
    problem.statement = narrator.tell("statement").plain().toStdString();
    for (const Player player : bothPlayers) {
        problem.playerNames[player] =
            narrator.tell(player == Player::A ? "player_a" : "player_b").plain().toStdString();
        for (int k = 0; k < problem.game().strategies(player); ++k)
            problem.setStrategyName(player, k, narrator.nameOfStrategy(player, k).plain().toStdString());
    }
}

Text causeInStory(const Voice& voice, const Story& story, const StoryError& error)
{
    constexpr qsizetype shownLength = 24;
    switch (error.cause) {
    case StoryError::Cause::NotNumber:
        return error.at.text.isEmpty() ? voice.say("A number is missing.")
                                       : voice.say("“%1” is not a number.", error.at.text.left(shownLength));
    case StoryError::Cause::OutOfRange:
        return voice.say("The number must be from %1 to %2.", voice.exactDecimal(story.fields[error.at.datum].least),
                         voice.exactDecimal(story.fields[error.at.datum].most));
    case StoryError::Cause::NotWhole:
        return voice.say("The number must be whole.");
    case StoryError::Cause::NotNumbers:
        return voice.say("List plain numbers, such as 10 20 30.");
    case StoryError::Cause::Senseless:
        return story.conditions[error.condition].sentence;
    case StoryError::Cause::Rule:
        break;
    }
    return causeOf(voice, error.at);
}

} // namespace

Expected<Problem, StoryError> tellRule(const Voice& voice, const Rule& rule, const Watch& watch)
{
    if (const Story* story = storyOf(rule, codeOf(voice.language()))) {
        auto built = buildStory(*story, rule, watch);
        if (built)
            tellStory({voice, *story, rule}, *built);
        return built;
    }
    auto built = buildFromRule(rule, watch);
    if (!built)
        return failure(StoryError{StoryError::Cause::Rule, built.error()});
    built->title = voice.say("A game by a rule").plain().toStdString();
    built->statement = generalStatement(voice, rule).plain().toStdString();
    return std::move(*built);
}

QString describe(const Voice& voice, const Rule& rule, const StoryError& error)
{
    const Story* story = storyOf(rule, codeOf(voice.language()));
    if (!story)
        return describe(voice, error.at);
    const QString label = error.at.field == RuleError::Field::Figures      ? story->fields[error.at.datum].label
                          : error.at.field == RuleError::Field::ChoicesOfA ? story->lists.a.label
                                                                           : story->lists.b.label;
    const QString place = worded(*story, rule, label);
    return sentence(place.endsWith(u'.') ? u"%1 %2" : u"%1. %2", place, causeInStory(voice, *story, error)).plain();
}

bool endsWithRequest(const Voice& voice, const Problem& problem, const QStringList& methods)
{
    const QStringList asked = QStringList{"statement", "rule", "matrix"} + methods + QStringList{"conclusions"};
    return std::ranges::any_of(stories(codeOf(voice.language())), [&](const Story& story) {
        return story.group == Story::Group::Course && story.asked == asked &&
               problem.statement.ends_with(story.texts["statement"].back().toStdString());
    });
}

} // namespace maximin
