#pragma once

#include "core/project/rule/Rule.h"

#include <QStringList>

namespace maximin {

/// A quantity that the user gives. Its label and unit may hold the rule's words: show them through `worded`.
struct StoryField {
    enum class Shape { Number, ByA, ByB, ByBoth };
    /// What dealing draws each figure from.
    struct Draw {
        Rational from;
        Rational to;
        Rational step;
    };

    QString name; ///< Without the brackets of a table
    Shape shape = Shape::Number;
    QString label;
    QString unit;
    Rational least;
    Rational most;
    bool isWhole = false;
    std::optional<Draw> draw; ///< Without it dealing keeps the figures
};

/// A player's choices in the form.
struct StoryList {
    enum class Form { Hidden, Numbers, Names };

    Form form = Form::Hidden;
    QString label;                        ///< Through `worded`
    std::optional<StoryField::Draw> draw; ///< Of a list of numbers
};

/// A name or a unit that the user may change: a key of `Rule::words`.
struct StoryWord {
    QString name;
    QString label;
};

/// What must hold at every pair of choices for the figures to make sense.
struct StoryCondition {
    QString holds;
    QString blames; ///< A field's name, or "a" or "b" for a list
    QString sentence;
};

/// A kind of word problem in one language: a file of resources/stories.
struct Story {
    enum class Group { Economic, Course };

    QString name;
    QString title;
    Group group = Group::Economic;
    int order = 0;
    /// `data[k]` is `fields[k]`. The data after those, the payoffs and the hidden lists are not the user's.
    Rule usual;
    GameKind kind = GameKind::ZeroSum;
    bool isAgainstNature = false; ///< So it may be a zero-sum game or a game against nature
    QStringList asked;            ///< As `Task::asked`
    PerPlayer<StoryList> lists;
    std::vector<StoryField> fields;
    std::vector<StoryWord> words;
    std::vector<StoryCondition> conditions;
    int dealtDenominator = 0;   ///< The usual bound on the mixtures of dealt variants
    bool mixesInShares = false; ///< A can play several strategies at once, each in part
    bool isByChance = false;    ///< Nobody chooses: each strategy is as likely as any other
    /// The patterns of the statement, the working and the answer.
    QMap<QString, QStringList> texts;
};

/// By group and order. `languageCode` is "en" or "ru".
[[nodiscard]] const std::vector<Story>& stories(const QString& languageCode);
[[nodiscard]] const Story* storyNamed(const QString& name, const QString& languageCode);
/// The story that the rule names, as long as the rule still has its formulas.
[[nodiscard]] const Story* storyOf(const Rule& rule, const QString& languageCode);

/// "{money} per ha" with the rule's own words, or the story's where it has none.
[[nodiscard]] QString worded(const Story& story, const Rule& rule, const QString& pattern);

struct StoryError {
    enum class Cause { Rule, NotNumber, OutOfRange, NotWhole, NotNumbers, Senseless };

    Cause cause = Cause::Rule;
    /// Its `field` is a list or `Figures`, and then `datum` is the place among the story's fields.
    RuleError at;
    int condition = 0; ///< The one that fails, if the figures are senseless
};

/// Checks the figures, and builds a game of the story's kind with no title and no statement.
[[nodiscard]] Expected<Problem, StoryError> buildStory(const Story& story, const Rule& rule, const Watch& watch = {});

} // namespace maximin
