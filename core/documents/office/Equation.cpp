#include "core/documents/office/Equation.h"

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Script.h"
#include "core/math/Limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

/// The texts of the elements inside.
QStringList argumentsOf(const MathNode& node)
{
    QStringList arguments;
    for (const MathNode& child : node.children) {
        if (!child.name.isEmpty())
            arguments << linearText(child).trimmed();
    }
    return arguments;
}

bool isMatrix(QStringView text)
{
    return text.startsWith(matrixStart) && text.indexOf(matrixEnd) == text.size() - 1;
}

/// Word's menu ends at 3×3, so people build a larger matrix of smaller ones.
QString sideBySide(const QStringList& cells)
{
    QStringList rows;
    qsizetype width = 0;
    for (QString cell : cells) {
        const QStringList lines = isMatrix(cell) ? cell.mid(1, cell.size() - 2).split(u'\n')
                                                 : QStringList(cell.remove(matrixStart).remove(matrixEnd).simplified());
        rows.resize(std::max(rows.size(), lines.size()));
        if (rows.size() * width > limits::fileBytes / 64)
            throw ReadError{ReadCause::TooManyStrategies};
        for (qsizetype k = 0; k < lines.size(); ++k)
            rows[k] += QString(std::max<qsizetype>(0, width - rows[k].count(u'\t')), u'\t') + lines[k];
        width += lines.front().count(u'\t') + 1;
        if (width > 2 * limits::strategies)
            throw ReadError{ReadCause::TooManyStrategies};
    }
    return rows.join(u'\n');
}

/// In an array of equations, & lines up the columns of a matrix, or the signs of a system.
QStringList alignedParts(QString row)
{
    static const QRegularExpression relation("[=≤≥<>]");
    return row.contains(relation) ? QStringList(row.remove(u'&')) : row.split(u'&', Qt::SkipEmptyParts);
}

/// Whether one of the settings of a run or a box is on.
bool isSet(const MathNode& node, QStringView name)
{
    for (const auto& [key, value] : node.settings.asKeyValueRange()) {
        if (key.contains(name) && value != u"0" && value != u"false" && value != u"off")
            return true;
    }
    return false;
}

QString matrixOf(const MathNode& node)
{
    QStringList rows;
    for (const MathNode& row : node.children) {
        if (!row.name.isEmpty())
            rows << sideBySide(row.name == u"e" ? alignedParts(linearText(row).trimmed()) : argumentsOf(row));
    }
    return matrixStart + rows.join(u'\n') + matrixEnd;
}

QString operand(const QString& text)
{
    static const QRegularExpression simple(R"(^[-−]?[\p{L}\d.,]+$|^\([^()]*\)$)");
    return simple.match(text).hasMatch() ? text : u'(' + text + u')';
}

QString withScripts(QString base, const QString& below, const QString& above)
{
    Script last = Script::None;
    appendRun(base, below, Script::Sub, last);
    appendRun(base, above, Script::Super, last);
    return base;
}

bool isBar(QStringView sign)
{
    return sign.size() == 1 && QStringView(u"¯‾_\u0304\u0305\u0332").contains(sign);
}

/// A bar tells a bound of the game from its value. Students also mark numbers so, which stay as they are.
QString withBar(const QString& base, bool isAbove)
{
    return base.size() == 1 && base.front().isLetter() ? base + (isAbove ? u'\u0305' : u'\u0332') : base;
}

QString joinedChildren(const MathNode& node)
{
    QString text;
    for (const MathNode& child : node.children) {
        const QString next = linearText(child);
        const bool isFraction = child.name == u"f" || child.name == u"mfrac";
        if (isMatrix(next) && isMatrix(QStringView(text).trimmed()))
            text = matrixStart + sideBySide({text.trimmed(), next}) + matrixEnd;
        else
            text += isFraction && !text.isEmpty() && text.back().isDigit() ? u' ' + next : next; // 1 1/2
    }
    return text;
}

/// Equations are set without spaces, and their letters may come from the mathematical alphabets.
QString plainText(const QString& text)
{
    static const QRegularExpression relation(R"(\s*([=≈≤≥<>])\s*)");
    static const QRegularExpression lineBreak(R"([\x00-\x1f]+ *)");
    const bool styled = std::ranges::any_of(text, [](QChar each) { return each.isSurrogate(); });
    QString plain = styled ? text.normalized(QString::NormalizationForm_KC) : text;
    if (std::ranges::all_of(std::as_const(plain), [](QChar each) { return each.isLetterOrNumber(); }))
        return plain;
    return plain.replace(lineBreak, plain.trimmed().isEmpty() ? "" : " ")
        .replace(relation, " \\1 ")
        .replace(u';', "; ");
}

} // namespace

void MathNode::add(MathNode child)
{
    static const QSet<QString> unseen{"annotation", "annotation-xml", "mphantom", "phant", "del"};
    if (child.name.endsWith(u"pr")) {
        for (const MathNode& each : child.children)
            settings[each.name] = each.text;
    } else if (!unseen.contains(child.name)) {
        children.push_back(std::move(child));
    }
}

MathNode readMathNode(XmlPart& part)
{
    MathNode node{part.started().toString().toLower(), part.attribute(u"val").toString()};
    if (node.name == u"mfenced")
        node.text = part.attribute(u"open").toString() + part.attribute(u"close").toString();
    const bool holdsText = node.name == u"t" || (node.name.size() == 2 && node.name[0] == u'm' && node.name != u"mr") ||
                           node.name == u"mtext";
    for (const int element = part.depth(); part.nextTokenWithin(element);) {
        if (!part.started().isEmpty())
            node.add(readMathNode(part));
        else if (holdsText && !part.characters().isEmpty())
            node.children.push_back({{}, part.characters().toString()});
    }
    return node;
}

QString linearText(const MathNode& node)
{
    static const QSet<QString> matrices{"m", "mtable", "eqarr"};
    static const QSet<QString> composites{"f",    "mfrac",   "ssub",    "msub", "limlow",  "mover", "munder", "ssup",
                                          "msup", "ssubsup", "msubsup", "d",    "mfenced", "rad",   "mroot"};
    const QString& name = node.name;
    if (name.isEmpty())
        return plainText(node.text);
    if (isSet(node, u"vanish"))
        return {};
    if (isSet(node, u"strike"))
        return unreadableMark;
    if (matrices.contains(name))
        return matrixOf(node);
    if (name == u"mspace")
        return " ";
    if (name == u"msqrt")
        return u'√' + operand(joinedChildren(node));
    if (name == u"nary")
        return node.settings.value("chr", "∫") + joinedChildren(node);
    if (name == u"bar" || (name == u"acc" && isBar(node.settings.value("chr"))))
        return withBar(joinedChildren(node), name == u"acc" || node.settings.value("pos") == u"top");
    if (!composites.contains(name))
        return joinedChildren(node);

    const QStringList parts = argumentsOf(node);
    if ((name == u"mover" || name == u"munder") && isBar(parts.value(1)))
        return withBar(parts.value(0), name == u"mover");
    if (name == u"mover")
        return parts.join(QString());
    if (name == u"d")
        return node.settings.value("begchr", "(") + parts.join(node.settings.value("sepchr", "|")) +
               node.settings.value("endchr", ")");
    if (name == u"mfenced")
        return (node.text.isEmpty() ? "(" : node.text.left(1)) + parts.join(", ") +
               (node.text.isEmpty() ? ")" : node.text.mid(1));
    if (name == u"f" && node.settings.value("type") == u"noBar")
        return matrixStart + sideBySide({parts.value(0)}) + u'\n' + sideBySide({parts.value(1)}) + matrixEnd;
    if (name == u"f" || name == u"mfrac")
        return operand(parts.value(0)) + u'/' + operand(parts.value(1));
    if (name == u"rad" || name == u"mroot")
        return u'√' + operand(parts.value(name == u"rad" ? parts.size() - 1 : 0));
    if (name == u"ssup" || name == u"msup")
        return withScripts(parts.value(0), {}, parts.value(1));
    return withScripts(parts.value(0), parts.value(1), parts.value(2));
}

QString textOfField(QString code)
{
    static const QRegularExpression drawn(R"((?i)^\s*(?:EQ\s|(?=SYMBOL\s)))");
    static const QRegularExpression fraction(R"((?i)\\f\s*\((?|([^();]++);([^();]++)|([^(),]++),([^(),]++))\))");
    static const QRegularExpression array(
        R"((?i)(?:\\b(?:\s*\\[lrb]c\s*\\.)*\s*)?(\(?)\\a(?:\s*\\(?:co(\d+)|\w++))*+\s*\(([^()]*+)\))");
    constexpr int longest = 10'000;
    const qsizetype start = drawn.match(code).capturedEnd();
    if (start < 0)
        return {};
    if (code.size() > longest)
        return unreadableMark;
    code = code.mid(start).replace(fraction, " \\1/\\2 ").simplified();
    if (const QRegularExpressionMatch matrix = array.match(code); matrix.hasMatch()) {
        const int columns = std::max(1, matrix.captured(2).toInt());
        QString rows;
        int count = 0;
        for (const QString& cell : matrix.captured(3).split(matrix.captured(3).contains(u';') ? u';' : u','))
            rows += cell.trimmed() + (++count % columns == 0 ? u'\n' : u'\t');
        code.replace(matrix.capturedStart(), matrix.capturedLength(),
                     matrix.captured(1) + matrixStart + rows + matrixEnd);
    }
    return code.contains(u'\\') ? QString(unreadableMark) : code;
}

} // namespace maximin
