#include "core/games/notation/SourceGrid.h"

#include "core/documents/NumberReader.h"
#include "core/games/table/GridReader.h"
#include "core/games/table/Payoffs.h"
#include "core/games/text/Splitting.h"

#include <algorithm>

namespace maximin {

namespace {

/// The table reader says column 1 for a fault of a whole row, so offsets start after it.
constexpr int firstOffset = 2;

} // namespace

void SourceGrid::addCell(QStringView text, qsizetype offset, int span)
{
    if (span > limits::lines - cellsInRow() || rows() >= limits::lines)
        refuseAt(source_, offset, ReadCause::TooManyStrategies);
    if (text == u"..." || text == u"…" || text == u"⋮" || text == u"⋯")
        refuseAt(source_, offset, ReadCause::Elided);
    if (span > 1 && hasNumberForm(text))
        refuseAt(source_, offset, ReadCause::MergedCell, text);
    for (int k = 0; k < span; ++k, text = {}) {
        cells_.push_back({rowText_.size(), text.size(), offset});
        rowText_.append(text).append(u'\t');
    }
}

void SourceGrid::endRow()
{
    while (!cells_.empty() && cells_.back().size == 0)
        cells_.pop_back();
    if (!cells_.empty()) {
        grid_.ownTexts << rowText_.left(cells_.back().start + cells_.back().size);
        GridRow row{{}, grid_.ownTexts.constLast(), rows() + 1};
        row.cells.reserve(cells_.size());
        for (const PendingCell& cell : cells_)
            row.cells.emplace_back(row.text.mid(cell.start, cell.size), static_cast<int>(cell.offset) + firstOffset);
        grid_.rows.push_back(std::move(row));
        rowOffsets_.push_back(cells_.front().offset);
    }
    cells_.clear();
    rowText_.clear();
}

GameReading SourceGrid::readPayoffs() const
{
    if (grid_.rows.empty())
        return failure(ReadError{ReadCause::NoNumbers, {1, 1}});
    const int columns = std::ranges::max_element(grid_.rows, {}, &GridRow::size)->size();
    PayoffReader reader(Grid::Split::Spaces);
    std::vector<std::vector<Payoff>> payoffs;
    for (const GridRow& row : grid_.rows) {
        if (std::max(row.size(), rows()) > limits::strategies)
            return failure(row.errorAt(0, ReadCause::TooManyStrategies));
        auto read = reader.read(row, 0, row.size());
        if (!read)
            return failure(read.error());
        if (row.size() != columns)
            return failure(ReadError{ReadCause::RaggedRow, {row.line, 1}, {}, row.size(), columns});
        payoffs.push_back(std::move(*read));
    }
    if (const auto doubt = reader.doubt())
        return failure(*doubt);
    return ImportedGame{Project(Task{Problem(std::move(payoffs))})};
}

GameReading SourceGrid::located(GameReading reading) const
{
    const auto placeOfRow = [&](int row) {
        return placeAt(source_, row >= 1 && row <= std::ssize(rowOffsets_) ? rowOffsets_[row - 1] : 0);
    };
    if (reading) {
        for (ReadNotice& notice : reading->notices)
            notice.line = placeOfRow(notice.line).line;
    } else {
        Place& place = reading.error().place;
        place = place.column < firstOffset ? placeOfRow(place.line) : placeAt(source_, place.column - firstOffset);
    }
    return reading;
}

GameReading SourceGrid::readAsMatrix() const
{
    return located(readPayoffs());
}

GameReading SourceGrid::readAsTable(const ReadOptions& options) &&
{
    return located(readGrid(std::move(grid_), options));
}

} // namespace maximin
