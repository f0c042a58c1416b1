#include "core/export/MathMl.h"

namespace maximin {

namespace {

using Kind = Formula::Kind;

QString element(const QString& name, const QString& inside, const QString& attributes = {})
{
    return u'<' + name + attributes + u'>' + inside + "</" + name + u'>';
}

QString grid(const Formula& formula, int columns, const QString& align)
{
    const QString cellStyle = " columnalign=\"" + align + "\" style=\"text-align:" + align + u'"';
    QString rows;
    QString cells;
    for (int k = 0; k < std::ssize(formula.parts); ++k) {
        cells += element("mtd", mathMl(formula.parts[k]), cellStyle);
        if ((k + 1) % columns == 0) {
            rows += element("mtr", cells);
            cells.clear();
        }
    }
    return element("mtable", rows);
}

QString parenthesised(const QString& inside, const Formula& formula)
{
    const QString attributes = formula.isTall() ? "" : " stretchy=\"false\"";
    return element("mrow", element("mo", formula.bracket(0), attributes) + inside +
                               element("mo", formula.bracket(1), attributes));
}

} // namespace

QString mathMl(const Formula& formula)
{
    const auto parts = [&formula] {
        QString all;
        for (const Formula& part : formula.parts)
            all += mathMl(part);
        return all;
    };
    QString text = formula.text.toHtmlEscaped();
    switch (formula.kind) {
    case Kind::Symbol:
        return element("mi", text);
    case Kind::Number:
        return element("mn", text);
    case Kind::Words:
        // Browsers trim ordinary spaces here.
        return element("mtext", text.replace(u' ', u'\u00a0'));
    case Kind::Operator:
    case Kind::Separator:
        return element("mo", text);
    case Kind::Sign:
        return element("mo", text, R"( lspace="0" rspace="0")");
    case Kind::Fraction:
        return element("mfrac", parts());
    case Kind::Subscript:
        return element("msub", parts());
    case Kind::Superscript:
        return element("msup", parts());
    case Kind::Parentheses:
        return parenthesised(parts(), formula);
    case Kind::System:
        return element("mrow", element("mo", "{") + grid(formula, 1, "left"));
    case Kind::Matrix:
        return parenthesised(grid(formula, formula.columns, "right"), formula);
    case Kind::Root:
        return element("msqrt", parts());
    case Kind::Accent:
        return text == u"\u0332"
                   ? element("munder", parts() + element("mo", "_"))
                   : element("mover", parts() + element("mo", text.replace(u'\u0305', u'‾')), R"( accent="true")");
    case Kind::Limits:
        return element("munderover", parts());
    case Kind::Row:
        break;
    }
    return element("mrow", parts());
}

} // namespace maximin
