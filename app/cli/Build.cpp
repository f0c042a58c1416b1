#include "app/cli/Arguments.h"
#include "app/cli/Output.h"
#include "core/explain/messages/RuleMessages.h"
#include "core/explain/story/Telling.h"
#include "core/games/write/GameFormats.h"
#include "core/project/rule/Data.h"
#include "core/project/story/Rebuilding.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

/// The message, and under it the typed text with the fault marked.
Refusal pointingAt(const Rule& rule, const RuleError& error, const QString& message)
{
    const Excerpt excerpt = excerptOf(rule, error);
    const QString pointer = QString(excerpt.before.size(), u' ') + QString(excerpt.fault.size(), u'^');
    return {ExitStatus::BadInput, message + "\n  " + excerpt.before + excerpt.fault + excerpt.after + "\n  " + pointer};
}

std::vector<Datum> dataOption(const Call& call)
{
    return rule::splitData(call.parser.values("data").join(u';'));
}

Task ownTask(const Call& call)
{
    const QCommandLineParser& parser = call.parser;
    if (!parser.isSet("a") || !parser.isSet("b") || !parser.isSet("payoff"))
        refuseUsage(call.voice.say("Give the whole rule, with --a, --b and --payoff, or name a story with --story."));
    const Rule rule{.choices = {parser.value("a"), parser.value("b")},
                    .payoff = parser.value("payoff"),
                    .data = dataOption(call),
                    .payoffOfB = parser.value("payoff-b")};
    auto built = buildFromRule(rule, Progress(call.voice).watch());
    if (!built)
        throw pointingAt(rule, built.error(), describe(call.voice, built.error()));
    return taskOf(std::nullopt, rule, std::move(*built));
}

Story storyOption(const Call& call)
{
    const std::vector<Story>& all = stories(codeOf(call.voice.language()));
    QStringList names;
    for (const Story& story : all)
        names << story.name;
    return all.at(choiceOption(call, "story", names).value_or(0));
}

/// Puts the given figures and words in place of the story's usual ones.
void fillStory(const Call& call, const Story& story, Rule& rule)
{
    QMap<QString, QString*> blanks;
    for (std::size_t k = 0; k < story.fields.size(); ++k)
        blanks[story.fields[k].name.toLower()] = &rule.data[k].figures;
    for (const StoryWord& word : story.words)
        blanks[word.name.toLower()] = &rule.words[word.name];
    QSet<QString> given;
    for (const Datum& datum : dataOption(call)) {
        const QString name = datum.name.section(u'[', 0, 0).trimmed().toLower();
        if (blanks.isEmpty())
            refuseUsage(call.voice.say("The story %1 does not take %2.", story.name, QString("--data")));
        if (!blanks.contains(name))
            throw Refusal{
                ExitStatus::BadInput,
                call.voice.say("The story has no “%1”. Its data are: %2.", datum.name, blanks.keys().join(", "))
                    .plain()};
        if (given.contains(name))
            throw Refusal{ExitStatus::BadInput,
                          causeOf(call.voice, {.cause = RuleCause::RepeatedName, .text = name}).plain()};
        given.insert(name);
        *blanks[name] = datum.figures;
    }
}

Task storyTask(const Call& call)
{
    const Story story = storyOption(call);
    const auto isHidden = [&](Player player) { return story.lists[player].form == StoryList::Form::Hidden; };
    for (const auto& [option, isFixed] : {std::pair<QString, bool>("a", isHidden(Player::A)),
                                          {"b", isHidden(Player::B)},
                                          {"payoff", true},
                                          {"payoff-b", true}}) {
        if (isFixed && call.parser.isSet(option))
            refuseUsage(call.voice.say("The story %1 does not take %2.", story.name, QString("--" + option)));
    }
    Rule rule = story.usual;
    for (const auto& [option, player] : {std::pair("a", Player::A), {"b", Player::B}}) {
        if (call.parser.isSet(option))
            rule.choices[player] = call.parser.value(option);
    }
    fillStory(call, story, rule);
    auto told = tellRule(call.voice, rule, Progress(call.voice).watch());
    if (!told)
        throw Refusal{ExitStatus::BadInput, describe(call.voice, rule, told.error())};
    return taskOf(story, rule, std::move(*told));
}

ExitStatus runBuild(const Call& call)
{
    const QString path = call.parser.value("output");
    const GameFormat* format = gameFormatByExtension(QFileInfo(path).suffix());
    if (call.parser.isSet("output") && (!format || format->extension != "maximin"))
        refuseUsage(call.voice.say("After -o, name a file with one of these extensions: %1.", QString("maximin")));
    const Task task = call.parser.isSet("story") ? storyTask(call) : ownTask(call);
    if (format)
        save(call.voice, path,
             [&](QIODevice& device, const Watch& watch) { format->write(Project(task), device, watch); });
    else
        print(call.voice, [&](QIODevice& device, const Watch&) { writeNamedText(task.problem, device); });
    return ExitStatus::Done;
}

} // namespace

Command buildCommand(const Voice& voice)
{
    return {
        "build",
        voice.say("Build a game from the players’ choices and a payoff rule."),
        {{{"a"},
          "\"2 4 7\"",
          voice.say(
              "The choices of player A: numbers, names, ranges such as 1..6, or pairs such as (1, 2). A list may end in “where CONDITION”.")},
         {{"b"}, "\"1..4\"", voice.say("The choices of player B.")},
         {{"payoff"},
          "\"a - b\"",
          voice.say(
              "The payoff of A in terms of a and b, with arithmetic, comparisons, if, even, odd, abs, min and max.")},
         {{"payoff-b"}, "\"b - a\"", voice.say("The payoff of B, which makes the game a bimatrix one.")},
         {{"data"},
          "\"cost=3; price[a]=5 7\"",
          voice.say("Named numbers, tables and formulas for the lists and the payoffs to use.")},
         {{"story"}, "NAME", voice.say("Take the rule of a story. Then --data, --a and --b change its usual figures.")},
         {{"o", "output"},
          "OUT.maximin",
          voice.say("Save a project that keeps the rule, instead of printing the game.")}},
        runBuild,
        Command::Operand::None};
}

} // namespace maximin
