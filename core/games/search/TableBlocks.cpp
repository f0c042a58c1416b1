#include "core/documents/NumberReader.h"
#include "core/documents/sheet/BinaryNumber.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/RowsGame.h"
#include "core/games/table/Wording.h"
#include "core/games/text/Splitting.h"

#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

using Shape = NumberBlock::Shape;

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

/// Cuts a table or a sheet along its empty rows and columns, and before each new header.
class TableCutter {
public:
    TableCutter(const Contents& contents, const ReadOptions& options, const Watch& watch)
        : contents_(contents), options_(options), watch_(watch)
    {
    }

    void addBlocks(std::size_t first, std::size_t end, std::vector<NumberBlock>& blocks)
    {
        NumberBlock whole = read({first, end});
        if (whole.numbers == 0)
            return;
        std::vector<NumberBlock> parts;
        const bool mayPart = !whole.reading || (contents_[first].place.isSheetCell && whole.reading->notices.empty());
        const std::vector<Area> areas = mayPart ? cut({first, end}) : std::vector<Area>();
        bool alike = true;
        for (const Area& area : areas) {
            if (NumberBlock part = areas.size() > 1 ? read(area) : NumberBlock(); part.shape == Shape::Matrix) {
                alike = alike && part.reading && (parts.empty() || hasHeader(part) == hasHeader(parts.front()));
                parts.push_back(std::move(part));
            }
        }
        // An empty row inside one matrix must not cut off the rest of it.
        const bool several = parts.size() > 1 && (!whole.reading || (alike && parts.size() == areas.size()));
        if (whole.reading && !several)
            parts.clear();
        if (!several)
            blocks.push_back(std::move(whole));
        std::ranges::move(parts, std::back_inserter(blocks));
    }

private:
    struct Area {
        std::size_t first;
        std::size_t end;
        int left = 0;
        int right = pastLastCell;
    };

    [[nodiscard]] QStringView rowOf(const Area& area, std::size_t line) const
    {
        return cellsOf(contents_[line].text, area.left, area.right);
    }

    [[nodiscard]] bool hasHeader(const NumberBlock& block) const
    {
        return tallyOf(cellsOf(contents_[block.firstLine].text, block.firstCell, pastLastCell)).numbers == 0;
    }

    void keepCells(const Area& area, NumberBlock& block) const
    {
        constexpr int most = Candidate::mostShown;
        const std::size_t end = std::min(area.end, area.first + most);
        int left = pastLastCell - most;
        for (std::size_t line = area.first; line < end; ++line) {
            if (const QStringView row = rowOf(area, line); !row.trimmed().isEmpty())
                left = std::min(left,
                                area.left + static_cast<int>(row.left(row.trimmed().data() - row.data()).count(u'\t')));
        }
        for (std::size_t line = area.first; line < end && left < area.right; ++line) {
            const ContentLine row = cellsOf(contents_[line], left, std::min(area.right, left + most));
            QStringList cells = row.text.split(u'\t');
            for (const CellNote& note : row.notes) {
                if (note.kind == CellNote::Kind::Binary && note.cell < cells.size())
                    cells[note.cell] = intendedNumber(cells[note.cell]);
                block.isWhole &= note.kind == CellNote::Kind::Binary || note.kind == CellNote::Kind::Merged;
            }
            block.isWhole &=
                area.end - area.first <= most && rowOf(area, line).trimmed().size() == row.text.trimmed().size();
            if (!row.text.isEmpty())
                block.cells.push_back(std::move(cells));
        }
    }

    [[nodiscard]] NumberBlock read(const Area& area) const
    {
        watch_.check();
        NumberBlock block{area.first, area.end, area.left};
        keepCells(area, block);
        Contents rows;
        int numberRows = 0;
        for (std::size_t line = area.first; line < area.end; ++line) {
            const QStringView row = rowOf(area, line);
            const Tally tally = tallyOf(row);
            if (numberRows == 0 && tally.filled <= 1 && tally.numbers == 0 && line + 1 < area.end)
                block.firstLine = line + 1;
            block.isIterationsOrTableau =
                block.isIterationsOrTableau || (numberRows == 0 && tally.filled > 1 && headsIterationsOrTableau(row));
            block.numbers += tally.numbers;
            numberRows += tally.numbers > 0 && tally.numbers + 2 >= tally.filled - tally.numbers ? 1 : 0;
            block.shape = tally.sideBySide ? Shape::Row : block.shape;
            if (numberRows > limits::lines + 50) {
                block.shape = Shape::Matrix;
                block.reading = failure(ReadError{ReadCause::TooManyStrategies, contents_[line].place});
                return block;
            }
            if (!row.isEmpty() && (area.left > 0 || area.right != pastLastCell))
                rows.push_back(cellsOf(contents_[line], area.left, area.right));
        }
        if (block.shape == Shape::Row && numberRows >= 2)
            block.shape = Shape::Matrix;
        if (block.numbers > 0)
            block.reading = readRowsGame(
                rows.empty() ? ContentLines(contents_).subspan(area.first, area.end - area.first) : rows, options_);
        return block;
    }

    [[nodiscard]] std::vector<Area> bandsOf(const Area& area) const
    {
        static const QRegularExpression names(R"((?:^|\t)\p{L}\d+\t\p{L}\d)");
        std::vector<Area> bands;
        bool afterNumbers = false;
        for (std::size_t line = area.first; line < area.end; ++line) {
            const QStringView row = rowOf(area, line);
            if (row.isEmpty())
                continue;
            const bool hasNumbers = tallyOf(row).numbers > 0;
            const bool heads = afterNumbers && !hasNumbers && (hasLongWord(row) || names.match(row).hasMatch());
            if (bands.empty() || heads || contents_[line].place.line != contents_[bands.back().end - 1].place.line + 1)
                bands.push_back({line, line, area.left, area.right});
            bands.back().end = line + 1;
            afterNumbers = hasNumbers;
        }
        return bands;
    }

    [[nodiscard]] std::vector<Area> stripsOf(const Area& area) const
    {
        std::vector<bool> filled;
        for (std::size_t line = area.first; line < area.end; ++line) {
            const QStringView row = rowOf(area, line);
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
                strips.push_back({area.first, area.end, area.left + cell});
            if (filled[cell])
                strips.back().right = area.left + cell + 1;
        }
        return strips;
    }

    [[nodiscard]] std::vector<Area> cut(const Area& whole, int depth = 0) const
    {
        constexpr int deepest = 2;
        constexpr std::size_t mostStrips = 50;
        std::vector<Area> areas;
        for (const Area& band : bandsOf(whole)) {
            watch_.check();
            const std::vector<Area> strips = stripsOf(band);
            if (strips.size() == 1 || strips.size() > mostStrips || depth == deepest) {
                areas.push_back(band);
                continue;
            }
            for (const Area& strip : strips)
                std::ranges::copy(cut(strip, depth + 1), std::back_inserter(areas));
        }
        return areas;
    }

    const Contents& contents_;
    const ReadOptions& options_;
    const Watch& watch_;
};

} // namespace

void addTableBlocks(const Contents& contents, std::size_t first, std::size_t end, const ReadOptions& options,
                    const Watch& watch, std::vector<NumberBlock>& blocks)
{
    TableCutter(contents, options, watch).addBlocks(first, end, blocks);
}

} // namespace maximin
