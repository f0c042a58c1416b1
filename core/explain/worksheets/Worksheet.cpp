#include "core/explain/worksheets/Worksheet.h"

#include "core/documents/NumberReader.h"
#include "core/project/rule/Expression.h"

#include <QRegularExpression>

#include <set>
#include <span>

namespace maximin {

namespace {

/// A2 of "(A2, B3)", or a bare 2.
struct IndexedName {
    QString letter;
    QString index;
};

std::vector<IndexedName> indexedNames(const QString& text)
{
    static const QRegularExpression name(R"((\p{L}?)_?(\d+))");
    // With a Russian layout, the letters that look the same are typed.
    static const QString russian = "авху";
    static const QString latin = "abxy";
    std::vector<IndexedName> names;
    for (const auto& match : name.globalMatch(text.normalized(QString::NormalizationForm_KC).toLower())) {
        const qsizetype twin = match.capturedLength(1) > 0 ? russian.indexOf(match.captured(1)) : -1;
        names.push_back({twin < 0 ? match.captured(1) : latin.mid(twin, 1), match.captured(2)});
    }
    return names;
}

/// Nothing unless each name stands for exactly one option.
std::optional<std::set<int>> optionsNamed(const Question& question, const QString& typed)
{
    static const QRegularExpression none(R"(^\s*(?:[-–—−0]|нет|no|none)\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (typed.contains(none))
        return std::set<int>();
    std::vector<std::vector<IndexedName>> options;
    for (const PickOption& option : question.options)
        options.push_back(indexedNames(option.name.plain()));
    const std::vector<IndexedName> names = indexedNames(typed);
    const std::size_t length = options.front().size();
    if (names.empty() || length == 0 || names.size() % length != 0)
        return std::nullopt;
    std::set<int> picked;
    for (std::size_t first = 0; first < names.size(); first += length) {
        const auto isMeant = [&](const std::vector<IndexedName>& option) {
            return std::ranges::equal(
                std::span(names).subspan(first, length), option, [](const IndexedName& said, const IndexedName& own) {
                    return said.index == own.index && (said.letter.isEmpty() || said.letter == own.letter);
                });
        };
        if (std::ranges::count_if(options, isMeant) != 1)
            return std::nullopt;
        picked.insert(static_cast<int>(std::ranges::find_if(options, isMeant) - options.begin()));
    }
    return picked;
}

Text howToPick(const Voice& voice, const Question& question)
{
    const Text example = question.options.front().name;
    return Text::joined({question.takesSeveral ? voice.say("Type all that fit, like %1, or click them.", example)
                                               : voice.say("Type one choice, like %1, or click it.", example),
                         question.takesNone ? voice.say("If there is none, type 0.") : Text()});
}

} // namespace

WorkBoard WorkBoard::of(const Table& table)
{
    WorkBoard board{table.caption, table.columns};
    table.forEachRow([&board](const TableRow& row) { board.rows.push_back(row); });
    return board;
}

int Worksheet::count(WorksheetStep::Status status) const
{
    return static_cast<int>(std::ranges::count(steps, status, &WorksheetStep::status));
}

void Worksheet::showDraft()
{
    for (qsizetype k = 0; open() && k < std::ssize(open()->blanks); ++k) {
        const Spot& spot = open()->blanks[k].spot;
        if (const QString typed = open()->draft.value(k); !typed.isEmpty())
            boards[spot.board].at(spot.cell).text = typed;
    }
}

std::optional<Payoff> readEnteredNumber(const QString& typed)
try {
    static const QRegularExpression arithmetic(R"(^[-−+*/().,\d ]+$)");
    if (const auto number = readNumber(typed.trimmed()))
        return *number;
    if (!typed.contains(arithmetic))
        return std::nullopt;
    const Rational value = rule::valueOf(rule::parse(QString(typed).replace(u',', u'.').replace(u'−', u'-'), {}), {});
    return Payoff{value, typed.contains(u'/') ? Spelling::Fraction : Spelling::Decimal};
} catch (const RuleError&) {
    return std::nullopt;
}

Expected<Entry, UnreadAnswer> readAnswer(const Voice& voice, const Question& question, const QStringList& typed)
{
    constexpr int longestQuoted = 30;
    Entry answer;
    if (!question.options.empty()) {
        const auto picked = optionsNamed(question, typed.value(0));
        if (!picked || (picked->empty() && !question.takesNone) || (picked->size() > 1 && !question.takesSeveral))
            return failure(UnreadAnswer{0, howToPick(voice, question)});
        for (const int option : *picked)
            answer.typed << QString::number(option + 1);
        return answer;
    }
    for (std::size_t k = 0; k < question.blanks.size(); ++k) {
        answer.typed << typed.value(static_cast<qsizetype>(k)).trimmed();
        if (answer.typed.back().isEmpty())
            return failure(UnreadAnswer{k, voice.say("Type a number into each cell marked “?”.")});
        if (!readEnteredNumber(answer.typed.back())) {
            return failure(UnreadAnswer{k, voice.say("“%1” is not a number. Type it like −3, 0.25, 7/12 or 7+3.",
                                                     answer.typed.back().left(longestQuoted))});
        }
    }
    return answer;
}

QStringList typedForm(const Question& question, const Entry& answer)
{
    if (question.options.empty())
        return answer.typed;
    QStringList names;
    for (const QString& place : answer.typed) {
        if (const std::size_t k = place.toUInt(); k >= 1 && k <= question.options.size())
            names << question.options[k - 1].name.plain();
    }
    return {names.isEmpty() ? "0" : names.join("; ")};
}

} // namespace maximin
