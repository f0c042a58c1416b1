#include "core/games/table/GridReader.h"

#include "core/games/table/Layout.h"
#include "core/games/table/Wording.h"
#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

/// A table may start in any column, and a Markdown row starts with a separator.
void dropEmptyFirstColumns(Grid& grid)
{
    const auto indent = [](const GridRow& row) {
        return std::ranges::find_if(row.cells,
                                    [](const GridCell& cell) { return cell.kind != GridCell::Kind::Empty; }) -
               row.cells.begin();
    };
    // "Total" may stand to the left of the table. Under a lone row of numbers, such a word is the name of a row.
    const auto isOrdinary = [](const GridRow& row) { return row.numbers() > 0 && !isMarginLabel(row.name()); };
    const bool ignoresMargins = std::ranges::count_if(grid.rows, isOrdinary) > 1;
    std::optional<std::ptrdiff_t> common;
    for (const GridRow& row : grid.rows) {
        if (ignoresMargins ? isOrdinary(row) : row.numbers() > 0)
            common = std::min(indent(row), common.value_or(row.size()));
    }
    for (GridRow& row : grid.rows)
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(indent(row), common.value_or(0)));
}

/// A first line of two counts, which may or may not be the size.
struct SizeLine {
    const GridRow* row = nullptr;
    int rows = 0;
    int columns = 0;
    bool bySpaces = false;
    GridRows above;
    GridRows below;

    [[nodiscard]] std::int64_t cells() const { return std::int64_t{rows} * columns; }

    [[nodiscard]] ReadError mismatch(std::int64_t found) const
    {
        return {ReadCause::SizeMismatch, {row->line, 1}, QString("%1×%2").arg(rows).arg(columns), found, cells()};
    }
};

bool isWords(const GridRow& row)
{
    return readsAsWords(row.text) && (row.numbers() < 2 || !row.isMostlyNumbers());
}

/// A last word and number may be a row with a slip, unless they read like "Answer 5".
GridRows withoutNotes(GridRows rows)
{
    while (!rows.empty() && isWords(rows.back()) &&
           (!rows.back().isMostlyNumbers() || readsAsCaption(rows.back().text)))
        rows = rows.first(rows.size() - 1);
    return rows;
}

std::optional<SizeLine> findSizeLine(GridRows rows, Grid::Split split)
{
    static const QRegularExpression counts(R"re(^\s*"?([1-9]\d{0,8})"?(\h*[;,|]\h*|\h+)"?([1-9]\d{0,8})"?$)re");
    const auto first = std::ranges::find_if(
        rows, [](const GridRow& row) { return !isWords(row) && (row.numbers() > 0 || row.size() > 1); });
    if (first == rows.end() || (first != rows.begin() && isSurelyHeader(*(first - 1), split)))
        return std::nullopt;
    const auto match = counts.match(first->text);
    const QStringView between = match.capturedView(2);
    const bool bySpaces = between.trimmed().isEmpty() && !between.contains(u'\t');
    if (!match.hasMatch() || (!bySpaces && first->size() != 2))
        return std::nullopt;
    return SizeLine{&*first,  match.capturedView(1).toInt(), match.capturedView(3).toInt(),
                    bySpaces, {rows.begin(), first},         withoutNotes({first + 1, rows.end()})};
}

/// m and n on a line each. Rows of two numbers or more must follow, for otherwise all is one column.
std::optional<SizeLine> findSizeOnTwoLines(GridRows rows)
{
    const auto countIn = [](const GridRow& row) { return row.size() == 1 ? row.name().toInt() : 0; };
    const auto first = std::ranges::find_if_not(rows, isWords);
    if (rows.end() - first < 3 || countIn(first[0]) < 1 || countIn(first[1]) < 2 || first[2].size() < 2)
        return std::nullopt;
    const GridRows below = withoutNotes({first + 2, rows.end()});
    if (std::ranges::none_of(below, [](const GridRow& row) { return row.numbers() >= 2; }))
        return std::nullopt;
    return SizeLine{&*first, countIn(first[0]), countIn(first[1]), true, {rows.begin(), first}, below};
}

/// A size line over a table that has names.
ImportedGame readSizedTable(const SizeLine& size, const Grid& grid, const ReadOptions& options)
{
    ImportedGame game =
        readTable(GridRows(grid.rows).subspan(size.below.data() - grid.rows.data()), grid.split, options);
    Problem& problem = game.project.task().problem;
    if (problem.game().rows() != size.rows || problem.game().columns() != size.columns)
        throw size.mismatch(problem.game().cellCount());
    problem.title = size.above.empty() ? problem.title : titleAmong(size.above);
    return game;
}

GameReading readAfter(const SizeLine& size, const Grid& grid, const ReadOptions& options)
{
    const bool demanded = options.sizeLine.value_or(false);
    std::int64_t count = 0;
    for (const GridRow& row : size.below)
        count += row.size();
    const auto rowsOfSize = [&](int cells) { return std::ranges::count(size.below, cells, &GridRow::size); };
    const auto lines = std::ssize(size.below);
    const bool mayBeRow = !demanded && size.row->size() == 2 && 2 * rowsOfSize(2) >= lines;
    if (lines > 0 && !size.below.front().cells.front().isNumeric()) {
        auto sized = attempt([&] { return readSizedTable(size, grid, options); });
        if (sized || demanded)
            return sized;
        auto whole = attempt([&] { return readTable(grid.rows, grid.split, options); });
        return whole || mayBeRow ? whole : sized;
    }
    if (mayBeRow && !(size.bySpaces && count == size.cells()))
        return readTable(grid.rows, grid.split, options);

    if (std::max(size.rows, size.columns) > limits::strategies)
        throw size.row->errorAt(0, ReadCause::TooManyStrategies);
    // Like the course's Pascal program, takes the numbers however they are split over lines.
    ImportedGame game = readPayoffs({grid.split, size.below, size.columns, size.above}, size.mismatch(count));
    const int width = size.below.front().size();
    if (mayBeRow && rowsOfSize(2) == lines)
        game.notices.push_back({ReadNotice::Kind::SizeLineAssumed, size.row->line, ReadOptions{false}});
    else if (lines > 1 && width > 1 && width != size.columns && rowsOfSize(width) == lines)
        game.notices.push_back({ReadNotice::Kind::RowsRegrouped, size.row->line});
    return game;
}

} // namespace

GameReading readGrid(Grid grid, const ReadOptions& options)
{
    dropEmptyFirstColumns(grid);
    auto size = findSizeLine(grid.rows, grid.split);
    size = size ? size : findSizeOnTwoLines(grid.rows);
    if (size && options.sizeLine.value_or(true))
        return attempt([&] { return readAfter(*size, grid, options); });
    if (options.sizeLine.value_or(false))
        return failure(ReadError{ReadCause::NoSizeLine, {grid.rows.empty() ? 1 : grid.rows.front().line, 1}});
    return attempt([&] { return readTable(grid.rows, grid.split, options); });
}

} // namespace maximin
