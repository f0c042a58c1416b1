#include "core/report/Text.h"

namespace maximin {

namespace {

using Kind = Formula::Kind;

void appendRun(std::vector<Run>& runs, Run run)
{
    if (!runs.empty() && runs.back().italic == run.italic && runs.back().level == run.level &&
        runs.back().emphasis == run.emphasis)
        runs.back().text += run.text;
    else
        runs.push_back(std::move(run));
}

void appendFormula(std::vector<Run>& runs, const Formula& formula, Run::Level level, const Emphasis& emphasis)
{
    const auto put = [&](const QString& text) {
        appendRun(runs, {text, formula.kind == Kind::Symbol, level, emphasis});
    };
    switch (formula.kind) {
    case Kind::Operator:
        // A line may break after an operator, but not before it.
        return put(level == Run::Level::Base ? u'\u00a0' + formula.text + u' ' : formula.text);
    case Kind::Separator:
        return put(level == Run::Level::Base ? formula.text + u' ' : formula.text);
    case Kind::Subscript:
    case Kind::Superscript:
        appendFormula(runs, formula.parts[0], level, emphasis);
        return appendFormula(runs, formula.parts[1],
                             formula.kind == Kind::Subscript ? Run::Level::Lowered : Run::Level::Raised, emphasis);
    case Kind::Parentheses:
        put(formula.bracket(0));
        appendFormula(runs, formula.parts[0], level, emphasis);
        return put(formula.bracket(1));
    case Kind::Root:
        put("√");
        return appendFormula(runs,
                             formula.parts[0].parts.empty() ? formula.parts[0] : Formula::parentheses(formula.parts[0]),
                             level, emphasis);
    case Kind::Accent: {
        std::vector<Run> inside;
        appendFormula(inside, formula.parts[0], level, emphasis);
        for (Run& run : inside) {
            for (qsizetype k = run.text.size(); k > 0 && run.level == level; --k) {
                if (run.text[k - 1].isPrint() && !run.text[k - 1].isMark())
                    run.text.insert(k, formula.text);
            }
            appendRun(runs, std::move(run));
        }
        return;
    }
    case Kind::Row:
        for (const Formula& part : formula.parts)
            appendFormula(runs, part, level, emphasis);
        return;
    default:
        return put(formula.text);
    }
}

/// A line should not break inside v = 2.
void appendUnbrokenIfShort(std::vector<Run>& runs, const Span& span)
{
    constexpr qsizetype mostUnbroken = 20;
    std::vector<Run> own;
    appendFormula(own, span.formula.alongLine(), Run::Level::Base, span.emphasis);
    qsizetype length = 0;
    for (const Run& run : own)
        length += run.text.size();
    for (Run& run : own) {
        if (length <= mostUnbroken)
            run.text.replace(u' ', QChar::Nbsp);
        appendRun(runs, std::move(run));
    }
}

QString raised(const QString& text)
{
    static constexpr QStringView low = u"0123456789−T*";
    static constexpr QStringView high = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀ*";
    QString result;
    for (const QChar character : text) {
        if (!low.contains(character))
            return u'^' + text;
        result += high[low.indexOf(character)];
    }
    return result;
}

} // namespace

Text::Text(QString words)
{
    if (!words.isEmpty())
        spans.push_back({std::move(words)});
}

Text::Text(Formula formula)
{
    if (!formula.isEmpty())
        spans.push_back({{}, std::move(formula)});
}

Text Text::ownNumber()
{
    Text text;
    text.spans.push_back({.words = "?", .numberOf = "own"});
    return text;
}

Text Text::bold() const
{
    Text text = *this;
    for (Span& span : text.spans)
        span.emphasis.bold = true;
    return text;
}

Text Text::toned(Tone tone) const
{
    Text text = *this;
    for (Span& span : text.spans) {
        if (span.emphasis.tone == Tone::Plain)
            span.emphasis.tone = tone;
    }
    return text;
}

Text Text::linked(const QString& link) const
{
    Text text = *this;
    for (Span& span : text.spans)
        span.emphasis.link = link;
    return text;
}

std::vector<Run> Text::runs() const
{
    std::vector<Run> runs;
    for (const Span& span : spans) {
        if (span.isFormula())
            appendUnbrokenIfShort(runs, span);
        else
            appendRun(runs, {span.words, span.emphasis.italic, Run::Level::Base, span.emphasis});
    }
    return runs;
}

QString Text::plain() const
{
    QString text;
    for (const Run& run : runs())
        text += run.level == Run::Level::Raised ? raised(run.text) : run.text;
    return text.replace(u'\u00a0', u' ');
}

Formula Text::asFormula() const
{
    std::vector<Formula> parts;
    for (const Span& span : spans)
        parts.push_back(span.isFormula() ? span.formula : Formula::words(span.words));
    return Formula::row(std::move(parts));
}

Text& Text::operator+=(const Text& more)
{
    spans += more.spans;
    return *this;
}

Text Text::joined(const std::vector<Text>& items, const QString& between)
{
    Text text;
    for (const Text& item : items) {
        if (!text.isEmpty() && !item.isEmpty())
            text += between;
        text += item;
    }
    return text;
}

Text parseSentence(QStringView pattern, const std::vector<Text>& arguments)
{
    Text text;
    QString words;
    bool bold = false;
    const auto put = [&](Text piece) {
        if (!words.isEmpty())
            text.spans.push_back({.words = std::exchange(words, {}), .emphasis = {.bold = bold}});
        for (Span& span : piece.spans)
            text.spans.emplace_back(std::move(span)).emphasis.bold |= bold;
    };
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QStringView rest = pattern.mid(at);
        const int argument = rest.size() > 1 && rest[0] == u'%' ? rest[1].digitValue() : 0;
        if (argument >= 1 && argument <= std::ssize(arguments)) {
            put(arguments[argument - 1]);
            ++at;
        } else if (rest[0] == u'*' && rest.startsWith(u"**")) {
            put({});
            bold = !bold;
            ++at;
        } else if (const qsizetype end = rest[0] == u'$' ? rest.indexOf(u'$', 1) : -1; end > 0) {
            std::vector<Formula> formulas;
            for (const Text& each : arguments)
                formulas.push_back(each.asFormula());
            put(parseMath(rest.mid(1, end - 1), formulas));
            at += end;
        } else {
            words += rest[0];
        }
    }
    put({});
    return text;
}

} // namespace maximin
