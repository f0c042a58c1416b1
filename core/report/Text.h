#pragma once

#include "core/report/Formula.h"

#include <QList>

namespace maximin {

/// What something belongs to. Each medium picks its own colour for it, or none.
enum class Tone { Plain, PlayerA, PlayerB, Answer, Muted, Mistake };

struct Emphasis {
    bool bold = false;
    Tone tone = Tone::Plain;
    QString link; ///< An action that a window may offer; files ignore it
    bool italic = false;
    bool code = false; ///< In a font of fixed width

    bool operator==(const Emphasis&) const = default;
};

/// Words, which are never markup, or a formula.
struct Span {
    QString words;
    Formula formula;
    Emphasis emphasis;
    QString numberOf; ///< If the words are the number of a table, a figure or an appendix, its key

    [[nodiscard]] bool isFormula() const { return !formula.isEmpty(); }
    bool operator==(const Span&) const = default;
};

/// Characters of one style, for media that set a formula along the line.
struct Run {
    enum class Level { Base, Lowered, Raised };

    QString text;
    bool italic = false;
    Level level = Level::Base;
    Emphasis emphasis;
};

/// A sentence or a label.
class Text {
public:
    Text() = default;
    Text(QString words);
    Text(Formula formula);

    QList<Span> spans; ///< Shared between copies, which a table makes of each cell many times

    /// In the mention of a table or a figure, stands for its number.
    [[nodiscard]] static Text ownNumber();

    [[nodiscard]] bool isEmpty() const { return spans.empty(); }
    [[nodiscard]] Text bold() const;
    /// Colours the spans that have no tone yet.
    [[nodiscard]] Text toned(Tone tone) const;
    [[nodiscard]] Text linked(const QString& link) const;

    [[nodiscard]] std::vector<Run> runs() const;
    /// "p2 = −5/12"
    [[nodiscard]] QString plain() const;
    [[nodiscard]] Formula asFormula() const;

    Text& operator+=(const Text& more);
    friend Text operator+(Text left, const Text& right) { return std::move(left += right); }
    bool operator==(const Text&) const = default;

    /// Empty items are left out.
    [[nodiscard]] static Text joined(const std::vector<Text>& items, const QString& between = " ");
};

[[nodiscard]] Text parseSentence(QStringView pattern, const std::vector<Text>& arguments);

/// Fills a translated pattern: %1 to %9 are the arguments, `$…$` is a `math` pattern and `**…**` is bold.
/// Arguments are never read as patterns, so users' text stays text.
template <typename... Arguments>
[[nodiscard]] Text sentence(QStringView pattern, const Arguments&... arguments)
{
    return parseSentence(pattern, {Text(arguments)...});
}

} // namespace maximin
