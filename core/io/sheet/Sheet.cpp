#include "core/io/sheet/Sheet.h"

#include "core/io/NumberReader.h"
#include "core/io/table/GridReader.h"
#include "core/math/Limits.h"

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

using Cause = ReadError::Cause;
using Type = SheetValue::Type;

/// With room for names, margins and notes. The table reader applies the exact limit.
constexpr int longestSide = limits::strategies + 100;
constexpr int mostCells = longestSide * longestSide;
constexpr int mostRows = 100'000;
constexpr int mostMerges = 10'000;

ReadError tooManyStrategies(int line, int column)
{
    return {Cause::TooManyStrategies, {line, column, true}};
}

} // namespace

void Sheet::addCells(Place first, const SheetValue& value, int count)
{
    const QStringView text = value.type == Type::Uncalculated ? QStringView(u"?") : QStringView(value.text).trimmed();
    if (text.isEmpty())
        return;
    if (std::ssize(open_.entries) + count > longestSide)
        return archive_->refuse(tooManyStrategies(first.line, first.column));
    if (!open_.entries.empty() && first.column <= open_.entries.back().column)
        return archive_->refuse({Cause::BrokenWorkbook});
    characters_ += text.size() * count;
    if (characters_ > limits::fileBytes)
        return archive_->refuse({Cause::SheetTooLarge});
    for (int k = 0; k < count; ++k) {
        if (!open_.text.isEmpty())
            open_.text += u'\t';
        open_.entries.push_back(
            {first.column + k, static_cast<int>(open_.text.size()), static_cast<int>(text.size()), value.type});
        open_.text += text;
    }
    if (value.type != Type::Plain || hasNumberForm(text)) {
        holdsBlock_ = holdsBlock_ || count > 1 || lastNumberColumn_ + 1 == first.column;
        lastNumberColumn_ = first.column + count - 1;
        open_.hasNumbers = true;
        numbers_ += count;
    }
}

void Sheet::endRow(int line, int count)
{
    const Row row = std::exchange(open_, {});
    lastNumberColumn_ = -1;
    if (row.entries.empty())
        return;
    if (!rows_.empty() && line <= rows_.back().line)
        return archive_->refuse({Cause::BrokenWorkbook});
    for (int k = 0; k < count; ++k) {
        cells_ += std::ssize(row.entries);
        rowsWithNumbers_ += row.hasNumbers ? 1 : 0;
        characters_ += k > 0 ? row.text.size() : 0;
        if (rowsWithNumbers_ > longestSide || cells_ > mostCells || std::ssize(rows_) > mostRows)
            return archive_->refuse(tooManyStrategies(line + k, row.entries.front().column));
        if (characters_ > limits::fileBytes)
            return archive_->refuse({Cause::SheetTooLarge});
        rows_.push_back(row);
        rows_.back().line = line + k;
    }
}

void Sheet::merge(QRect cells)
{
    if (std::ssize(merged_) < mostMerges)
        merged_.push_back(cells);
    else
        archive_->refuse({Cause::MergedCell, {cells.top(), cells.left(), true}});
}

/// A merged cell shows only its first value, though the file may keep the others.
void Sheet::hideCoveredCells()
{
    // Merged cells do not overlap in a sound file, and so the work is bounded.
    int work = 0;
    for (const QRect& cells : merged_) {
        auto row = std::ranges::lower_bound(rows_, cells.top(), {}, &Row::line);
        for (; row != rows_.end() && row->line <= cells.bottom() && ++work < 10 * mostCells; ++row) {
            auto entry = std::ranges::lower_bound(row->entries, cells.left(), {}, &Entry::column);
            for (; entry != row->entries.end() && entry->column <= cells.right(); ++entry, ++work)
                entry->covered = QPoint(entry->column, row->line) != cells.topLeft();
        }
    }
    for (Row& row : rows_)
        std::erase_if(row.entries, [](const Entry& entry) { return entry.covered; });
    std::erase_if(rows_, [](const Row& row) { return row.entries.empty(); });
}

QStringView Sheet::Row::textOf(const Entry& entry) const
{
    return QStringView(text).mid(entry.start, entry.length);
}

GridRow Sheet::Row::spreadFrom(int column) const
{
    GridRow row{.text = text, .line = line};
    row.cells.reserve(entries.back().column - column + 1);
    for (const Entry& entry : entries) {
        while (column < entry.column)
            row.cells.emplace_back(QStringView(), column++);
        row.cells.emplace_back(textOf(entry), column++);
        if (entry.type != Type::Plain)
            row.cells.back().kind = GridCell::Kind::Slip;
    }
    return row;
}

Expected<Grid, ReadError> Sheet::grid() const
{
    int left = farthest;
    for (const Row& row : rows_)
        left = row.hasNumbers ? std::min(left, row.entries.front().column) : left;
    Grid grid;
    std::int64_t cells = 0;
    for (const Row& row : rows_) {
        const int first = std::min(left, row.entries.front().column);
        cells += row.entries.back().column - first + 1;
        if (cells > mostCells)
            return failure(tooManyStrategies(row.line, row.entries.back().column));
        grid.rows.push_back(row.spreadFrom(first));
    }
    return grid;
}

const Sheet::Row* Sheet::rowAt(int line) const
{
    const auto row = std::ranges::find(rows_, line, &Row::line);
    return row == rows_.end() ? nullptr : &*row;
}

ReadError Sheet::inSheetTerms(ReadError error) const
{
    error.place.isSheetCell = true;
    const Row* row = rowAt(error.place.line);
    if (!row)
        return error;
    if (error.cause == Cause::RaggedRow && error.found < error.expected)
        error.place.column = row->entries.back().column + 1;
    if (error.cause == Cause::SizeMismatch || error.cause == Cause::NoSizeLine)
        error.place.column = row->entries.front().column;

    const auto entry = std::ranges::find(row->entries, error.place.column, &Entry::column);
    if (entry != row->entries.end()) {
        if (error.cause == Cause::NotANumber && entry->type == Type::Date)
            error.cause = Cause::Date;
        if (entry->type == Type::Uncalculated)
            error.cause = Cause::FormulaWithoutResult;
        return error;
    }
    for (const QRect& cells : merged_) {
        const Row* top = cells.contains(error.place.column, error.place.line) ? rowAt(cells.top()) : nullptr;
        if (!top)
            continue;
        if (const auto shown = std::ranges::find(top->entries, cells.left(), &Entry::column);
            shown != top->entries.end())
            return {Cause::MergedCell, {cells.top(), cells.left(), true}, top->textOf(*shown).toString()};
    }
    return error;
}

std::vector<CellLine> Sheet::lines() const
{
    constexpr int widestGap = 3;
    std::vector<CellLine> lines;
    for (const Row& row : rows_) {
        QStringList cells;
        int next = row.entries.front().column;
        for (const Entry& entry : row.entries) {
            cells.resize(cells.size() + std::min(entry.column - next, widestGap));
            cells << row.textOf(entry).toString();
            next = entry.column + 1;
        }
        lines.push_back({row.line, cells});
    }
    return lines;
}

Expected<ImportedGame, ReadError> Sheet::read(const ReadOptions& options)
{
    hideCoveredCells();
    return grid().and_then([&](Grid cells) {
        return readGrid(std::move(cells), options).map_error([&](const ReadError& error) {
            return inSheetTerms(error);
        });
    });
}

} // namespace maximin
