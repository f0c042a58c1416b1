#include "core/documents/NumberReader.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/TextGame.h"
#include "core/games/table/Wording.h"
#include "core/games/text/Splitting.h"
#include "core/games/text/TextGrid.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

using Shape = NumberBlock::Shape;

/// Enough of a row to tell what it is.
constexpr int sampleLength = 300;

/// Finds runs of numeric lines among paragraphs.
class TextCutter {
public:
    TextCutter(const Contents& contents, const ReadOptions& options) : contents_(contents), options_(options) {}

    void addBlocks(std::size_t first, std::size_t end, std::vector<NumberBlock>& blocks, const Watch& watch) const
    {
        for (std::size_t line = first, free = first; line < end; ++line) {
            watch.check();
            if (const std::size_t after = addLists(line, end, blocks); after > line) {
                line = (free = after) - 1;
                continue;
            }
            if (!isRowOfNumbers(contents_[line].text))
                continue;
            NumberBlock block = runFrom(line, end);
            // A damaged row at either end must not be cut off.
            if (line > free && isDamagedRow(line - 1, line) && hasNumberForm(wordsOf(line - 1).front()))
                block.firstLine = --line;
            if (block.endLine < end && isDamagedRow(block.endLine, block.endLine - 1))
                ++block.endLine;
            while (block.firstLine > free && line - block.firstLine < 3 &&
                   isHeader(contents_[block.firstLine - 1].text))
                block.isIterationsOrTableau |= headsIterationsOrTableau(contents_[--block.firstLine].text);
            if (block.numbers > limits::lines)
                block.reading = failure(ReadError{ReadCause::TooManyStrategies, contents_[line].place});
            else
                read(block, line);
            line = (free = block.endLine) - 1;
            blocks.push_back(std::move(block));
        }
    }

private:
    /// Lists such as [[1, 2], [3, 4]] end where their brackets do, whatever code or prose is around them. Returns the
    /// line after the last one that starts in `line`.
    std::size_t addLists(std::size_t line, std::size_t end, std::vector<NumberBlock>& blocks) const
    {
        static const QRegularExpression opening(
            R"((?<![\w\]])(?:[\[{]\s*+(?:\d+\h+)?[\[{][\s(\[]{0,40}+[-−+]?[\d./]++[,;\h]\s*+[-−+]?[\d.]|\[\h*+[-−]?[\d./]++,?\h++[-−\d][^\[\];]*+;))");
        static const QRegularExpression lineNumber(R"(^\h*\d+(?=\h+[\[\]]))");
        static const QRegularExpression factor(R"((?:[*/@]|=\h*-)\h*(?:[\w.]+\(\h*)?$)");
        static const QRegularExpression operation(R"(^\)?(?:\.T\b|\.transpose|'|\h*[-+*/@]\h*[\w(]))");
        constexpr int mostInLine = 4;
        const std::size_t start = line;
        qsizetype from = 0;
        for (int count = 0; count < mostInLine; ++count) {
            const QString& text = contents_[line].text;
            if (!text.contains(u'[') && !text.contains(u'{'))
                break;
            const auto match =
                opening.match(text + u'\n' + (line + 1 < end ? contents_[line + 1].text.left(40) : QString()), from);
            if (!match.hasMatch() || match.capturedStart() >= text.size())
                break;
            NumberBlock block{.firstLine = line, .lead = text.left(match.capturedStart()).mid(from).right(100)};
            Contents lines;
            int depth = 0;
            qsizetype at = match.capturedStart();
            for (std::size_t next = line; next < std::min(end, line + limits::lines) && depth <= 3; ++next, at = 0) {
                QString& own = lines.emplace_back(ContentLine{contents_[next].text, contents_[next].place}).text;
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
            read(block, lines);
            line = block.endLine - 1;
            from = at;
            blocks.push_back(std::move(block));
        }
        return from > 0 ? line + 1 : start;
    }

    [[nodiscard]] QStringList wordsOf(std::size_t line) const
    {
        static const QRegularExpression gap(R"([\s;|]+)");
        return contents_[line].text.left(sampleLength).split(gap, Qt::SkipEmptyParts);
    }

    [[nodiscard]] bool isDamagedRow(std::size_t line, std::size_t neighbour) const
    {
        const QStringList words = wordsOf(line);
        return std::abs(contents_[line].place.line - contents_[neighbour].place.line) == 1 && words.size() > 1 &&
               words.size() == wordsOf(neighbour).size() && !readsAsWords(contents_[line].text) &&
               std::ranges::any_of(words, [](const QString& word) { return hasNumberForm(word); });
    }

    static bool isRule(QStringView line)
    {
        static const QRegularExpression rule(R"(^[\s|:+]*(?:--|==|──)[-=─┼\s|:+]*$)");
        return rule.match(line).hasMatch();
    }

    static bool isHeader(QStringView line)
    {
        static const QRegularExpression names(R"((?<!\p{L})\p{L}_?\d+[\s;,|]+\p{L}_?\d|\S[\t;|].*\S)");
        line = line.left(sampleLength);
        return isRule(line) || line.contains(u"\\begin{") || headsIterationsOrTableau(line) ||
               (names.match(line).hasMatch() && !readsAsSentence(line) && !readsAsCaption(line));
    }

    /// A gap ends the run if its rows have stood closer. `numbers` counts the rows.
    [[nodiscard]] NumberBlock runFrom(std::size_t first, std::size_t end) const
    {
        NumberBlock block{.firstLine = first, .endLine = first + 1, .shape = Shape::Row, .numbers = 1};
        int spacing = std::numeric_limits<int>::max();
        int passed = 0;
        for (std::size_t line = first + 1; line < end; ++line) {
            const ContentLine& next = contents_[line];
            if (!isRowOfNumbers(next.text)) {
                const bool blank = QStringView(next.text).trimmed().isEmpty();
                // "A =" may stand beside the middle of a matrix, but not of one that has its name above it.
                const bool namesNext =
                    first > 0 && contents_[first - 1].text.trimmed().endsWith(u'=') && next.text.contains(u'=');
                if (namesNext ||
                    (!blank && !isRule(next.text) && !withoutTallBrackets(next.text).trimmed().isEmpty())) {
                    block.endLine = next.text.contains(u"\\end{") ? line + 1 : block.endLine;
                    break;
                }
                passed += blank ? 0 : 1;
                continue;
            }
            const Place& last = contents_[block.endLine - 1].place;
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

    /// Only the line right above the numbers can hold the names.
    void read(NumberBlock& block, std::size_t firstRow) const
    {
        if (!block.isIterationsOrTableau && firstRow - block.firstLine > 1 &&
            !contents_[firstRow - 1].text.contains(u"--"))
            block.firstLine = firstRow - 1;
        Contents lines(contents_.begin() + block.firstLine, contents_.begin() + block.endLine);
        // One "A =" names the matrix; in several rows, "X1 = 10" names a strategy.
        const bool namesHaveValues =
            std::ranges::count_if(lines, [](const ContentLine& line) { return line.text.contains(u'='); }) > 1;
        for (ContentLine& line : lines)
            line.text = isRule(line.text) ? QString() : namesHaveValues ? line.text : withoutTallBrackets(line.text);
        read(block, lines);
    }

    void read(NumberBlock& block, ContentLines lines) const
    {
        static const QRegularExpression rowEnd(R"([\]}][\s,]*|;)");
        static const QRegularExpression bracket(R"([\[{])");
        block.reading = readTextGame(lines, options_);
        QString text;
        for (const ContentLine& line : lines)
            text += line.text + u'\n';
        if (block.lead)
            text.replace(rowEnd, "\n").remove(bracket);
        const auto grid = gridOfText(text);
        for (const GridRow& row : grid ? std::span(grid->rows) : std::span<const GridRow>()) {
            block.isWhole &= std::max<qsizetype>(row.size(), std::ssize(grid->rows)) <= Candidate::mostShown;
            if (block.cells.size() == Candidate::mostShown)
                break;
            block.cells.emplace_back();
            for (const GridCell& cell : std::span(row.cells).first(std::min(row.size(), Candidate::mostShown)))
                block.cells.back() << cell.text.toString();
        }
        block.shape = block.lead ? Shape::Matrix : block.shape;
        if (block.reading) {
            const Game& game = block.reading->project.task().problem.game();
            block.shape = game.columns() == 1 ? Shape::Column : game.rows() == 1 ? Shape::Row : Shape::Matrix;
        }
    }

    const Contents& contents_;
    const ReadOptions& options_;
};

} // namespace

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

void addTextBlocks(const Contents& contents, std::size_t first, std::size_t end, const ReadOptions& options,
                   const Watch& watch, std::vector<NumberBlock>& blocks)
{
    TextCutter(contents, options).addBlocks(first, end, blocks, watch);
}

} // namespace maximin
