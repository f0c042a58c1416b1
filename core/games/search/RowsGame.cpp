#include "core/games/search/OneGame.h"

#include "core/documents/NumberReader.h"
#include "core/documents/sheet/BinaryNumber.h"
#include "core/games/Pair.h"
#include "core/games/table/GridReader.h"
#include "core/games/text/Splitting.h"

#include <QRect>

#include <algorithm>

namespace maximin {

namespace {

Place placeOf(const ContentLine& row, int cell)
{
    Place place = row.place;
    place.column += cell;
    return place;
}

Expected<Grid, ReadError> gridOf(ContentLines rows)
{
    Grid grid;
    qsizetype cells = 0;
    for (const ContentLine& line : rows) {
        const qsizetype count = line.cellCount();
        if ((cells += count) > limits::cells + limits::cells / 10)
            return failure(ReadError{ReadCause::TooManyStrategies, placeOf(line, static_cast<int>(count) - 1)});
        GridRow row{.text = QStringView(line.text).trimmed(), .line = line.place.line};
        row.cells.reserve(count);
        for (const QStringView cell : line.cells()) {
            if (!line.place.isSheetCell && (cell == u"..." || cell == u"…" || cell == u"⋮" || cell == u"⋯"))
                return failure(ReadError{ReadCause::Elided, placeOf(line, row.size())});
            row.cells.emplace_back(cell.trimmed(), line.place.column + row.size());
        }
        for (const CellNote& note : line.notes) {
            if (note.cell >= row.size())
                continue;
            GridCell& cell = row.cells[note.cell];
            if (note.kind == CellNote::Kind::Binary) {
                grid.ownTexts << intendedNumber(cell.text.toString());
                cell.text = grid.ownTexts.constLast();
            } else if (note.kind != CellNote::Kind::Merged) {
                cell.kind = GridCell::Kind::Slip;
            } else if (cell.kind == GridCell::Kind::Number && !line.place.isSheetCell) {
                return failure(ReadError{ReadCause::MergedCell, placeOf(line, note.cell), cell.text.toString()});
            } else if (note.span.height() > 1 && note.cell + note.span.width() + 1 < row.size() &&
                       row.cells[note.cell + note.span.width()].kind == GridCell::Kind::Word &&
                       row.cells.back().kind == GridCell::Kind::Number && cell.kind == GridCell::Kind::Word) {
                cell = GridCell({}, cell.column); // "Player A" beside the names of the rows
            }
        }
        while (!row.cells.empty() && row.cells.back().kind == GridCell::Kind::Empty)
            row.cells.pop_back();
        if (!row.cells.empty())
            grid.rows.push_back(std::move(row));
    }
    return grid;
}

/// Names the cell, and the true cause if its text does not show that.
ReadError inTableTerms(ReadError error, ContentLines rows)
{
    const auto row = std::ranges::find(rows, error.place.line, [](const ContentLine& line) { return line.place.line; });
    if (row == rows.end()) {
        error.place = rows.front().place;
        return error;
    }
    const int size = row->cellCount();
    int cell = std::clamp(error.place.column - row->place.column, 0, size);
    if (error.cause == ReadCause::RaggedRow && error.found < error.expected)
        cell = size;
    if (error.cause == ReadCause::SizeMismatch || error.cause == ReadCause::NoSizeLine)
        cell = static_cast<int>(QStringView(row->text).trimmed().data() - row->text.constData());
    error.place = placeOf(*row, cell);

    const bool isEmpty = row->cell(cell).isEmpty();
    for (const ContentLine& line : rows) {
        for (const CellNote& note : line.notes) {
            if (!QRect(QPoint(note.cell, line.place.line), note.span).contains(cell, row->place.line))
                continue;
            const QStringView text = line.cell(note.cell);
            if (note.kind == CellNote::Kind::Merged && isEmpty && !text.isEmpty())
                return {ReadCause::MergedCell, placeOf(line, note.cell), text.toString()};
            if (note.kind == CellNote::Kind::Date && error.cause == ReadCause::NotANumber)
                error.cause = ReadCause::Date;
            if (note.kind == CellNote::Kind::Uncalculated)
                error.cause = ReadCause::FormulaWithoutResult;
        }
    }
    return error;
}

GameReading readNumbers(ContentLines rows, const ReadOptions& options)
{
    return gridOf(rows).and_then([&](Grid grid) {
        return readGrid(std::move(grid), options).map_error([&](const ReadError& error) {
            return inTableTerms(error, rows);
        });
    });
}

} // namespace

GameReading readRowsGame(ContentLines rows, const ReadOptions& options)
{
    GameReading game = readNumbers(rows, options);
    if (game ? !options.barePairs : game.error().cause != ReadCause::NotANumber)
        return game;

    QStringList texts;
    for (const ContentLine& row : rows)
        texts << row.text;
    auto pairs = readPairs(texts, options, [&](const QStringList& firsts) {
        Contents changed(rows.begin(), rows.end());
        for (qsizetype k = 0; k < firsts.size(); ++k)
            changed[k].text = firsts[k];
        return readNumbers(changed, options);
    });
    if (game && !(pairs && *pairs))
        return game;
    const auto locate = [&](Place& place) {
        const ContentLine& row = rows[place.line - 1];
        place = placeOf(row, static_cast<int>(row.text.left(place.column - 1).count(u'\t')));
    };
    if (pairs && !*pairs)
        locate(pairs->error().place);
    else if (pairs && (*pairs)->notices.back().fault)
        locate((*pairs)->notices.back().fault->place);
    return pairs.value_or(game);
}

QStringView cellsOf(QStringView row, int first, int end)
{
    const auto startOf = [&](qsizetype from, int tabs) {
        for (; tabs > 0 && from <= row.size(); --tabs) {
            const qsizetype tab = row.indexOf(u'\t', from);
            from = (tab < 0 ? row.size() : tab) + 1;
        }
        return from;
    };
    const qsizetype start = std::min(startOf(0, first), row.size());
    QStringView cells = end == pastLastCell ? row.mid(start) : row.mid(start, startOf(start, end - first) - start);
    while (cells.endsWith(u'\t'))
        cells.chop(1);
    return cells;
}

ContentLine cellsOf(const ContentLine& row, int first, int end)
{
    ContentLine part{cellsOf(row.text, first, end).toString(), placeOf(row, first), row.table};
    part.kind = row.kind;
    part.box = row.box;
    for (const CellNote& note : row.notes) {
        if (note.cell >= first && note.cell < end)
            part.notes.push_back({note.cell - first, note.kind, note.span});
    }
    return part;
}

} // namespace maximin
