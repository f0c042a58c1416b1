#include "core/grading/check/StepRows.h"

#include <QRegularExpression>
#include <functional>
#include <numeric>

namespace maximin {

namespace {

/// Enough rows to tell how a table is laid out.
constexpr std::size_t rowsSurveyed = 12;

qsizetype filledIn(const QStringList& cells)
{
    return cells.size() - cells.count(QString());
}

/// Tells a step from a header or a note. Two of its cells may be the names of strategies.
bool looksLikeStep(const QStringList& cells)
{
    qsizetype figures = 0;
    qsizetype others = 0;
    for (const QString& cell : cells) {
        if (isFigure(cell))
            ++figures;
        else if (const qsizetype parts = partsOf(cell).size(); parts > 1)
            figures += parts;
        else if (!mayBeInStep(cell))
            ++others;
    }
    return filledIn(cells) >= 2 && figures >= 1 && 4 * figures >= filledIn(cells) &&
           others <= std::max<qsizetype>(figures >= 2 ? 2 : 0, figures / 2);
}

/// A1, A2, A3 head the rows of a matrix or a tableau, and count no steps.
bool isLabel(const QString& cell)
{
    return QStringView(u"abpqstuxyав").contains(cell.front().toLower());
}

/// 1, 2, 3… under a heading, or in its place on a later page.
bool numbersColumns(QStringList cells)
{
    cells.removeAll(QString());
    StepCount next = 1;
    return cells.size() >= 5 &&
           std::ranges::all_of(cells, [&](const QString& cell) { return ordinalOf(cell) == next++; });
}

/// The cells from the first to before the second are the table's. The others are of a matrix or a note beside it.
std::pair<qsizetype, qsizetype> ownCells(const std::vector<QStringList>& sample, qsizetype widest)
{
    const auto isGap = [&](qsizetype k) {
        return std::ranges::all_of(sample, [k](const QStringList& cells) { return cells.value(k).isEmpty(); });
    };
    const QStringList& last = sample.back();
    const qsizetype end = isGap(last.size()) ? last.size() : widest;
    for (qsizetype k = 1; sample.size() > 2 && 2 * k <= end; ++k) {
        const bool goesOnAlone = !last.value(k).isEmpty() && filledIn(last.mid(0, k)) == 0;
        const bool counts = ordinalOf(sample.front().value(k)) == 1 && ordinalOf(last.value(k)) == std::ssize(sample);
        if (counts ? goesOnAlone || isGap(k - 1) : goesOnAlone && isGap(k - 1))
            return {k, end};
    }
    return {0, end};
}

std::optional<Splitting> splittingOfStep(const QString& line)
{
    std::optional<Splitting> chosen;
    qsizetype most = 0;
    for (const Splitting way : splittingsOf(line)) {
        const QStringList cells = splitRow(line, way);
        const bool isAligned =
            way == Splitting::WideGaps &&
            std::ranges::all_of(cells, [](const QString& cell) { return partsOf(cell).size() == 1; }) &&
            cells.size() > 3;
        if (looksLikeStep(cells) && (cells.size() > most || isAligned)) {
            chosen = way;
            most = isAligned ? line.size() : cells.size();
        }
    }
    return chosen;
}

QStringList expandedBy(const std::vector<int>& parts, const QStringList& raw)
{
    QStringList cells;
    for (qsizetype k = 0; k < std::ssize(parts); ++k) {
        if (parts[k] == 1) {
            cells << raw.value(k);
        } else if (parts[k] > 1) {
            QStringList inner = partsOf(raw.value(k));
            inner.resize(parts[k]);
            cells << inner;
        }
    }
    return cells << raw.mid(std::ssize(parts));
}

class Finder {
public:
    Finder(const Contents& contents, std::size_t endLine, const Watch& watch)
        : contents_(contents), end_(endLine), watch_(watch)
    {
    }

    StepRows from(std::size_t start, Splitting splitting)
    {
        rows_ = {splitting};
        survey(start);
        readHeadings(start);
        collect(start);
        return std::move(rows_);
    }

private:
    [[nodiscard]] QStringList rawCells(std::size_t line) const
    {
        return splitRow(contents_[line].text, rows_.splitting);
    }

    /// Finds the columns, and which of them counts the steps.
    void survey(std::size_t start)
    {
        std::vector<QStringList> sample;
        for (std::size_t line = start;
             line < end_ && sample.size() < rowsSurveyed && contents_[line].table == contents_[start].table; ++line) {
            const QStringList cells = rawCells(line);
            if (line > start && numbersColumns(cells))
                continue;
            // A matrix just above the table is narrower than its rows.
            if (looksLikeStep(cells) &&
                (sample.empty() || contents_[line].table != 0 || 2 * cells.size() <= 3 * sample.front().size()))
                sample.push_back(cells);
            else if (!contents_[line].text.trimmed().isEmpty())
                break;
        }
        // A matrix or a note beside the table fills its columns only in some rows.
        const qsizetype widest = std::ranges::max(sample, {}, &QStringList::size).size();
        const auto [first, end] = ownCells(sample, widest);
        for (qsizetype k = 0; k < widest; ++k) {
            std::vector<int> counts;
            for (const QStringList& cells : sample)
                counts.push_back(
                    k < first || k >= end || cells.value(k).isEmpty() ? 0 : static_cast<int>(partsOf(cells[k]).size()));
            std::ranges::sort(counts);
            rows_.parts.push_back(k < sample.front().size() && counts.back() > 0
                                      ? std::max(1, counts[counts.size() / 2])
                                      : counts[counts.size() / 2]);
        }
        rows_.headings.resize(std::accumulate(rows_.parts.begin(), rows_.parts.end(), 0));
        for (QStringList& cells : sample)
            cells = expandedBy(rows_.parts, cells);
        for (int column = 0; column < rows_.width() && !rows_.stepColumn; ++column) {
            std::size_t counting = 0;
            for (std::size_t k = 1; k < sample.size(); ++k)
                counting += ordinalOf(sample[k][column]) == ordinalOf(sample[k - 1][column]) + 1 ? 1 : 0;
            // One slip in the numbering leaves two rows out of order.
            if (ordinalOf(sample.front()[column]) == 1 && !isLabel(sample.front()[column]) &&
                counting + (sample.size() > 4 ? 3 : 1) >= sample.size())
                rows_.stepColumn = column;
        }
    }

    void readHeadings(std::size_t start)
    {
        constexpr std::size_t mostHeaderRows = 3;
        const auto rawWidth = static_cast<qsizetype>(rows_.parts.size());
        std::size_t taken = 0;
        for (std::size_t line = start; line-- > 0 && taken < mostHeaderRows && start - line <= 2 * mostHeaderRows;) {
            const ContentLine& above = contents_[line];
            QStringList cells = rawCells(line);
            if (numbersColumns(cells) ||
                std::ranges::none_of(above.text, [](QChar sign) { return sign.isLetterOrNumber(); }))
                continue;
            // Only in a real table, or over as many cells, is a heading sure to stand over its column.
            const bool isAligned =
                above.table == contents_[start].table && (above.table != 0 || cells.size() == rawWidth);
            if (!isAligned || filledIn(cells) < 2 ||
                (looksLikeStep(expandedBy(rows_.parts, cells)) && !cells.contains("0")))
                break;
            ++taken;
            cells.resize(rawWidth);
            for (int column = 0, k = 0; k < rawWidth; ++k) {
                for (int part = 0; part < rows_.parts[k]; ++part, ++column) {
                    QString& heading = rows_.headings[column];
                    heading = (cells[k] + u'\n' + heading).trimmed();
                }
            }
        }
    }

    void collect(std::size_t start)
    {
        bool isAfterDots = false;
        bool isAdjacent = true;
        bool isCounted = rows_.stepColumn.has_value();
        for (std::size_t line = start; line < end_; ++line) {
            watch_.check();
            const QString& text = contents_[line].text;
            if (text.trimmed().isEmpty())
                continue;
            const QStringList raw = rawCells(line);
            const QStringList cells = expandedBy(rows_.parts, raw);
            const StepCount next = rows_.steps.empty() ? 1 : rows_.steps.back() + 1;
            StepCount step = isCounted ? ordinalOf(cells[*rows_.stepColumn]) : next;
            const qsizetype filled = filledIn(cells);
            const bool isFull = filled == rows_.width() && cells.size() == filled;
            // The commonest line of a long table needs no closer look.
            const bool isExpected = isCounted && step == next && isAdjacent && isFull;
            if (!isExpected && line > start && numbersColumns(raw))
                continue;
            if (!isExpected && (!looksLikeStep(raw) || 2 * filled <= rows_.width())) {
                isAfterDots = isAfterDots || isDots(text);
                isAdjacent = isAdjacent && isDots(text);
                if (!isCounted && !mayGoOnAfter(line, start))
                    break;
                continue;
            }
            if (step != next && !isAfterDots && isAdjacent && isFull && std::ranges::all_of(cells, mayBeInStep)) {
                // A slip in the numbering, unless the column turns out to be a sum that only began like a count.
                rows_.fault = {TableCause::StepNumber, contents_[line].place, cells[*rows_.stepColumn], 1, next};
                isCounted = false;
                step = next;
            }
            if (step == next || (isAfterDots && step > next)) {
                if ((!isAdjacent && !isFull) ||
                    (!isCounted && line > start &&
                     (cells.size() > rows_.width() || contents_[line].table != contents_[rows_.lines.back()].table) &&
                     isAdjacent))
                    break;
                rows_.lines.push_back(line);
                rows_.steps.push_back(step);
                isAfterDots = false;
                isAdjacent = true;
                if (cells.size() > rows_.width() && contents_[line].table == 0 && !rows_.fault)
                    rows_.fault = {TableCause::Width, contents_[line].place, {}, cells.size(), rows_.width()};
            } else if (step == 0) {
                // A row of totals or frequencies.
                isAdjacent = false;
            } else {
                break;
            }
        }
    }

    /// Without step numbers, only a repeated header or "continued" shows that later rows are of the same table.
    [[nodiscard]] bool mayGoOnAfter(std::size_t line, std::size_t start) const
    {
        static const QRegularExpression continued(R"(^\W*(\d+\W*$|продолжение|окончание|continu|table \S+ \(?cont))",
                                                  QRegularExpression::CaseInsensitiveOption |
                                                      QRegularExpression::UseUnicodePropertiesOption);
        const QString& text = contents_[line].text;
        for (std::size_t above = start; above-- > 0 && start - above <= 3;) {
            if (contents_[above].text == text)
                return true;
        }
        return continued.match(text).hasMatch();
    }

    const Contents& contents_;
    std::size_t end_;
    const Watch& watch_;
    StepRows rows_;
};

/// Some tables open with a row of zeros for the sums before the first step.
bool isStepZero(const QStringList& cells)
{
    return std::ranges::all_of(
               cells, [](const QString& cell) { return isBlank(cell) || readFigure(cell).value == Rational(); }) &&
           cells.size() > 4 && std::ranges::any_of(cells, isBlank);
}

} // namespace

QStringList StepRows::cellsOf(const QString& line) const
{
    return expandedBy(parts, splitRow(line, splitting));
}

std::vector<StepRows> findStepRows(const Contents& contents, std::size_t firstLine, std::size_t endLine,
                                   const Watch& watch)
{
    std::vector<StepRows> found;
    Finder finder(contents, endLine, watch);
    for (std::size_t line = firstLine; line < endLine; ++line) {
        watch.check();
        const std::optional<Splitting> splitting = splittingOfStep(contents[line].text);
        if (!splitting || isStepZero(splitRow(contents[line].text, *splitting)))
            continue;
        if (line + 1 < endLine && numbersColumns(splitRow(contents[line].text, *splitting)) &&
            ordinalOf(splitRow(contents[line + 1].text, *splitting).value(0)) != 2)
            continue;
        StepRows rows = finder.from(line, *splitting);
        if (rows.lines.empty())
            continue;
        line = rows.lines.back();
        found.push_back(std::move(rows));
    }
    return found;
}

} // namespace maximin
