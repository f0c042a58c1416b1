#include "core/documents/markup/Tex.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

QString withTexSigns(const QString& source)
{
    static const QRegularExpression command(R"(\\([a-zA-Z]+))");
    static const QHash<QString, QString> signs = [] {
        const QStringList words =
            QString("alpha α beta β gamma γ delta δ Delta Δ epsilon ε varepsilon ε lambda λ mu μ nu ν upsilon υ xi ξ "
                    "eta η theta θ pi π rho ρ sigma σ tau τ phi φ varphi φ omega ω Gamma Γ sum Σ Sigma Σ le ≤ leq ≤ "
                    "leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ approx ≈ cdot · times × pm ± infty ∞ in ∈ to → "
                    "rightarrow → Rightarrow ⇒ ast * top T dots … ldots … cdots … vdots … ddots … textnumero № No № "
                    "textminus − lbrack [ rbrack ] vert | lvert | rvert | Vert ‖ lVert ‖ rVert ‖ min min max max")
                .split(u' ');
        QHash<QString, QString> all;
        for (qsizetype k = 0; k < words.size(); k += 2)
            all[words[k]] = words[k + 1];
        return all;
    }();
    QString shown;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : command.globalMatch(source)) {
        shown += source.mid(done, match.capturedStart() - done) + signs.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    return shown + source.mid(done);
}

} // namespace

QString shownTex(QString source)
{
    // No name or payoff is longer, and the bound keeps the patterns quick.
    constexpr qsizetype longest = 2000;
    using Pattern = QRegularExpression;
    static const std::vector<std::pair<Pattern, QString>> rewrites{
        {Pattern(
             R"(\\(?:hline|(?:top|mid|bottom)rule|end(?:firsthead|head|foot|lastfoot)|displaystyle|bfseries|bf|it|rm|)"
             R"(q?quad|noindent|centering|hfill|(?:new|clear)page|maketitle|tableofcontents|(?:small|med|big)skip|)"
             R"([lL]arge|small|footnotesize|nonumber|arraybackslash|ragged(?:right|left)|tightlist|strut)(?![a-zA-Z]))"),
         " "},
        {Pattern(
             R"(\\(?:cline|hhline|cmidrule(?:\(\w*\))?|[hv]?phantom|(?:cell|row|text)?color(?:\[\w*\])?|label|hypertarget|)"
             R"([hv]space\*?|noalign|(?:multirow|setcounter|setlength|renewcommand)\{[^{}]*\})\{[^{}]*\})"),
         " "},
        {Pattern(R"(\\(?:sout|st|[bx]?cancel)\{[^{}]*\})"), "□"},
        {Pattern(R"(\\(?:overline|bar)\s*(?|\{(\p{L})\}|(\p{L})))"), "\\1\u0305"},
        {Pattern(R"(\\underline\s*\{(\p{L})\})"), "\\1\u0332"},
        {Pattern(
             R"(\\(?:text(?:bf|it|rm|tt|sc)?|math(?:bf|it|rm)|boldsymbol|bm|emph|boxed|fbox|mbox|underline|)"
             R"(operatorname|ensuremath|makecell|shortstack)\s*(?=\{)|\\(?:left|right|[bB]igg?[lr]?)(?![a-zA-Z])\.?)"),
         ""},
        {Pattern(R"(\\[dtcs]?frac\s*(?|\{\s*([-\d.,]+)\s*\}|(\d))\s*(?|\{\s*([-\d.,]+)\s*\}|(\d)))"), " \\1/\\2 "},
        {Pattern(R"(\\[dtcs]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\})"), "(\\1)/(\\2)"},
        {Pattern(R"(\{\s*(-?\d+)\s*\\over\s*(\d+)\s*\})"), " \\1/\\2 "},
        {Pattern(R"(\\(?:diagbox|backslashbox)\{([^{}]*)\}\{([^{}]*)\})"), R"(\1\\2)"},
        {Pattern(R"(\s*\\(?:backslash|textbackslash|setminus)\b\s*)"), "\\"},
        {Pattern(R"((?<=min|max)(?:\\limits)?_\{?\w\}?)"), ""},
        {Pattern(R"((?<=[\p{L}\p{M}])_|\^(?=\{?\*))"), ""},
        {Pattern(R"(\\[,;:! \\]|~)"), " "},
        {Pattern(R"(\\\|)"), "‖"},
        {Pattern(R"((?<!\\)[${}]|\\[()])"), ""},
        {Pattern(R"(\\([%&#_${}]))"), "\\1"},
        {Pattern("-{2,3}"), "–"}};
    const auto isMarkup = [](QChar each) { return QStringView(u"\\{}$_~^").contains(each); };
    if (source.size() > longest || std::none_of(source.cbegin(), source.cend(), isMarkup))
        return source;
    source = withTexSigns(source.replace("{,}", ","));
    for (const auto& [pattern, replacement] : rewrites)
        source.replace(pattern, replacement);
    return source;
}

QString texGridOpening()
{
    return R"(\\begin\{(?|([pbBvV]?(?:small)?matrix)\}|([pbBvV]?matrix\*)\}(?:\[[lcr]\])?|)"
           R"((?|(array|tabular|longtable)\}|(tabular[x*])\}\{[^{}]*+\})\s*+(?:\[\w*\])?)"
           R"(\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}))";
}

qsizetype scanTexGrid(QStringView text, qsizetype at, const std::function<void(const TexCell&)>& take)
{
    static const QRegularExpression rowGap(R"(^\*?\[[-\d. ]+[a-z]{2}\])");
    static const QRegularExpression merged(R"(\\multicolumn\{([1-9]\d{0,3})\}\{(?:[^{}]++|\{[^{}]*+\})*+\})");
    constexpr int longestGap = 20;
    TexCell cell;
    const auto endCell = [&](bool endsRow) {
        cell.offset = cell.source.isEmpty() ? at : cell.offset;
        cell.endsRow = endsRow;
        if (cell.source.contains(u"\\multicolumn")) {
            cell.span = std::max(1, merged.match(cell.source).captured(1).toInt());
            cell.source.remove(merged);
        }
        take(std::exchange(cell, {}));
    };
    for (int environments = 0, groups = 0; at < text.size(); ++at) {
        const QStringView rest = text.mid(at);
        const bool isOwn = environments == 0 && groups <= 0;
        if (rest.startsWith(u"\\end{") && environments-- == 0)
            break;
        if (text[at] == u'%') {
            while (at + 1 < text.size() && text[at + 1] != u'\n' && text[at + 1] != u'\r')
                ++at;
        } else if (isOwn && text[at] == u'&') {
            endCell(false);
        } else if (isOwn && rest.startsWith(u"\\tabularnewline")) {
            endCell(true);
            at += QStringView(u"tabularnewline").size();
        } else if (isOwn && rest.startsWith(u"\\\\")) {
            endCell(true);
            at += 1 + rowGap.match(rest.mid(2).left(longestGap)).capturedLength();
        } else if (!cell.source.isEmpty() || !text[at].isSpace()) {
            environments += rest.startsWith(u"\\begin{") ? 1 : 0;
            groups += int{text[at] == u'{'} - int{text[at] == u'}'};
            cell.offset = cell.source.isEmpty() ? at : cell.offset;
            cell.source += text[at];
            if (text[at] == u'\\' && at + 1 < text.size())
                cell.source += text[++at];
        }
    }
    endCell(true);
    return at;
}

} // namespace maximin
