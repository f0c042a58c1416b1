#include "core/documents/NumberReader.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/OneGame.h"
#include "core/games/table/Wording.h"
#include "core/games/text/Splitting.h"
#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

using Shape = NumberBlock::Shape;

/// Enough of a row to tell what it is.
constexpr int sampleLength = 300;

void readLines(NumberBlock& block, ContentLines lines, const ReadOptions& options)
{
    static const QRegularExpression rowEnd(R"([\]}][\s,]*|;)");
    static const QRegularExpression bracket(R"([\[{])");
    constexpr int most = Candidate::mostShown;
    block.reading = readTextGame(lines, options);
    if (block.reading) {
        const Game& game = block.problem().game();
        block.shape = game.columns() == 1 ? Shape::Column : game.rows() == 1 ? Shape::Row : Shape::Matrix;
    }
    // Only the rows that may be shown are split a second time. Blank lines and rules may stand between them.
    const ContentLines shown = lines.first(std::min<std::size_t>(lines.size(), 4 * most));
    block.isWhole = shown.size() == lines.size();
    QString text;
    for (const ContentLine& line : shown)
        text += line.text + u'\n';
    if (block.lead)
        text.replace(rowEnd, "\n").remove(bracket);
    const auto grid = gridOfText(text);
    for (const GridRow& row : grid ? std::span(grid->rows) : std::span<const GridRow>()) {
        block.isWhole &= std::max<qsizetype>(row.size(), std::ssize(grid->rows)) <= most;
        if (block.cells.size() == most)
            break;
        block.cells.emplace_back();
        for (const GridCell& cell : std::span(row.cells).first(std::min(row.size(), most)))
            block.cells.back() << cell.text.toString();
    }
}

/// Lists such as [[1, 2], [3, 4]] end where their brackets do, whatever code or prose is around them. Returns the
/// line after the last one that starts in `line`.
std::size_t addLists(const BlockCutter& cutter, std::size_t line, std::size_t end, std::vector<NumberBlock>& blocks)
{
    static const QRegularExpression opening(
        R"((?<![\w\]])(?:[\[{]\s*+(?:\d+\h+)?[\[{][\s(\[]{0,40}+[-−+]?[\d./]++[,;\h]\s*+[-−+]?[\d.]|\[\h*+[-−]?[\d./]++,?\h++[-−\d][^\[\];]*+;))");
    static const QRegularExpression lineNumber(R"(^\h*\d+(?=\h+[\[\]]))");
    static const QRegularExpression factor(R"((?:[*/@]|=\h*-)\h*(?:[\w.]+\(\h*)?$)");
    static const QRegularExpression operation(R"(^\)?(?:\.T\b|\.transpose|'|\h*[-+*/@]\h*[\w(]))");
    constexpr int mostInLine = 4;
    const Contents& contents = cutter.contents;
    const std::size_t start = line;
    qsizetype from = 0;
    for (int count = 0; count < mostInLine; ++count) {
        const QString& text = contents[line].text;
        if (!text.contains(u'[') && !text.contains(u'{'))
            break;
        const auto match =
            opening.match(text + u'\n' + (line + 1 < end ? contents[line + 1].text.left(40) : QString()), from);
        if (!match.hasMatch() || match.capturedStart() >= text.size())
            break;
        NumberBlock block{
            .firstLine = line, .shape = Shape::Matrix, .lead = text.left(match.capturedStart()).mid(from).right(100)};
        Contents lines;
        int depth = 0;
        qsizetype at = match.capturedStart();
        for (std::size_t next = line; next < std::min(end, line + limits::lines) && depth <= 3; ++next, at = 0) {
            QString& own = lines.emplace_back(ContentLine{contents[next].text, contents[next].place}).text;
            const qsizetype blank = next == line ? at : lineNumber.match(own).capturedLength();
            std::fill_n(own.begin(), blank, u' ');
            do {
                const QChar each = at < own.size() ? own[at] : QChar();
                depth += each == u'[' || each == u'{' ? 1 : each == u']' || each == u'}' ? -1 : 0;
            } while (++at < own.size() && depth > 0);
            if (depth == 0) {
                block.endLine = next + 1;
                break;
            }
        }
        if (block.endLine == 0)
            break;
        // A factor or a transposition stays, to be refused.
        if (!operation.match(lines.back().text.mid(at, 20)).hasMatch())
            lines.back().text.truncate(at);
        if (block.lead->contains(factor))
            lines.front().text.replace(0, match.capturedStart(), text.left(match.capturedStart()));
        readLines(block, lines, cutter.options);
        line = block.endLine - 1;
        from = at;
        blocks.push_back(std::move(block));
    }
    return from > 0 ? line + 1 : start;
}

/// One above the others must also start with a number, or it is their header.
bool isDamagedRow(const ContentLine& line, const ContentLine& neighbour, bool isAbove)
{
    static const QRegularExpression gap(R"([\s;|]+)");
    const QStringList words = line.text.left(sampleLength).split(gap, Qt::SkipEmptyParts);
    return std::abs(line.place.line - neighbour.place.line) == 1 && words.size() > 1 &&
           words.size() == neighbour.text.left(sampleLength).split(gap, Qt::SkipEmptyParts).size() &&
           !readsAsWords(line.text) && std::ranges::any_of(isAbove ? words.first(1) : words, [](const QString& word) {
               return hasNumberForm(word);
           });
}

bool isRule(QStringView line)
{
    static const QRegularExpression rule(R"(^[\s|:+]*(?:--|==|──)[-=─┼\s|:+]*$)");
    return rule.match(line).hasMatch();
}

bool isHeader(QStringView line)
{
    static const QRegularExpression names(R"((?<!\p{L})\p{L}_?\d+[\s;,|]+\p{L}_?\d|\S[\t;|].*\S)");
    line = line.left(sampleLength);
    return isRule(line) || line.contains(u"\\begin{") || headsIterationsOrTableau(line) ||
           (names.match(line).hasMatch() && !readsAsSentence(line) && !readsAsCaption(line));
}

/// A gap ends the run if its rows have stood closer. `numbers` counts the rows.
NumberBlock runFrom(const Contents& contents, std::size_t first, std::size_t end)
{
    NumberBlock block{.firstLine = first, .endLine = first + 1, .shape = Shape::Row, .numbers = 1};
    int spacing = std::numeric_limits<int>::max();
    int passed = 0;
    for (std::size_t line = first + 1; line < end; ++line) {
        const ContentLine& next = contents[line];
        if (!isRowOfNumbers(next.text)) {
            const bool blank = QStringView(next.text).trimmed().isEmpty();
            // "A =" may stand beside the middle of a matrix, but not of one that has its name above it.
            const bool namesNext =
                first > 0 && contents[first - 1].text.trimmed().endsWith(u'=') && next.text.contains(u'=');
            if (namesNext || (!blank && !isRule(next.text) && !withoutTallBrackets(next.text).trimmed().isEmpty())) {
                block.endLine = next.text.contains(u"\\end{") ? line + 1 : block.endLine;
                break;
            }
            passed += blank ? 0 : 1;
            continue;
        }
        const Place& last = contents[block.endLine - 1].place;
        const int gap = next.place.line - last.line - std::exchange(passed, 0);
        if (next.place.page == last.page && gap > spacing)
            break;
        spacing = next.place.page == last.page ? std::max(gap, 1) : spacing;
        block.endLine = line + 1;
        block.shape = Shape::Matrix;
        ++block.numbers;
    }
    return block;
}

void readRun(const BlockCutter& cutter, NumberBlock& block, std::size_t firstRow)
{
    // Only the line right above the numbers can hold the names.
    if (!block.isIterationsOrTableau && firstRow - block.firstLine > 1 &&
        !cutter.contents[firstRow - 1].text.contains(u"--"))
        block.firstLine = firstRow - 1;
    Contents lines(cutter.contents.begin() + block.firstLine, cutter.contents.begin() + block.endLine);
    // One "A =" names the matrix; in several rows, "X1 = 10" names a strategy.
    const bool namesHaveValues =
        std::ranges::count_if(lines, [](const ContentLine& line) { return line.text.contains(u'='); }) > 1;
    for (ContentLine& line : lines)
        line.text = isRule(line.text) ? QString() : namesHaveValues ? line.text : withoutTallBrackets(line.text);
    readLines(block, lines, cutter.options);
}

} // namespace

void BlockCutter::cutText(std::size_t first, std::size_t end, std::vector<NumberBlock>& blocks) const
{
    for (std::size_t line = first, free = first; line < end; ++line) {
        watch.check();
        if (const std::size_t after = addLists(*this, line, end, blocks); after > line) {
            line = (free = after) - 1;
            continue;
        }
        if (!isRowOfNumbers(contents[line].text))
            continue;
        NumberBlock& block = blocks.emplace_back(runFrom(contents, line, end));
        // A damaged row at either end must not be cut off.
        if (line > free && isDamagedRow(contents[line - 1], contents[line], true))
            block.firstLine = --line;
        if (block.endLine < end && isDamagedRow(contents[block.endLine], contents[block.endLine - 1], false))
            ++block.endLine;
        while (block.firstLine > free && line - block.firstLine < 3 && isHeader(contents[block.firstLine - 1].text))
            block.isIterationsOrTableau |= headsIterationsOrTableau(contents[--block.firstLine].text);
        if (block.numbers > limits::lines)
            block.reading = failure(ReadError{ReadCause::TooManyStrategies, contents[line].place});
        else
            readRun(*this, block, line);
        line = (free = block.endLine) - 1;
    }
}

bool isRowOfNumbers(QStringView line)
{
    static const QRegularExpression matrixAfterSign(
        R"(^[^=]*=(?:\s*[\w.]*\(?[\[{]|\s*[\x{239b}-\x{f8fe}‖]|[^=()\d]*\))|^\s*\p{Lu}\w?\s*=[^=();]*$)");
    static const QRegularExpression bracket(R"([\[{]\s*[\[{]|\[[^\]]*;)");
    static const QRegularExpression contentsEntry(R"(^\d[\d.]* [^\t]*\p{L}{4}[^\t]*(?:\t|\.\.\. ?)\d+$)");
    constexpr int longestName = 4;
    static const QRegularExpression nameWithValue(R"(^\p{L}\w{0,2} ?= ?[^\t=]{1,12}(?=\t[^=]*$))");
    line = line.left(sampleLength).trimmed();
    line = line.contains(u'=') ? line.mid(nameWithValue.match(line).capturedLength()) : line;
    if (((line.contains(u"matrix}") && line.contains(u"\\begin{")) || line.contains(u"■(")) && line.contains(u'&'))
        return true;
    // Most lines of a document are prose, and need not be cut into words.
    static const QRegularExpression twoNumbers(R"(\p{N}\P{N}++\p{N})");
    if (!twoNumbers.match(line).hasMatch() || (line.front() == u'#' && !line.mid(1, 1).toInt()) ||
        (line.contains(u'=') && !matrixAfterSign.match(line).hasMatch()))
        return false;

    int numbers = 0;
    int before = 0;
    int after = 0;
    const auto parts = [](char16_t each) {
        return QChar::isSpace(each) ||
               std::u16string_view(u";,|&\\()[]{}\"‖").find(each) != std::u16string_view::npos ||
               (each >= 0x239b && each <= 0x23ad) || QChar::category(each) == QChar::Other_PrivateUse;
    };
    const bool hasDecimalCommas = !line.contains(u'[') &&
                                  line.count(u',') <= line.count(u' ') + line.count(u'\t') + line.count(u';') + 1 &&
                                  !hasNumberForm(line);
    const char16_t* const end = line.utf16() + line.size();
    for (const char16_t* start = line.utf16(); start < end && numbers < 2 * longestName + after;) {
        const char16_t* stop = std::find_if(start, end, parts);
        if (stop > start && stop < end && *stop == u',' && hasDecimalCommas) {
            if (const char16_t* further = std::find_if(stop + 1, end, parts);
                hasNumberForm(QStringView(start, further)))
                stop = further;
        }
        if (stop > start)
            ++(hasNumberForm(QStringView(start, stop)) ? numbers : numbers == 0 ? before : after);
        start = stop + 1;
    }
    if (after > 0 && contentsEntry.match(line).hasMatch())
        return false;
    if (numbers >= 4 && bracket.match(line).hasMatch())
        return true;
    return numbers >= 2 && before <= longestName && after < numbers &&
           !(after > 0 && numbers == 2 && readsAsCaption(line));
}

} // namespace maximin
