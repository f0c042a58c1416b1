#include "core/documents/NumberReader.h"
#include "core/documents/sheet/BinaryNumber.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/OneGame.h"
#include "core/games/table/Wording.h"
#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

bool isNumeric(QStringView cell)
{
    return !cell.isEmpty() && !cell.front().isLetter() &&
           (hasNumberForm(cell) ||
            (!hasLongWord(cell) && std::any_of(cell.begin(), cell.end(), [](QChar each) { return each.isDigit(); })));
}

struct Tally {
    int numbers = 0;
    int filled = 0;
    bool sideBySide = false;
};

Tally tallyOf(QStringView row)
{
    Tally tally;
    bool afterNumber = false;
    for (const QStringView cell : row.tokenize(u'\t')) {
        const bool number = isNumeric(cell) || cell == u"?" || (cell.startsWith(u'#') && standsForMissingNumber(cell));
        tally.numbers += number ? 1 : 0;
        tally.filled += cell.isEmpty() ? 0 : 1;
        tally.sideBySide = tally.sideBySide || (number && afterNumber);
        afterNumber = number;
        if (tally.numbers >= 4 && tally.sideBySide)
            break;
    }
    return tally;
}

/// Some of the rows and columns of a table.
struct Area {
    ContentLines lines; ///< Of the whole document
    std::size_t first;
    std::size_t end;
    int left = 0;
    int right = pastLastCell;

    [[nodiscard]] QStringView row(std::size_t line) const { return cellsOf(lines[line].text, left, right); }
};

void keepCells(const Area& area, NumberBlock& block)
{
    constexpr int most = Candidate::mostShown;
    const std::size_t end = std::min(area.end, area.first + most);
    int left = pastLastCell - most;
    for (std::size_t line = area.first; line < end; ++line) {
        if (const QStringView row = area.row(line); !row.trimmed().isEmpty())
            left =
                std::min(left, area.left + static_cast<int>(row.left(row.trimmed().data() - row.data()).count(u'\t')));
    }
    for (std::size_t line = area.first; line < end && left < area.right; ++line) {
        const ContentLine row = cellsOf(area.lines[line], left, std::min(area.right, left + most));
        QStringList cells = row.text.split(u'\t');
        for (const CellNote& note : row.notes) {
            if (note.kind == CellNote::Kind::Binary && note.cell < cells.size())
                cells[note.cell] = intendedNumber(cells[note.cell]);
            block.isWhole &= note.kind == CellNote::Kind::Binary || note.kind == CellNote::Kind::Merged;
        }
        block.isWhole &= area.end - area.first <= most && area.row(line).trimmed().size() == row.text.trimmed().size();
        if (!row.text.isEmpty())
            block.cells.push_back(std::move(cells));
    }
}

NumberBlock readArea(const Area& area, const ReadOptions& options)
{
    NumberBlock block{.firstLine = area.first, .endLine = area.end, .firstCell = area.left};
    keepCells(area, block);
    Contents rows;
    int numberRows = 0;
    for (std::size_t line = area.first; line < area.end; ++line) {
        const QStringView row = area.row(line);
        const Tally tally = tallyOf(row);
        if (numberRows == 0 && tally.filled <= 1 && tally.numbers == 0 && line + 1 < area.end)
            block.firstLine = line + 1;
        block.isIterationsOrTableau |= numberRows == 0 && tally.filled > 1 && headsIterationsOrTableau(row);
        block.numbers += tally.numbers;
        numberRows += tally.numbers > 0 && tally.numbers + 2 >= tally.filled - tally.numbers ? 1 : 0;
        block.shape = tally.sideBySide ? NumberBlock::Shape::Row : block.shape;
        if (numberRows > limits::lines + 50) {
            block.shape = NumberBlock::Shape::Matrix;
            block.reading = failure(ReadError{ReadCause::TooManyStrategies, area.lines[line].place});
            return block;
        }
        if (!row.isEmpty() && (area.left > 0 || area.right != pastLastCell))
            rows.push_back(cellsOf(area.lines[line], area.left, area.right));
    }
    if (block.shape == NumberBlock::Shape::Row && numberRows >= 2)
        block.shape = NumberBlock::Shape::Matrix;
    if (block.numbers > 0)
        block.reading =
            readRowsGame(rows.empty() ? area.lines.subspan(area.first, area.end - area.first) : rows, options);
    return block;
}

std::vector<Area> bandsOf(const Area& area)
{
    static const QRegularExpression names(R"((?:^|\t)\p{L}\d+\t\p{L}\d)");
    std::vector<Area> bands;
    bool afterNumbers = false;
    for (std::size_t line = area.first; line < area.end; ++line) {
        const QStringView row = area.row(line);
        if (row.isEmpty())
            continue;
        const bool hasNumbers = tallyOf(row).numbers > 0;
        const bool heads = afterNumbers && !hasNumbers && (hasLongWord(row) || names.match(row).hasMatch());
        if (bands.empty() || heads || area.lines[line].place.line != area.lines[bands.back().end - 1].place.line + 1)
            bands.push_back({area.lines, line, line, area.left, area.right});
        bands.back().end = line + 1;
        afterNumbers = hasNumbers;
    }
    return bands;
}

std::vector<Area> stripsOf(const Area& area)
{
    std::vector<bool> filled;
    for (std::size_t line = area.first; line < area.end; ++line) {
        const QStringView row = area.row(line);
        if (!row.trimmed().contains(u'\t') && !isNumeric(row.trimmed()))
            continue; // A caption may start anywhere
        std::size_t cell = 0;
        for (const char16_t each : std::u16string_view(row.utf16(), row.size())) {
            cell += each == u'\t' ? 1 : 0;
            if (each != u'\t') {
                filled.resize(std::max(filled.size(), cell + 1));
                filled[cell] = true;
            }
        }
    }
    std::vector<Area> strips;
    for (int cell = 0; cell < std::ssize(filled); ++cell) {
        if (filled[cell] && (cell == 0 || !filled[cell - 1]))
            strips.push_back({area.lines, area.first, area.end, area.left + cell});
        if (filled[cell])
            strips.back().right = area.left + cell + 1;
    }
    return strips;
}

/// Cuts along empty rows and columns, and before each new header.
void addAreas(const Area& whole, int depth, const Watch& watch, std::vector<Area>& areas)
{
    constexpr std::size_t mostStrips = 50;
    for (const Area& band : bandsOf(whole)) {
        watch.check();
        const std::vector<Area> strips = depth > 0 ? stripsOf(band) : std::vector{band};
        if (strips.size() == 1 || strips.size() > mostStrips) {
            areas.push_back(band);
            continue;
        }
        for (const Area& strip : strips)
            addAreas(strip, depth - 1, watch, areas);
    }
}

} // namespace

void BlockCutter::cutTable(std::size_t first, std::size_t end, std::vector<NumberBlock>& blocks) const
{
    constexpr int deepest = 2;
    const auto hasHeader = [&](const NumberBlock& block) {
        return tallyOf(cellsOf(contents[block.firstLine].text, block.firstCell, pastLastCell)).numbers == 0;
    };
    watch.check();
    NumberBlock whole = readArea({contents, first, end}, options);
    if (whole.numbers == 0)
        return;
    std::vector<Area> areas;
    if (!whole.reading || (contents[first].place.isSheetCell && whole.reading->notices.empty()))
        addAreas({contents, first, end}, deepest, watch, areas);
    std::vector<NumberBlock> parts;
    bool alike = true;
    for (const Area& area : areas) {
        watch.check();
        NumberBlock part = areas.size() > 1 ? readArea(area, options) : NumberBlock();
        alike = alike && part.isMatrix() && part.reading && (parts.empty() || hasHeader(part) == hasHeader(parts[0]));
        if (part.isMatrix())
            parts.push_back(std::move(part));
    }
    // An empty row inside one matrix must not cut off the rest of it.
    const bool takesParts = !whole.reading || alike;
    if (!takesParts || parts.size() < 2)
        blocks.push_back(std::move(whole));
    if (takesParts)
        std::ranges::move(parts, std::back_inserter(blocks));
}

} // namespace maximin
