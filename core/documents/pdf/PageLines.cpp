#include "core/documents/pdf/PageLines.h"

#include "core/documents/archive/Script.h"
#include "core/documents/pdf/PageMatrices.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace maximin {

namespace {

// In heights of a line's letters.
constexpr double sameLine = 0.25;
constexpr double narrowestSpace = 0.12;
constexpr double widestSpace = 0.42;
constexpr double emptyLine = 2.6;
constexpr double largestScript = 0.87;

struct Line {
    std::vector<PageWord> words;
    double middle = 0;
    double height = 0;
};

double leftOf(const PageWord& word)
{
    return word.box.left();
}

bool isCount(const PageWord& word)
{
    return std::ranges::all_of(word.text, [](QChar each) { return each.isDigit(); });
}

std::vector<Line> levelsOf(std::vector<PageWord> words)
{
    std::ranges::stable_sort(words, {}, [](const PageWord& word) { return word.box.center().y(); });
    std::vector<Line> lines;
    for (PageWord& word : words) {
        const double middle = word.box.center().y();
        const double height = word.box.height();
        if (lines.empty() || middle - lines.back().middle > sameLine * std::min(height, lines.back().height))
            lines.push_back({{}, middle, height});
        else if (height * largestScript > lines.back().height && word.text.front().isLetterOrNumber())
            lines.back() = {std::move(lines.back().words), middle, height};
        lines.back().words.push_back(std::move(word));
    }
    return lines;
}

/// A level of small letters belongs to the nearer of the larger lines that it overlaps.
void joinScripts(std::vector<Line>& lines)
{
    for (std::size_t k = 0; k < lines.size(); ++k) {
        Line& small = lines[k];
        Line* host = nullptr;
        const auto distance = [&](const Line& line) { return std::abs(line.middle - small.middle); };
        for (std::size_t other = k < 2 ? 0 : k - 2; other < std::min(k + 3, lines.size()); ++other) {
            Line& line = lines[other];
            if (!line.words.empty() && small.height < largestScript * line.height &&
                distance(line) < 0.5 * line.height && (!host || distance(line) < distance(*host)))
                host = &line;
        }
        if (host) {
            host->words.insert(host->words.end(), small.words.begin(), small.words.end());
            small.words.clear();
        }
    }
    std::erase_if(lines, [](const Line& line) { return line.words.empty(); });
}

/// Whether a word of the line starts between the two places.
bool startsBetween(const Line& line, double left, double right)
{
    const auto word = std::ranges::lower_bound(line.words, left, {}, leftOf);
    return word != line.words.end() && word->box.left() < right;
}

/// The bar of a fraction is no text. What tells it from a column of a matrix is that signs on the line between
/// stand right beside it, and part it from its neighbours.
void joinFractions(Line& above, Line& line, Line& below)
{
    if (line.middle - above.middle > 0.9 * line.height || below.middle - line.middle > 0.9 * line.height)
        return;
    std::vector<PageWord> fractions;
    for (std::size_t k = 0; k < above.words.size(); ++k) {
        PageWord& top = above.words[k];
        const auto bottom = std::ranges::lower_bound(below.words, top.box.center().x(), {},
                                                     [](const PageWord& word) { return word.box.right(); });
        if (bottom == below.words.end() || bottom->text.isEmpty() || !isCount(top) || !isCount(*bottom) ||
            std::abs(top.box.center().x() - bottom->box.center().x()) > narrowestSpace * line.height)
            continue;
        const QRectF box = top.box | bottom->box;
        const bool alone =
            (k == 0 || startsBetween(line, above.words[k - 1].box.right() - 1, box.left())) &&
            (k + 1 == above.words.size() || startsBetween(line, box.right() - 1, leftOf(above.words[k + 1])));
        if (alone && !startsBetween(line, box.left(), box.right() - 1))
            fractions.push_back({std::exchange(top.text, {}) + u'/' + std::exchange(bottom->text, {}),
                                 {box.left(), line.middle - line.height / 2, box.width(), line.height}});
    }
    line.words.insert(line.words.end(), fractions.begin(), fractions.end());
    std::ranges::stable_sort(line.words, {}, leftOf);
    for (Line* each : {&above, &below})
        std::erase_if(each->words, [](const PageWord& word) { return word.text.isEmpty(); });
}

ContentLine written(const Line& line)
{
    ContentLine result;
    Script last = Script::None;
    for (const PageWord& word : line.words) {
        const double gap = result.extents.empty() ? 0 : (word.box.left() - result.extents.back().right) / line.height;
        const bool small =
            word.box.height() < largestScript * line.height && gap < widestSpace && !result.extents.empty();
        if (result.extents.empty() || gap > widestSpace) {
            result.text += result.extents.empty() ? "" : "\t";
            result.extents.push_back({static_cast<float>(word.box.left()), static_cast<float>(word.box.right())});
        } else if (gap > (small ? 1.5 : 1) * narrowestSpace) {
            result.text += u' ';
        }
        const bool raised = word.box.center().y() < line.middle - 0.05 * line.height;
        const bool lowered = word.box.center().y() > line.middle + 0.1 * line.height;
        appendRun(result.text, word.text,
                  small && raised    ? Script::Super
                  : small && lowered ? Script::Sub
                                     : Script::None,
                  last);
        result.extents.back().right = std::max(result.extents.back().right, static_cast<float>(word.box.right()));
    }
    return result;
}

std::vector<Line> linesOf(std::vector<PageWord> words)
{
    std::vector<Line> lines = levelsOf(std::move(words));
    joinScripts(lines);
    for (Line& line : lines)
        std::ranges::stable_sort(line.words, {}, leftOf);
    for (std::size_t k = 1; k + 1 < lines.size(); ++k)
        joinFractions(lines[k - 1], lines[k], lines[k + 1]);
    std::erase_if(lines, [](const Line& line) { return line.words.empty(); });
    return lines;
}

template <typename Test>
std::vector<PageWord> takeIf(std::vector<PageWord>& words, Test test)
{
    const auto rest = std::stable_partition(words.begin(), words.end(),
                                            [&](const PageWord& word) { return !test(word.box.center()); });
    std::vector<PageWord> taken(rest, words.end());
    words.erase(rest, words.end());
    return taken;
}

/// A bracket whose box is of the usual height falls on the middle row of its matrix, or between two rows.
void dropShortBrackets(Contents& lines)
{
    static const QRegularExpression row(R"(^[-−–]?\d[\d.,/]*+(?:\h++[-−–]?\d[\d.,/]*+)++$)");
    static const QRegularExpression middle(R"(^(?:\p{Lu}\w?\h*=\h*)?[(\[]\h*+([-−–\d.,/\h]*?)\h*[)\]]\h*[.,;]?$)");
    const auto isRow = [&](std::size_t k) { return lines[k].table == 0 && row.match(lines[k].text).hasMatch(); };
    for (std::size_t k = 1; k + 1 < lines.size(); ++k) {
        const QRegularExpressionMatch match = middle.match(lines[k].text);
        if (match.hasMatch() && isRow(k - 1) && isRow(k + 1)) {
            lines[k].text = match.captured(1);
            lines[k].extents.clear();
        }
    }
    // The rows keep even steps, since a wider one would end the matrix.
    int dropped = 0;
    for (ContentLine& line : lines) {
        dropped += line.text.isEmpty() ? 1 : 0;
        line.place.line -= dropped;
    }
    std::erase_if(lines, [](const ContentLine& line) { return line.text.isEmpty(); });
}

/// Writes a page from the top down.
class PageWriter {
public:
    explicit PageWriter(int page) : page_(page) {}

    void addText(std::vector<PageWord> words, bool endsPage)
    {
        const std::vector<Line> lines = linesOf(std::move(words));
        const Line* previous = nullptr;
        for (const Line& line : lines) {
            const bool atEdge = (&line == &lines.front() && contents_.empty()) || (&line == &lines.back() && endsPage);
            if (atEdge && line.words.size() == 1 && isCount(line.words.front()))
                continue;
            number_ += previous && line.middle - previous->middle > emptyLine * line.height ? 1 : 0;
            previous = &line;
            add(written(line));
        }
    }

    /// Matrices that stand side by side, with the words among them. Each takes its own cell of the line above.
    void addBand(std::span<PageMatrix> matrices, std::vector<PageWord> words)
    {
        static const QRegularExpression factor(R"(=\s*([-−]|[-−]?[\d/.,]*\d\s*[·⋅×*]?)$)");
        std::ranges::sort(matrices, {}, [](const PageMatrix& matrix) { return matrix.box.left(); });
        QStringList headings;
        if (matrices.size() > 1 && !contents_.empty() && contents_.back().table == 0 &&
            contents_.back().extents.size() == matrices.size()) {
            headings = contents_.back().text.split(u'\t');
            contents_.pop_back();
        }
        for (PageMatrix& matrix : matrices) {
            if (!headings.isEmpty())
                add({headings.takeFirst()});
            const QString lead = addBeside(takeIf(words, [&](QPointF at) { return at.x() < matrix.box.left(); }));
            const QString scale = factor.match(lead).captured(1);
            ++tables_;
            for (const Line& line : linesOf(std::move(matrix.cells))) {
                ContentLine row = written(line);
                // A factor makes another matrix, so the cells must not read as payoffs.
                if (!scale.isEmpty())
                    row.text = scale + u'(' + row.text.replace(u'\t', ")\t" + scale + u'(') + u')';
                row.table = page_ * mostTables + tables_;
                add(std::move(row));
            }
        }
        addBeside(std::move(words));
    }

    Contents finish() &&
    {
        dropShortBrackets(contents_);
        return std::move(contents_);
    }

private:
    static constexpr int mostTables = 1000;

    void add(ContentLine line)
    {
        line.place = {.line = ++number_, .column = 1, .page = page_};
        contents_.push_back(std::move(line));
    }

    /// Returns the last line.
    QString addBeside(std::vector<PageWord> words)
    {
        static const QRegularExpression stop(R"(^[.,;]\s*)");
        QString text;
        for (const Line& line : linesOf(std::move(words))) {
            text = written(line).text.remove(stop).simplified();
            if (!text.isEmpty())
                add({text});
        }
        return text;
    }

    int page_;
    int number_ = 0;
    int tables_ = 0;
    Contents contents_;
};

} // namespace

Contents linesOfPage(std::vector<PageWord> words, int page)
{
    std::erase_if(words, [](const PageWord& word) {
        return word.text.isEmpty() || !(word.box.height() > 0) || !std::isfinite(word.box.right() + word.box.bottom());
    });
    std::vector<PageMatrix> matrices = takeMatrices(words);
    PageWriter writer(page);
    for (auto first = matrices.begin(); first != matrices.end();) {
        QRectF band = first->box;
        auto end = first + 1;
        for (; end != matrices.end() && end->box.center().y() < band.bottom() + end->box.height() / 4; ++end)
            band |= end->box;
        writer.addText(takeIf(words, [&](QPointF at) { return at.y() < band.top(); }), false);
        writer.addBand({first, end}, takeIf(words, [&](QPointF at) { return at.y() < band.bottom(); }));
        first = end;
    }
    writer.addText(std::move(words), true);
    return std::move(writer).finish();
}

} // namespace maximin
