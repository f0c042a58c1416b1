#include "core/export/tex/TexMath.h"

#include "core/export/paper/Breaks.h"
#include "core/export/tex/TexCharacters.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

using Kind = Formula::Kind;

/// About as many characters as a line holds.
constexpr qsizetype lineLength = 60;

/// A web page reads no commands inside `\text`, so special characters stand between the pieces of text.
QString webWords(const QString& words)
{
    static const QRegularExpression pieces(R"(([^\\{}$&#%_^~<>|*`\[\]]+)|.)");
    QString tex;
    for (const QRegularExpressionMatch& match : pieces.globalMatch(words)) {
        const QChar first = match.captured().front();
        if (match.capturedLength(1) > 0 || first == u'^' || first == u'~' || first == u'`')
            tex += "\\text{" + match.captured().replace(u'\n', u' ') + u'}';
        else if (const QString command = mathCommand(first); !command.isNull())
            tex += u'{' + command + u'}';
        else
            tex += (QStringView(u"<>[]").contains(first) ? "{" : "{\\") + match.captured() + u'}';
    }
    return tex;
}

QString upright(const QString& words, TexReader reader)
{
    if (words == u"max" || words == u"min")
        return u'\\' + words + "\\nolimits ";
    if (words == u"∑" || words == u"∏" || words == u"∫")
        return mathCommand(words.front()) + "\\nolimits ";
    return reader == TexReader::Web ? webWords(words) : "\\text{" + latexWords(words) + u'}';
}

QString characters(const QString& text, TexReader reader)
{
    const bool isLatex = reader == TexReader::Latex;
    QString tex;
    for (const QChar character : text) {
        if (const QString command = mathCommand(character); !command.isNull())
            tex += command.size() > 1 ? command + u' ' : command;
        else if (character.isSpace())
            tex += isLatex ? "\\," : "\\text{\u2009}";
        else if (character == u'<' || character == u'>')
            tex += character + QString(u' ');
        else if (character.unicode() < 128 &&
                 (character.isLetterOrNumber() || QStringView(u"+-=/.,;:!()[]").contains(character)))
            tex += character;
        else
            tex += upright(character, reader);
        if (isLatex && text.size() > lineLength / 2)
            tex += "\\allowbreak ";
    }
    return tex;
}

QString lines(const Formula& formula, int columns, TexReader reader)
{
    const bool isRoomy = reader == TexReader::Latex && std::ranges::any_of(formula.parts, &Formula::isTall);
    QString tex = "\\begin{array}{" + QString(columns, formula.kind == Kind::System ? u'l' : u'c') + u'}';
    for (int k = 0; k < std::ssize(formula.parts); ++k) {
        if (k > 0)
            tex += k % columns > 0 ? " & " : isRoomy ? " \\\\[2ex]\n" : " \\\\\n";
        tex += (isRoomy ? "{\\displaystyle " : "{") + texOf(formula.parts[k], reader) + u'}';
    }
    return tex + "\\end{array}";
}

QString accentCommand(const QString& mark)
{
    static const QHash<QString, QString> commands{{"\u0332", "\\underline"},
                                                  {"\u0302", "\\hat"},
                                                  {"\u0303", "\\tilde"},
                                                  {"\u0307", "\\dot"},
                                                  {"\u20d7", "\\vec"}};
    return commands.value(mark, "\\overline");
}

QString fenced(const Formula& formula, const QString& inside, TexReader reader)
{
    const auto side = [&](int k) {
        return formula.bracket(k).isEmpty() ? "." : characters(formula.bracket(k), reader);
    };
    return "\\left" + side(0) + inside + "\\right" + side(1);
}

QString parenthesised(const Formula& inside, TexReader reader)
{
    const QString tex = texOf(inside, reader);
    if (!inside.isTall())
        return u'(' + tex + u')';
    // A line cannot break between \left and \right.
    if (reader == TexReader::Latex && !hasLines(inside))
        return "\\biggl(" + tex + "\\biggr)";
    return "\\left(" + tex + "\\right)";
}

} // namespace

QString texOf(const Formula& formula, TexReader reader)
{
    const auto part = [&](int k) { return texOf(formula.parts[k], reader); };
    switch (formula.kind) {
    case Kind::Row:
        break;
    case Kind::Symbol:
    case Kind::Operator:
        return characters(formula.text, reader);
    case Kind::Number:
        return characters(formula.text, reader).replace(",", "{,}").replace("\\{,}", "\\,");
    case Kind::Words:
        return upright(formula.text, reader);
    case Kind::Sign:
        return u'{' + characters(formula.text, reader) + u'}';
    case Kind::Separator:
        return characters(formula.text, reader) + (reader == TexReader::Latex ? "\\:\\penalty4000\\relax " : " ");
    case Kind::Fraction:
        if (std::ranges::any_of(formula.parts,
                                [](const Formula& side) { return Text(side).plain().size() > lineLength; }))
            return texOf(formula.alongLine(), reader);
        return "\\frac{" + part(0) + "}{" + part(1) + u'}';
    case Kind::Subscript:
    case Kind::Superscript: {
        const Kind under = formula.parts[0].kind;
        const bool isPlain = under == Kind::Symbol || under == Kind::Parentheses ||
                             (under == Kind::Subscript && formula.kind == Kind::Superscript);
        const QString base = isPlain ? part(0) : u'{' + part(0) + u'}';
        // Markdown takes an underscore between two braces for emphasis, unless it has spaces around it.
        const char* lowered = base.size() == 1 ? "_{" : " _ {";
        return base + (formula.kind == Kind::Subscript ? lowered : "^{") + part(1) + u'}';
    }
    case Kind::Parentheses:
        return formula.text.isEmpty() ? parenthesised(formula.parts[0], reader) : fenced(formula, part(0), reader);
    case Kind::System:
        return "\\left\\lbrace" + lines(formula, 1, reader) + "\\right.";
    case Kind::Matrix:
        return fenced(formula, lines(formula, formula.columns, reader), reader);
    case Kind::Root:
        return "\\sqrt{" + part(0) + u'}';
    case Kind::Accent:
        return accentCommand(formula.text) + u'{' + part(0) + u'}';
    case Kind::Limits:
        return "\\mathop{" + part(0) + "}\\limits _ {" + part(1) + "}^{" + part(2) + u'}';
    }
    QString tex;
    for (const Formula& each : formula.parts)
        tex += texOf(each, reader);
    return tex;
}

QString latexOf(const Text& text)
{
    QString tex;
    for (const Span& span : tiedUp(text).spans) {
        if (!span.isFormula()) {
            QString words = latexWords(span.words);
            if (!span.numberOf.isEmpty())
                words = "\\numberof{" + span.numberOf + "}{" + words + u'}';
            if (span.emphasis.code || span.emphasis.italic)
                words = (span.emphasis.code ? "\\texttt{" : "\\textit{") + words + u'}';
            tex += span.emphasis.bold ? "\\textbf{" + words + u'}' : words;
            continue;
        }
        QStringList pieces;
        for (const Formula& piece : unbrokenPieces(span.formula.alongLine())) {
            // No line breaks between braces, and the empty pair keeps the spaces around a sign at an end.
            const bool isTied = piece.kind == Kind::Row && !piece.isEmpty() && Text(piece).plain().size() <= lineLength;
            const auto pad = [](const Formula& end) { return end.kind == Kind::Operator ? "{}" : ""; };
            const QString inside = texOf(piece, TexReader::Latex);
            pieces << (isTied ? QString("{") + pad(piece.parts.front()) + inside + pad(piece.parts.back()) + u'}'
                              : inside);
        }
        const QString formula = "\\(" + pieces.join("\\penalty700 ") + "\\)";
        tex += span.emphasis.bold ? "{\\bfseries\\boldmath" + formula + u'}' : formula;
    }
    return tex;
}

} // namespace maximin
