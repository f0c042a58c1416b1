#include "core/project/story/Story.h"

#include "core/documents/NumberReader.h"
#include "core/math/variants/Variants.h"
#include "core/project/Keywords.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <mutex>

namespace maximin {

namespace {

/// A text that differs by language is an object with a key for each.
QJsonValue inLanguage(const QJsonValue& json, const QString& code)
{
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items.append(inLanguage(item, code));
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    if (object.contains("en"))
        return object.value(object.contains(code) ? code : "en");
    for (QJsonValueRef value : object)
        value = inLanguage(value, code);
    return object;
}

Vector storyNumbers(const QJsonValue& json)
{
    Vector numbers;
    for (const QString& each : json.toString().split(u' ', Qt::SkipEmptyParts))
        numbers.push_back(readNumber(each).value().value);
    return numbers;
}

std::optional<StoryField::Draw> storyDraw(const QJsonValue& json)
{
    const Vector draw = storyNumbers(json["draw"]);
    return draw.empty() ? std::nullopt : std::optional(StoryField::Draw{draw.at(0), draw.at(1), draw.at(2)});
}

StoryField storyField(const QJsonValue& json)
{
    static constexpr Keywords<StoryField::Shape, 4> shapeWords{{"", "a]", "b]", "a,b]"}};
    const QString name = json["name"].toString();
    const Vector range = storyNumbers(json["range"]);
    return {name.section(u'[', 0, 0),
            shapeWords.valueOf(name.section(u'[', 1)).value_or(StoryField::Shape::Number),
            json["label"].toString(),
            json["unit"].toString(),
            range.at(0),
            range.at(1),
            json["whole"].toBool(),
            storyDraw(json)};
}

void readStoryForm(Story& story, const QJsonValue& json)
{
    static constexpr Keywords<StoryList::Form, 3> formWords{{"hidden", "numbers", "names"}};
    for (const Player player : bothPlayers) {
        const QJsonValue list = json[player == Player::A ? "a" : "b"];
        story.usual.choices[player] = list["usual"].toString();
        story.lists[player] = {formWords.valueOf(list["form"].toString()).value_or(StoryList::Form::Hidden),
                               list["label"].toString(), storyDraw(list)};
    }
    for (const QJsonValue field : json["fields"].toArray()) {
        story.fields.push_back(storyField(field));
        story.usual.data.push_back({field["name"].toString(), field["usual"].toString()});
    }
    for (const QJsonValue each : json["derived"].toArray())
        story.usual.data.push_back({each[0].toString(), each[1].toString()});
    for (const QJsonValue word : json["words"].toArray()) {
        story.words.push_back({word["name"].toString(), word["label"].toString()});
        story.usual.words[word["name"].toString()] = word["usual"].toString();
    }
    for (const QJsonValue each : json["conditions"].toArray())
        story.conditions.push_back({each["holds"].toString(), each["blames"].toString(), each["says"].toString()});
}

Story storyFrom(const QString& name, const QJsonValue& json)
{
    Story story;
    story.name = story.usual.story = name;
    story.title = json["title"].toString();
    story.group = json["group"].toString() == "course" ? Story::Group::Course : Story::Group::Economic;
    story.order = json["order"].toInt();
    story.usual.payoff = json["payoff"].toString();
    story.usual.payoffOfB = json["payoff_b"].toString();
    story.usual.withGuess = json["with_guess"].toBool();
    story.kind = gameKindWords.valueOf(json["game"].toString()).value_or(GameKind::ZeroSum);
    story.isAgainstNature = json["against_nature"].toBool();
    story.asked = json["asked"].toVariant().toStringList();
    story.dealtDenominator = json["denominator"].toInt(VariantRequest().greatestDenominator);
    story.mixesInShares = json["shares"].toBool();
    story.isByChance = json["by_chance"].toBool();
    readStoryForm(story, json);
    for (const QString& key : json["texts"].toObject().keys())
        story.texts[key] = json["texts"][key].toVariant().toStringList();
    return story;
}

} // namespace

const std::vector<Story>& stories(const QString& languageCode)
{
    static std::mutex guard;
    static std::map<QString, std::vector<Story>> byLanguage;
    const std::scoped_lock lock(guard);
    std::vector<Story>& all = byLanguage[languageCode];
    if (!all.empty())
        return all;
    for (const QFileInfo& entry : QDir(":/stories").entryInfoList()) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            all.push_back(storyFrom(entry.completeBaseName(),
                                    inLanguage(QJsonDocument::fromJson(file.readAll()).object(), languageCode)));
    }
    std::ranges::sort(all, {}, [](const Story& story) { return std::pair(story.group, story.order); });
    return all;
}

const Story* storyNamed(const QString& name, const QString& languageCode)
{
    const std::vector<Story>& all = stories(languageCode);
    const auto found = std::ranges::find(all, name, &Story::name);
    return found == all.end() ? nullptr : &*found;
}

const Story* storyOf(const Rule& rule, const QString& languageCode)
{
    const Story* story = storyNamed(rule.story, languageCode);
    if (!story || rule.data.size() != story->usual.data.size())
        return nullptr;
    Rule filled = story->usual;
    for (const Player player : bothPlayers) {
        if (story->lists[player].form != StoryList::Form::Hidden)
            filled.choices[player] = rule.choices[player];
    }
    filled.words = rule.words;
    for (std::size_t k = 0; k < story->fields.size(); ++k)
        filled.data[k].figures = rule.data[k].figures;
    return filled == rule ? story : nullptr;
}

QString worded(const Story& story, const Rule& rule, const QString& pattern)
{
    static const QRegularExpression gap(R"(\{(\w+)\})");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : gap.globalMatch(pattern)) {
        const QString own = rule.words.value(match.captured(1)).simplified();
        text += pattern.mid(done, match.capturedStart() - done);
        text += own.isEmpty() ? story.usual.words.value(match.captured(1), match.captured()) : own;
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

} // namespace maximin
