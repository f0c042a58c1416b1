#include "core/documents/pdf/Page.h"

#include "core/documents/archive/Script.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace maximin {

namespace {

// In sizes of a line's font.
constexpr double sameLine = 0.25;
constexpr double narrowestSpace = 0.12;
constexpr double widestSpace = 0.46;
constexpr double emptyLine = 2.8;
constexpr double largestScript = 0.87;

struct Line {
    std::vector<PageWord> words;
    double middle = 0;
    double height = 0;
};

std::vector<Line> levelsOf(std::vector<PageWord> words)
{
    std::vector<Line> lines;
    for (PageWord& word : words) {
        const double middle = word.middle();
        const double height = word.size();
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

/// The numbers count on, and differ from a first column of output by their font, a point or an empty line.
void dropLineNumbers(std::vector<Line>& lines)
{
    static const QRegularExpression form(R"(^\d+[.:]?$)");
    std::vector<std::pair<Line*, int>> numbered;
    int bare = 0;
    for (Line& line : lines) {
        const QString& first = line.words.front().text;
        if (std::ranges::all_of(std::span(line.words).subspan(1), &PageWord::isCode) && first.contains(form)) {
            numbered.emplace_back(&line, first.chopped(first.back().isDigit() ? 0 : 1).toInt());
            bare += line.words.size() == 1 ? 1 : 0;
        }
    }
    if (bare == std::ssize(numbered))
        return;
    for (std::size_t k = 0; k < numbered.size(); ++k) {
        const auto [line, number] = numbered[k];
        const PageWord& first = line->words.front();
        if (((k > 0 && numbered[k - 1].second == number - 1) ||
             (k + 1 < numbered.size() && numbered[k + 1].second - 1 == number)) &&
            (!first.isCode() || !isDigits(first.text) || first.size() < largestScript * line->height || bare > 1))
            line->words.erase(line->words.begin());
    }
    std::erase_if(lines, [](const Line& line) { return line.words.empty(); });
}

ContentLine written(const Line& line)
{
    static const QRegularExpression punctuation(R"([\[\]|=#])");
    static const QRegularExpression leadingMinus(R"((?:^|[=(,;\t] ?)−$)");
    static const QRegularExpression list(R"(= (−?\d[\d/]*+(?: ?[,;] −?\d[\d/]*+)++))");
    bool drawnBracket = false; // It is no text, and leaves a gap after "="
    ContentLine result;
    if (std::ranges::all_of(line.words, &PageWord::isCode))
        result.kind = ContentKind::Listing;
    Script last = Script::None;
    for (const PageWord& word : line.words) {
        const double gap = result.extents.empty() ? 0 : (word.box.left() - result.extents.back().right) / line.height;
        const bool small = word.size() < largestScript * line.height && gap < widestSpace && !result.extents.empty();
        const bool fraction = word.text.contains(u'/') && word.text.front().isDigit() && !result.text.isEmpty();
        drawnBracket = drawnBracket || (gap > widestSpace && result.text.endsWith(u'='));
        result.box |= word.box;
        if (result.extents.empty() || gap > (result.text.endsWith(u'=') ? 3 : 1) * widestSpace) {
            result.text += result.extents.empty() ? "" : "\t";
            result.extents.push_back({static_cast<float>(word.box.left()), static_cast<float>(word.box.right())});
        } else if ((fraction && result.text.back().isDigit()) ||
                   (gap > (small ? 1.5 : 1) * narrowestSpace &&
                    !(fraction && result.text.right(3).contains(leadingMinus)))) {
            result.text += u' ';
        }
        const bool raised = word.middle() < line.middle - 0.05 * line.height;
        const bool lowered = word.middle() > line.middle + 0.14 * line.height;
        appendRun(result.text, word.text,
                  small && raised    ? Script::Super
                  : small && lowered ? Script::Sub
                                     : Script::None,
                  last);
        result.extents.back().right = std::max(result.extents.back().right, static_cast<float>(word.box.right()));
    }
    if (drawnBracket && result.text.contains(u'/') && result.text.contains(list)) {
        result.text = result.text.replace(list, "= (\\1) ").simplified();
        result.extents.clear();
    }
    // Where signs part the cells, gaps are only spaces.
    if ((result.kind == ContentKind::Listing && result.text.contains(punctuation)) || result.text.count(u'|') > 4) {
        result.text.replace(u'\t', u' ');
        result.extents.clear();
    }
    return result;
}

std::vector<Line> linesOf(std::vector<PageWord> words)
{
    std::vector<Line> lines = levelsOf(std::move(words));
    joinScripts(lines);
    for (Line& line : lines)
        std::ranges::stable_sort(line.words, {}, &PageWord::left);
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

/// Writes a page from the top down.
class PageWriter {
public:
    explicit PageWriter(int page) : page_(page) {}

    void addText(std::vector<PageWord> words, bool endsPage)
    {
        std::vector<Line> lines = linesOf(std::move(words));
        dropLineNumbers(lines);
        const Line* previous = nullptr;
        for (const Line& line : lines) {
            const bool atEdge = (&line == &lines.front() && contents_.empty()) || (&line == &lines.back() && endsPage);
            if (atEdge && line.words.size() == 1 && isDigits(line.words.front().text))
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
        QRectF above;
        if (matrices.size() > 1 && !contents_.empty() && contents_.back().table == 0 &&
            contents_.back().extents.size() == matrices.size()) {
            headings = contents_.back().text.split(u'\t');
            above = contents_.back().box;
            contents_.pop_back();
        }
        for (PageMatrix& matrix : matrices) {
            if (!headings.isEmpty())
                add({.text = headings.takeFirst(), .box = above});
            const QString lead = addBeside(takeIf(words, [&](QPointF at) { return at.x() < matrix.box.left(); }));
            const QString scale = factor.match(lead).captured(1);
            ++tables_;
            for (const Line& line : linesOf(std::move(matrix.cells))) {
                ContentLine row = written(line);
                // A factor makes another matrix, so the cells must not read as payoffs.
                if (!scale.isEmpty())
                    row.text = scale + u'(' + row.text.replace(u'\t', ")\t" + scale + u'(') + u')';
                row.kind = ContentKind::MatrixRow;
                row.table = page_ * mostTables + tables_;
                add(std::move(row));
            }
        }
        addBeside(std::move(words));
    }

    Contents finish() && { return std::move(contents_); }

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
            ContentLine beside = written(line);
            text = beside.text.remove(stop).simplified();
            if (!text.isEmpty())
                add({.text = text, .box = beside.box});
        }
        return text;
    }

    int page_;
    int number_ = 0;
    int tables_ = 0;
    Contents contents_;
};

} // namespace

Contents linesOfPage(std::vector<PageWord> words, int page, const PageInk& ink)
{
    std::erase_if(words, [](const PageWord& word) {
        return word.text.isEmpty() || !(word.size() > 0) || !std::isfinite(word.box.right() + word.box.bottom());
    });
    std::vector<PageMatrix> matrices = takeMatrices(words, ink);
    joinFractions(words, ink, false);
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
