#include "core/documents/NumberReader.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/TextGame.h"
#include "core/games/table/Wording.h"
#include "core/games/text/Splitting.h"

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
            if (!isRowOfNumbers(contents_[line].text))
                continue;
            NumberBlock block = runFrom(line, end);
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
    static bool isHeader(QStringView line)
    {
        static const QRegularExpression rule(R"(^[\s|:+]*--[-\s|:+]*$|\\begin\{)");
        static const QRegularExpression names(R"((?<!\p{L})\p{L}_?\d+[\s;,|]+\p{L}_?\d|\S[\t;|].*\S)");
        line = line.left(sampleLength);
        return rule.match(line).hasMatch() || headsIterationsOrTableau(line) ||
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
                if (namesNext || (!blank && !withoutTallBrackets(next.text).trimmed().isEmpty())) {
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
        for (ContentLine& line : lines)
            line.text = withoutTallBrackets(line.text);
        block.reading = readTextGame(lines, options_);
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
    line = line.left(sampleLength).trimmed();
    if (line.contains(u"matrix}") && line.contains(u"\\begin{") && line.contains(u'&'))
        return true;
    if (line.isEmpty() || (line.front() == u'#' && !line.mid(1, 1).toInt()) ||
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
