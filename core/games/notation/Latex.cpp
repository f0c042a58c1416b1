#include "core/games/notation/Notations.h"

#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

/// No name or payoff is longer, and the bound keeps the patterns quick.
constexpr qsizetype longestCell = 2000;

/// What the cell shows. An unknown command stays, so that it cannot pass for a number.
QString shownText(QString cell)
{
    using Pattern = QRegularExpression;
    static const std::vector<std::pair<Pattern, QString>> rewrites{
        {Pattern(R"(\\(?:hline|toprule|midrule|bottomrule|displaystyle|bfseries|bf|quad)(?![a-zA-Z]))"), " "},
        {Pattern(R"(\\(?:cline|cmidrule(?:\(\w*\))?|h?phantom|cellcolor|rowcolor)\{[^{}]*\})"), " "},
        {Pattern(R"(\\(?:text(?:bf|it|rm)?|math(?:bf|it|rm)|boldsymbol|emph|boxed|fbox|mbox|underline)\s*(?=\{))"), ""},
        {Pattern(R"(\{,\})"), ","},
        {Pattern(R"(\\[dtcs]?frac\s*(?|\{\s*([-\d.,]+)\s*\}|(\d))\s*(?|\{\s*([-\d.,]+)\s*\}|(\d)))"), " \\1/\\2 "},
        {Pattern(R"(\{\s*(-?\d+)\s*\\over\s*(\d+)\s*\})"), " \\1/\\2 "},
        {Pattern(R"(\\[cvdl]?dots\b)"), "…"},
        {Pattern(R"(\\(?:diagbox|backslashbox)\{([^{}]*)\}\{([^{}]*)\})"), R"(\1\\2)"},
        {Pattern(R"(\s*\\(?:backslash|textbackslash|setminus)\b\s*)"), "\\"},
        {Pattern(R"(\\alpha(?![a-z]))"), "α"},
        {Pattern(R"(\\beta(?![a-z]))"), "β"},
        {Pattern(R"(\\(min|max)(?:\\limits)?(?:_\{?\w\}?)?)"), "\\1"},
        {Pattern(R"((?<=\p{L})_)"), ""},
        {Pattern(R"(\\[,;:! ]|~)"), " "},
        {Pattern(R"((?<!\\)[${}]|\\[()])"), ""},
        {Pattern(R"(\\([%&#_${}]))"), "\\1"},
        {Pattern("-{2,3}"), "–"}};
    const auto isMarkup = [](QChar each) { return QStringView(u"\\{$_~").contains(each); };
    if (cell.size() <= longestCell && std::any_of(cell.cbegin(), cell.cend(), isMarkup)) {
        for (const auto& [pattern, replacement] : rewrites)
            cell.replace(pattern, replacement);
    }
    return cell.simplified();
}

void addCell(SourceGrid& grid, const QString& cell, qsizetype offset)
{
    static const QRegularExpression merged(R"(\\multicolumn\{([1-9]\d{0,3})\}\{[^{}]*\})");
    if (!cell.contains(u"\\multicolumn"))
        return grid.addCell(shownText(cell), offset);
    grid.addCell(shownText(QString(cell).remove(merged)), offset, std::max(1, merged.match(cell).captured(1).toInt()));
}

/// Returns the offset of the `\end` that stops it, or else the size of the text.
qsizetype scanBody(QStringView text, qsizetype at, SourceGrid& grid)
{
    static const QRegularExpression rowGap(R"(^\*?\[[-\d. ]+[a-z]{2}\])");
    constexpr int longestGap = 20;
    QString cell;
    qsizetype start = at;
    const auto endCell = [&] {
        addCell(grid, cell, cell.isEmpty() ? at : start);
        cell.clear();
    };
    for (; at < text.size() && !text.mid(at).startsWith(u"\\end{"); ++at) {
        if (text[at] == u'%') {
            while (at + 1 < text.size() && text[at + 1] != u'\n' && text[at + 1] != u'\r')
                ++at;
        } else if (text[at] == u'&') {
            endCell();
        } else if (text.mid(at).startsWith(u"\\\\")) {
            endCell();
            grid.endRow();
            at += 1 + rowGap.match(text.mid(at + 2).left(longestGap)).capturedLength();
        } else if (!cell.isEmpty() || !text[at].isSpace()) {
            start = cell.isEmpty() ? at : start;
            cell += text[at];
            if (text[at] == u'\\' && at + 1 < text.size())
                cell += text[++at];
        }
    }
    endCell();
    grid.endRow();
    return at;
}

/// A factor, a sign or a power beside the environment would make another matrix.
void checkSurroundings(QStringView text, qsizetype begin, qsizetype end)
{
    static const QRegularExpression factor(R"(([-\d]|\\cdot|\\times|\\[dt]?frac\{\w*\}\{\w*\})\h*(?:\\left\S\s*)?\z)");
    static const QRegularExpression power(R"(^\s*(?:\\right\S\s*)?([\^'/]|\\cdot|\\times))");
    constexpr qsizetype reach = 60;
    for (const auto& match : {factor.match(text.left(begin).right(reach)), power.match(text.mid(end).left(reach))}) {
        if (match.hasMatch())
            refuseAt(text, match.regularExpression() == power ? end : begin, ReadCause::Unexpected,
                     match.capturedView(1));
    }
}

/// The next environment that is not commented out.
QRegularExpressionMatch findEnvironment(const QString& text, qsizetype from)
{
    static const QRegularExpression opening(
        R"((?<!\\)%[^\r\n]*+(*SKIP)(*FAIL)|(\\left[(\[]\s*+)?\\begin\{(?|([pbBvV]?(?:small)?matrix)\}|)"
        R"(([pbBvV]?matrix\*)\}(?:\[[lcr]\])?|(array|tabular|longtable)\}\s*+(?:\[\w\])?\{(?:[^{}]++|\{[^{}]*+\})*+\}))");
    return opening.match(text, from);
}

} // namespace

std::optional<GameReading> readLatex(const QString& text)
{
    if (!text.contains(u"\\begin{"))
        return std::nullopt;
    const auto opening = findEnvironment(text, 0);
    if (!opening.hasMatch())
        refuseAt(text, text.indexOf(u"\\begin{"), ReadCause::NoNumbers);
    const QString name = opening.captured(2);
    const QString closing = "\\end{" + name + '}';
    SourceGrid grid(text);
    const qsizetype end = scanBody(text, opening.capturedEnd(), grid);
    if (!QStringView(text).mid(end).startsWith(closing))
        refuseAt(text, opening.capturedStart(), ReadCause::Unclosed, QString("\\begin{" + name + '}'));
    if (const auto second = findEnvironment(text, end); second.hasMatch())
        refuseAt(text, second.capturedStart(), ReadCause::SecondMatrix);
    checkSurroundings(text, opening.capturedStart(), end + closing.size());
    // Between brackets a letter is an unknown payoff, not a name.
    const bool bracketed = opening.capturedLength(1) > 0 || name.indexOf(u"matrix") > 0;
    return bracketed ? grid.readAsMatrix() : std::move(grid).readAsTable({.sizeLine = false});
}

} // namespace maximin
