#include "core/export/Formats.h"
#include "core/export/TextTable.h"

#include <QTextStream>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

using Kind = Formula::Kind;

constexpr qsizetype lineWidth = 100;

/// A formula is kept on one line unless it is longer than a line.
QString wrapped(const Text& text)
{
    constexpr QChar tie = u'\u00a0';
    QString whole;
    for (const Span& span : text.spans) {
        QString piece = span.isFormula() ? Text(span.formula).plain() : span.words;
        whole += span.isFormula() && piece.size() < lineWidth ? piece.replace(u' ', tie) : piece;
    }
    QString lines;
    qsizetype used = 0;
    for (const QString& word : whole.split(u' ', Qt::SkipEmptyParts)) {
        if (used > 0) {
            const bool fits = used + 1 + word.size() <= lineWidth;
            lines += fits ? u' ' : u'\n';
            used = fits ? used + 1 : 0;
        }
        lines += word;
        used += word.size();
    }
    return lines.isEmpty() ? lines : lines.replace(tie, u' ') + u'\n';
}

qsizetype widthOf(const QStringList& lines)
{
    qsizetype width = 0;
    for (const QString& line : lines)
        width = std::max(width, line.size());
    return width;
}

/// `pieces` holds the bracket for a single line, and then its top, side, middle and bottom.
QChar bracketAt(QStringView pieces, qsizetype line, qsizetype count)
{
    if (count == 1)
        return pieces[0];
    if (line == 0)
        return pieces[1];
    return line == count - 1 ? pieces[4] : pieces[line == count / 2 ? 3 : 2];
}

QStringList systemLines(const Formula& system)
{
    QStringList lines;
    for (const Formula& part : system.parts)
        lines << QString(bracketAt(u"{⎧⎪⎨⎩", lines.size(), std::ssize(system.parts))) + u' ' + Text(part).plain();
    return lines;
}

QStringList matrixLines(const Formula& matrix)
{
    std::vector<QStringList> columns(matrix.columns);
    for (std::size_t k = 0; k < matrix.parts.size(); ++k)
        columns[k % matrix.columns] << Text(matrix.parts[k]).plain();
    QStringList lines(columns.front().size());
    for (const QStringList& column : columns) {
        const qsizetype width = widthOf(column);
        for (qsizetype row = 0; row < lines.size(); ++row)
            lines[row] += u' ' + column[row].rightJustified(width) + u' ';
    }
    for (qsizetype row = 0; row < lines.size(); ++row)
        lines[row] = bracketAt(u"(⎛⎜⎜⎝", row, lines.size()) + lines[row] + bracketAt(u")⎞⎟⎟⎠", row, lines.size());
    return lines;
}

/// Systems and matrices take several lines, and whatever stands beside them takes the middle one.
QStringList equationLines(const Formula& formula)
{
    std::vector<QStringList> boxes;
    std::vector<Formula> pending;
    const auto flush = [&] { boxes.push_back({Text(Formula::row(std::exchange(pending, {}))).plain()}); };
    qsizetype height = 1;
    for (const Formula& part : formula.kind == Kind::Row ? formula.parts : std::vector{formula}) {
        if (part.kind == Kind::System || part.kind == Kind::Matrix) {
            flush();
            boxes.push_back(part.kind == Kind::System ? systemLines(part) : matrixLines(part));
            height = std::max(height, boxes.back().size());
        } else {
            pending.push_back(part);
        }
    }
    flush();
    QStringList lines(height);
    qsizetype left = 0;
    for (const QStringList& box : boxes) {
        for (qsizetype k = 0; k < box.size(); ++k) {
            QString& line = lines[(height - box.size()) / 2 + k];
            line = box[k].isEmpty() ? line : line.leftJustified(left) + box[k];
        }
        left += widthOf(box);
    }
    return lines;
}

QString underlined(const Text& heading, QChar rule)
{
    const QString words = heading.plain();
    return words + u'\n' + QString(std::min(words.size(), lineWidth), rule) + u'\n';
}

} // namespace

void writeText(const Report& report, QIODevice& device, const Watch& watch)
{
    QTextStream out(&device);
    const Overloaded write{
        [&](const Heading& block) { out << underlined(block.text, block.level == 1 ? u'─' : u'·'); },
        [&](const Paragraph& block) { out << wrapped(block.text); },
        [&](const Equation& block) { out << "    " << equationLines(block.formula).join("\n    ") << '\n'; },
        [&](const Table& table) {
            out << wrapped(table.caption);
            const Text key = writeTextTable(table, report.voice, out, watch);
            if (const QString below = wrapped(table.note) + wrapped(key); !below.isEmpty())
                out << '\n' << below;
        },
        [](const Figure&) {}};
    if (!report.title.isEmpty())
        out << underlined(report.title, u'═');
    bool isFirst = report.title.isEmpty();
    bool followsEquation = false;
    for (const Block& block : report.blocks) {
        if (std::holds_alternative<Figure>(block))
            continue;
        const auto* equation = std::get_if<Equation>(&block);
        const bool isOneLine = equation && equationLines(equation->formula).size() == 1;
        if (!isFirst && !(isOneLine && followsEquation))
            out << '\n';
        std::visit(write, block);
        isFirst = false;
        followsEquation = isOneLine;
    }
}

} // namespace maximin
