#include "core/games/table/GridReader.h"

#include "core/games/table/Payoffs.h"
#include "core/games/table/TableReader.h"
#include "core/games/table/Wording.h"
#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

using Reading = Expected<ImportedGame, ReadError>;

/// A table may start in any column, and a Markdown row starts with a separator.
void dropEmptyFirstColumns(Grid& grid)
{
    const auto indent = [](const GridRow& row) {
        return std::ranges::find_if(row.cells,
                                    [](const GridCell& cell) { return cell.kind != GridCell::Kind::Empty; }) -
               row.cells.begin();
    };
    // "Total" may stand to the left of the table. Under a lone row of numbers, such a word is the name of a row.
    const auto isOrdinary = [](const GridRow& row) {
        return row.numbers() > 0 && !isMarginLabel(row.cells.front().text);
    };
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
    GridRows below; ///< Up to any note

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

/// A word and a number may be a row with a slip, unless they read like "Answer 5".
bool isNote(const GridRow& row)
{
    return isWords(row) && (!row.isMostlyNumbers() || readsAsCaption(row.text));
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
    auto end = rows.end();
    while (end != first + 1 && isNote(*(end - 1)))
        --end;
    return SizeLine{&*first,  match.capturedView(1).toInt(), match.capturedView(3).toInt(),
                    bySpaces, {rows.begin(), first},         {first + 1, end}};
}

/// m and n on a line each. Rows of two numbers or more must follow, for otherwise all is one column.
std::optional<SizeLine> findSizeOnTwoLines(GridRows rows)
{
    const auto countIn = [](const GridRow& row) { return row.size() == 1 ? row.cells.front().text.toInt() : 0; };
    const auto first = std::ranges::find_if(rows, [](const GridRow& row) { return !isWords(row); });
    if (rows.end() - first < 3 || countIn(first[0]) < 1 || countIn(first[1]) < 2 || first[2].size() < 2)
        return std::nullopt;
    auto end = rows.end();
    while (end != first + 2 && isNote(*(end - 1)))
        --end;
    if (std::none_of(first + 2, end, [](const GridRow& row) { return row.numbers() >= 2; }))
        return std::nullopt;
    return SizeLine{&*first, countIn(first[0]), countIn(first[1]), true, {rows.begin(), first}, {first + 2, end}};
}

/// Like the course's Pascal program, takes the numbers however they are split over lines.
Reading readNumbersInOrder(const SizeLine& size, Grid::Split split)
{
    if (std::max(size.rows, size.columns) > limits::strategies)
        return failure(size.row->errorAt(0, ReadCause::TooManyStrategies));
    PayoffReader reader(split);
    std::vector<std::vector<Payoff>> payoffs;
    std::int64_t count = 0;
    for (const GridRow& row : size.below) {
        auto read = reader.read(row, 0, row.size());
        if (!read)
            return failure(read.error());
        for (Payoff& payoff : *read) {
            if (count++ % size.columns == 0)
                payoffs.emplace_back().reserve(size.columns);
            payoffs.back().push_back(std::move(payoff));
        }
    }
    if (count != size.cells())
        return failure(size.mismatch(count));
    if (const auto doubt = reader.doubt())
        return failure(*doubt);
    ImportedGame game{Project(Task{Problem(std::move(payoffs))})};
    game.project.task().problem.title = titleAmong(size.above);
    return game;
}

/// A size line over a table that has names.
Reading readSizedTable(const SizeLine& size, const Grid& grid, const ReadOptions& options)
{
    auto game = readTable(GridRows(grid.rows).subspan(size.below.data() - grid.rows.data()), grid.split, options);
    if (!game)
        return game;
    Problem& problem = game->project.task().problem;
    if (problem.game().rows() == size.rows && problem.game().columns() == size.columns) {
        problem.title = size.above.empty() ? problem.title : titleAmong(size.above);
        return game;
    }
    return failure(size.mismatch(problem.game().cellCount()));
}

Reading readAfter(const SizeLine& size, const Grid& grid, const ReadOptions& options)
{
    const bool demanded = options.sizeLine.value_or(false);
    std::int64_t count = 0;
    for (const GridRow& row : size.below)
        count += row.size();
    const auto rowsOfSize = [&](int cells) { return std::ranges::count(size.below, cells, &GridRow::size); };
    const auto lines = std::ssize(size.below);
    const bool mayBeRow = !demanded && size.row->size() == 2 && 2 * rowsOfSize(2) >= lines;
    if (lines > 0 && !size.below.front().cells.front().isNumeric()) {
        auto sized = readSizedTable(size, grid, options);
        if (sized || demanded)
            return sized;
        auto whole = readTable(grid.rows, grid.split, options);
        return whole || mayBeRow ? whole : sized;
    }
    if (mayBeRow && !(size.bySpaces && count == size.cells()))
        return readTable(grid.rows, grid.split, options);

    auto game = readNumbersInOrder(size, grid.split);
    if (!game)
        return game;
    const int width = size.below.front().size();
    if (mayBeRow && rowsOfSize(2) == lines)
        game->notices.push_back({ReadNotice::Kind::SizeLineAssumed, size.row->line, ReadOptions{false}});
    else if (lines > 1 && width > 1 && width != size.columns && rowsOfSize(width) == lines)
        game->notices.push_back({ReadNotice::Kind::RowsRegrouped, size.row->line});
    return game;
}

} // namespace

Expected<ImportedGame, ReadError> readGrid(Grid grid, const ReadOptions& options)
{
    dropEmptyFirstColumns(grid);
    const bool demanded = options.sizeLine.value_or(false);
    if (const auto size = options.sizeLine.value_or(true) ? findSizeLine(grid.rows, grid.split) : std::nullopt)
        return readAfter(*size, grid, options);
    if (const auto size = options.sizeLine.value_or(true) ? findSizeOnTwoLines(grid.rows) : std::nullopt)
        return readAfter(*size, grid, options);
    if (demanded)
        return failure(ReadError{ReadCause::NoSizeLine, {grid.rows.empty() ? 1 : grid.rows.front().line, 1}});
    return readTable(grid.rows, grid.split, options);
}

} // namespace maximin
