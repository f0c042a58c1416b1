#include "core/report/Formula.h"

namespace maximin {

namespace {

using Kind = Formula::Kind;

class PatternParser {
public:
    PatternParser(QStringView pattern, const std::vector<Formula>& arguments) : rest_(pattern), arguments_(arguments) {}

    Formula rowUntil(char16_t end)
    {
        std::vector<Formula> parts;
        while (!rest_.isEmpty() && !accept(end)) {
            if (accept(u' '))
                continue;
            const bool hasOperand =
                !parts.empty() && parts.back().kind != Kind::Operator && parts.back().kind != Kind::Separator;
            Formula part = item(hasOperand);
            while (rest_.startsWith(u'_') || rest_.startsWith(u'^')) {
                const Kind script = take(1) == u"_" ? Kind::Subscript : Kind::Superscript;
                part = Formula{script, {}, {std::move(part), item(false)}};
            }
            parts.push_back(std::move(part));
        }
        return Formula::row(std::move(parts));
    }

private:
    Formula item(bool followsOperand)
    {
        if (accept(u'{'))
            return groupOrFraction();
        if (accept(u'('))
            return Formula::parentheses(rowUntil(u')'));
        if (accept(u'%'))
            return arguments_.at(take(1).toInt() - 1);
        if (accept(u'\'')) {
            const QString words = take(rest_.indexOf(u'\''));
            accept(u'\'');
            return Formula::words(words);
        }
        qsizetype digits = 0;
        while (digits < rest_.size() && rest_[digits].isDigit())
            ++digits;
        if (digits > 0)
            return Formula::number(take(digits));
        const QString mark = take(1).replace(u'-', u'−').replace(u'*', u'·');
        if (mark == u"Σ")
            return Formula::words(mark);
        if (mark.front().isLetter())
            return Formula::symbol(mark);
        if (mark == u"," || mark == u";")
            return Formula::separator(mark);
        const bool isSpaced =
            QStringView(u"=<>≤≥≈≠→∈⇒").contains(mark) || (followsOperand && QStringView(u"+−·×±:").contains(mark));
        return isSpaced ? Formula::operation(mark) : Formula::sign(mark);
    }

    Formula groupOrFraction()
    {
        Formula group = rowUntil(u'}');
        if (!rest_.startsWith(u"/{"))
            return group;
        take(2);
        return Formula::fraction(std::move(group), rowUntil(u'}'));
    }

    QString take(qsizetype count)
    {
        const QString taken = rest_.left(count).toString();
        rest_ = rest_.mid(taken.size());
        return taken;
    }

    bool accept(char16_t wanted) { return rest_.startsWith(wanted) && !take(1).isEmpty(); }

    QStringView rest_;
    const std::vector<Formula>& arguments_;
};

} // namespace

Formula parseMath(QStringView pattern, const std::vector<Formula>& arguments)
{
    return PatternParser(pattern, arguments).rowUntil(0);
}

} // namespace maximin
