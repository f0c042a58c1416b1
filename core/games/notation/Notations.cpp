#include "core/games/notation/Notations.h"

#include "core/documents/NumberReader.h"
#include "core/games/table/Layout.h"
#include "core/math/Limits.h"

#include <utility>

namespace maximin {

namespace {

/// The table reader says column 1 for a fault of a whole row, so offsets start after it.
constexpr int firstOffset = 2;

ImportedGame readBareMatrix(GridRows rows)
{
    if (rows.empty())
        throw ReadError{ReadCause::NoNumbers, {1, 1}};
    return readPayoffs({Grid::Split::Spaces, rows, std::ranges::max_element(rows, {}, &GridRow::size)->size()});
}

} // namespace

std::optional<GameReading> readNotation(const QString& text)
try {
    for (const auto read : {readGambit, readLatex, readWordEquation, readBrackets}) {
        if (auto reading = read(text))
            return reading;
    }
    return std::nullopt;
} catch (const ReadError& error) {
    return GameReading(failure(error));
}

void SourceGrid::addCell(QStringView text, qsizetype offset, int span)
{
    if (span > limits::lines - cellsInRow() || rows() >= limits::lines)
        refuseAt(source_, offset, ReadCause::TooManyStrategies);
    if (text == u"..." || text == u"…" || text == u"⋮" || text == u"⋯")
        refuseAt(source_, offset, ReadCause::Elided);
    if (span > 1 && hasNumberForm(text))
        refuseAt(source_, offset, ReadCause::MergedCell, text);
    for (int k = 0; k < span; ++k, text = {})
        cells_.emplace_back(text, static_cast<int>(offset) + firstOffset);
}

void SourceGrid::endRow()
{
    while (!cells_.empty() && cells_.back().text.isEmpty())
        cells_.pop_back();
    QString text;
    for (const GridCell& cell : cells_)
        text.append(cell.text).append(u'\t');
    if (!cells_.empty())
        grid_.rows.push_back({std::exchange(cells_, {}), keep(text).chopped(1), rows() + 1});
}

GameReading SourceGrid::read(bool asTable) const
{
    const auto placeOf = [&](int row, int column) {
        const bool known = row >= 1 && row <= rows();
        const int start = known ? grid_.rows[row - 1].cells.front().column : firstOffset;
        return placeAt(source_, (column < firstOffset ? start : column) - firstOffset);
    };
    auto game = asTable ? readGrid(grid_, {.sizeLine = false}) : attempt([&] { return readBareMatrix(grid_.rows); });
    if (!game) {
        Place& place = game.error().place;
        // A short row of a matrix is shown by its start.
        place = placeOf(place.line, !asTable && game.error().cause == ReadCause::RaggedRow ? 1 : place.column);
        return game;
    }
    for (ReadNotice& notice : game->notices)
        notice.line = placeOf(notice.line, 1).line;
    return game;
}

} // namespace maximin
