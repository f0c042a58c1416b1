#include "core/documents/NumberReader.h"
#include "core/games/table/Wording.h"
#include "core/games/text/Splitting.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace maximin {

namespace {

/// How well a separator turns the first lines into rows of numbers.
struct Fit {
    Separator separator;
    int wideRows = 0; ///< With two numbers or more
    int flawlessRows = 0;
    int score = 0;
};

using Sample = std::vector<QStringView>;

Sample sampleOf(LineReader lines)
{
    constexpr int sampleLines = 200;
    Sample sample;
    for (auto line = lines.next(); line && sample.size() < sampleLines; line = lines.next())
        sample.push_back(line->text);
    // These may well be comments, and so have a say only if few other lines do.
    if (std::ssize(sample) - std::ranges::count_if(sample, startsWithNumberSign) >= 2)
        std::erase_if(sample, startsWithNumberSign);
    return sample;
}

Fit measureFit(const Sample& lines, Separator separator)
{
    constexpr int sampleLength = 300;
    Fit fit{separator};
    QStringList ownTexts;
    for (const QStringView line : lines) {
        const QStringView start = line.left(sampleLength);
        // A line that the separator leaves in one piece counts only if that piece is a number.
        if (separator.mark != u' ' && !start.contains(separator.mark) && !start.contains(u'"') && !hasNumberForm(start))
            continue;
        GridRow row = splitLine({start}, separator, ownTexts);
        if (line.size() > sampleLength && row.size() > 1)
            row.cells.pop_back();
        const int numbers = row.count(GridCell::Kind::Number);
        if (numbers == 0 || !row.isMostlyNumbers())
            continue;
        const int name = row.startsWithWord() ? 1 : 0;
        const bool flawless = row.filled() >= 2 && numbers + name == row.filled();
        fit.wideRows += numbers >= 2 ? 1 : 0;
        fit.flawlessRows += flawless ? 1 : 0;
        fit.score += 1 + (flawless ? 2 : 0) + (numbers >= 2 ? 4 : 0);
    }
    return fit;
}

Separator guessSeparator(const Sample& lines)
{
    const Fit spaces = measureFit(lines, {u' '});
    std::vector<Fit> fits;
    for (const char16_t mark : {u'\t', u';', u'|'}) {
        fits.push_back(measureFit(lines, {mark}));
        // These never occur inside a number, so they win even where spaces would hide an empty cell or a slip.
        const int rows = std::max(2 * fits.back().wideRows, fits.back().flawlessRows);
        if (rows > 0 && rows >= spaces.wideRows)
            return {mark};
    }
    // The first of equals wins, so that "1,5 250,5" has decimal commas.
    fits.insert(fits.end(), {measureFit(lines, {u',', true}), spaces, measureFit(lines, {u','})});
    return std::ranges::max(fits, std::less(), &Fit::score).separator;
}

/// Takes Excel's "sep=;" line, if the text starts with one.
std::optional<Separator> takeDeclaredSeparator(LineReader& lines)
{
    static const QRegularExpression declaration(R"(^"?sep=([^\w"]))", QRegularExpression::CaseInsensitiveOption);
    LineReader rest = lines;
    const auto match = declaration.match(rest.next().value_or(TextLine()).text.left(8));
    if (!match.hasMatch())
        return std::nullopt;
    lines = rest;
    return Separator{match.capturedView(1).front().unicode()};
}

/// "#2" is a name only before a full row, in a table that has a column of names, or beside its like in a header.
void dropNumberedComments(std::vector<GridRow>& rows)
{
    const auto isNumbered = [](const GridRow& row) { return startsWithNumberSign(row.text); };
    if (std::ranges::none_of(rows, isNumbered))
        return;
    std::set<int> namedSizes;
    bool anyOther = false;
    for (const GridRow& row : rows) {
        const bool isHeader = row.cells.front().kind == GridCell::Kind::Empty || isCornerLabel(row.name());
        if (isNumbered(row) || (!isHeader && !row.isMostlyNumbers()) ||
            (row.numbers() == 1 && readsAsCaption(row.text)))
            continue;
        anyOther = anyOther || !isHeader;
        if (isHeader || row.cells.front().kind != GridCell::Kind::Number)
            namedSizes.insert(row.size());
    }
    std::erase_if(rows, [&](const GridRow& row) {
        if (!isNumbered(row))
            return false;
        const auto names = std::ranges::count_if(row.cells, startsWithNumberSign, &GridCell::text);
        if (names >= 2 && names == row.filled())
            return false;
        return !row.isMostlyNumbers() || (anyOther && !namedSizes.contains(row.size()));
    });
}

} // namespace

Expected<Grid, ReadError> gridOfText(QStringView text)
{
    LineReader lines(text, LineReader::Numbered::Kept);
    const auto declared = takeDeclaredSeparator(lines);
    const Separator separator = declared ? *declared : guessSeparator(sampleOf(lines));
    Grid grid;
    if (separator.mark == u' ' || separator.mark == u',')
        grid.split = separator.mark == u' ' ? Grid::Split::Spaces : Grid::Split::Commas;
    int cells = 0;
    while (const auto line = lines.next()) {
        GridRow row = splitLine(*line, separator, grid.ownTexts);
        cells += row.size();
        if (cells > limits::cells)
            return failure(ReadError{ReadCause::TooManyStrategies, {line->number, 1}});
        if (!row.cells.empty())
            grid.rows.push_back(std::move(row));
    }
    dropNumberedComments(grid.rows);
    return grid;
}

} // namespace maximin
