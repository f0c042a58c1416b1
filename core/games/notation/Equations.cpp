#include "core/games/notation/Notations.h"

#include "core/documents/markup/Tex.h"

namespace maximin {

namespace {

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
    static const QRegularExpression opening(R"((?<!\\)%[^\r\n]*+(*SKIP)(*FAIL)|(\\left[(\[]\s*+)?)" + texGridOpening());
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
    const qsizetype end = scanTexGrid(text, opening.capturedEnd(), [&](const TexCell& cell) {
        grid.addCell(grid.keep(shownTex(cell.source).simplified()), cell.offset, cell.span);
        if (cell.endsRow)
            grid.endRow();
    });
    if (!QStringView(text).mid(end).startsWith(closing))
        refuseAt(text, opening.capturedStart(), ReadCause::Unclosed, QString("\\begin{" + name + '}'));
    if (const auto second = findEnvironment(text, end); second.hasMatch())
        refuseAt(text, second.capturedStart(), ReadCause::SecondMatrix);
    checkSurroundings(text, opening.capturedStart(), end + closing.size());
    // Between brackets a letter is an unknown payoff, not a name.
    const bool bracketed = opening.capturedLength(1) > 0 || name.indexOf(u"matrix") > 0;
    return grid.read(!bracketed);
}

std::optional<GameReading> readWordEquation(const QString& text)
{
    constexpr qsizetype reach = 4096;
    static const QRegularExpression matrix(R"((?:[■⒨ⓢ⒱⒩]|\\[pb]?matrix)\(((?:[^()]++|\([^()]*+\))*+)\))");
    static const QRegularExpression lead(R"((?:^|[=:\n]|\p{L}\h)[\s(\[|‖├]*$)");
    static const QRegularExpression tail(R"(^[\h)\]|‖┤]*+[.,;]?\h*+(?:\R|$|\p{L}{2}))");
    static const QRegularExpression grouped(R"(^\h*\((-?[\d.,]+)\)(?=/))");
    static const QRegularExpression cell(R"(([^&@]*+)(&|@|$))");
    const auto match = text.left(reach).contains(u'&') ? matrix.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    if (const auto second = matrix.match(text, match.capturedEnd()); second.hasMatch())
        refuseAt(text, second.capturedStart(), ReadCause::SecondMatrix);
    // A factor or a power would make another matrix.
    if (const QString before = text.left(match.capturedStart()); !before.right(reach).contains(lead))
        refuseAt(text, match.capturedStart(), ReadCause::Unexpected, before.right(8));
    if (const QString after = text.mid(match.capturedEnd(), reach); !after.contains(tail))
        refuseAt(text, match.capturedEnd(), ReadCause::Unexpected, after.left(8));
    SourceGrid grid(text);
    for (const QRegularExpressionMatch& each : cell.globalMatch(match.captured(1))) {
        grid.addCell(grid.keep(each.captured(1).replace(grouped, "\\1").trimmed()),
                     match.capturedStart(1) + each.capturedStart());
        if (each.capturedView(2) != u"&")
            grid.endRow();
    }
    return grid.read();
}

} // namespace maximin
