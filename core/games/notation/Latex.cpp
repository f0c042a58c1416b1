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
        grid.addCell(shownTex(cell.source).simplified(), cell.offset, cell.span);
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
    return bracketed ? grid.readAsMatrix() : std::move(grid).readAsTable({.sizeLine = false});
}

} // namespace maximin
