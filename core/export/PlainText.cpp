#include "core/export/Formats.h"
#include "core/export/TextTable.h"
#include "core/export/paper/Captions.h"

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
    const auto side = [&](int k, QStringView round, qsizetype row) {
        return matrix.bracket(k) == round.left(1) ? QString(bracketAt(round, row, lines.size())) : matrix.bracket(k);
    };
    for (qsizetype row = 0; row < lines.size(); ++row)
        lines[row] = side(0, u"(⎛⎜⎜⎝", row) + lines[row] + side(1, u")⎞⎟⎟⎠", row);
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

QString equationText(const Formula& formula, const Label& label)
{
    constexpr qsizetype numberColumn = 72;
    QStringList lines = equationLines(formula);
    if (!label.number.isEmpty()) {
        const qsizetype column = std::max(numberColumn, widthOf(lines) + 2);
        QString& middle = lines[lines.size() / 2];
        middle = middle.leftJustified(column) + equationNumber(label).plain();
    }
    return "    " + lines.join("\n    ") + u'\n';
}

/// The title and the contents, and for a formal report its title page.
QString frontMatter(const Report& report, const std::vector<ContentsEntry>& contents)
{
    const auto linesOf = [](const std::vector<Text>& texts) {
        QString lines;
        for (const Text& text : texts)
            lines += wrapped(text);
        return lines;
    };
    const TitlePage page = report.isFormal ? report.titlePage.value_or(TitlePage()) : TitlePage();
    QString list = contents.empty() ? QString() : underlined(contentsTitle(report.voice), u'─');
    for (const ContentsEntry& entry : contents)
        list += QString(2 * (entry.level - 1), u' ') + entry.text.plain() + u'\n';
    QStringList parts{linesOf(page.top), report.title.isEmpty() ? QString() : underlined(report.title, u'═'),
                      linesOf(linesUnderTitle(page)), list};
    parts.removeAll(QString());
    return parts.join(u'\n');
}

/// The figures go first, so that no sentence refers to one. A picture leaves its caption.
Manuscript manuscriptWithoutFigures(Report report)
{
    for (Block& block : report.blocks) {
        if (const auto* figure = std::get_if<Figure>(&block);
            figure && !figure->picture.isEmpty() && !figure->caption.isEmpty())
            block = Paragraph{sentence(u"[%1]", figure->caption)};
    }
    std::erase_if(report.blocks, [](const Block& block) { return std::holds_alternative<Figure>(block); });
    return manuscriptOf(report);
}

} // namespace

void writeText(const Report& report, QIODevice& device, const Watch& watch)
{
    QTextStream out(&device);
    const Overloaded write{
        [&](const Heading& block, const Label& label) {
            out << underlined(numberedHeading(block, label), block.level == 1 ? u'─' : u'·');
        },
        [&](const Appendix& appendix, const Label& label) {
            out << underlined(appendixName(report.voice, label), u'─') << wrapped(appendix.title);
        },
        [&](const Paragraph& block, const Label&) {
            out << (block.isListing ? block.text.plain() + u'\n' : wrapped(block.text));
        },
        [&](const Equation& block, const Label& label) { out << equationText(block.formula, label); },
        [&](const Table& table, const Label& label) {
            out << wrapped(report.isFormal ? tableCaption(report.voice, label, table.caption) : table.caption);
            const Text key = writeTextTable(table, report.voice, out, watch);
            if (const QString below = wrapped(table.note) + wrapped(key); !below.isEmpty())
                out << '\n' << below;
        },
        [](const Figure&, const Label&) {}};
    const Manuscript manuscript = manuscriptWithoutFigures(report);
    const QString front = frontMatter(report, manuscript.contents);
    out << front;
    bool isFirst = front.isEmpty();
    bool followsEquation = false;
    for (const Piece& piece : manuscript.pieces) {
        const auto* equation = std::get_if<Equation>(&piece.content);
        const bool isOneLine = equation && equationLines(equation->formula).size() == 1;
        if (!isFirst && !(isOneLine && followsEquation))
            out << '\n';
        std::visit([&](const auto& content) { write(content, piece.label); }, piece.content);
        isFirst = false;
        followsEquation = isOneLine;
    }
}

} // namespace maximin
