#include "core/report/Table.h"

#include <algorithm>
#include <memory>

namespace maximin {

namespace {

/// `sourceOf` gives the row that a place shows, or nothing for a gap.
Table picked(const Table& table, std::int64_t count,
             const std::function<std::optional<std::int64_t>(std::int64_t)>& sourceOf)
{
    Table part = table;
    part.rowCount = count;
    part.live.reset();
    part.readers = [open = table.readers, sourceOf,
                    gap = TableRow(table.columns.size(), {QString("…")})](Table::Detail detail) -> Table::Reader {
        return [read = open(detail), sourceOf, gap](std::int64_t row, const Watch& watch) {
            const auto source = sourceOf(row);
            return source ? read(*source, watch) : gap;
        };
    };
    return part;
}

} // namespace

Table Table::ends(std::int64_t head, std::int64_t tail) const
{
    const std::int64_t skipped = rowCount - head - tail;
    if (skipped <= 1)
        return *this;
    return picked(*this, head + 1 + tail, [=](std::int64_t row) {
        return row == head ? std::nullopt : std::optional(row < head ? row : row - 1 + skipped);
    });
}

Table Table::everyNth(std::int64_t period) const
{
    if (period <= 1 || rowCount <= 1)
        return *this;
    // With a period of 2 nothing lies between rows 1 and 2.
    const std::int64_t adjacent = period == 2 ? 1 : 0;
    const std::int64_t count = 1 + 2 * (rowCount / period) - adjacent + (rowCount % period != 0 ? 1 : 0);
    return picked(*this, count, [=](std::int64_t row) {
        const std::int64_t place = row > 0 ? row + adjacent : 0;
        return place % 2 == 1 ? std::nullopt : std::optional(std::max<std::int64_t>(0, place / 2 * period - 1));
    });
}

Table Table::of(Text caption, std::vector<TableColumn> columns, std::vector<TableRow> rows)
{
    const auto shared = std::make_shared<const std::vector<TableRow>>(std::move(rows));
    const Reader reader = [shared](std::int64_t row, const Watch&) { return (*shared)[row]; };
    return {std::move(caption), {}, std::move(columns), std::ssize(*shared), [reader](Detail) { return reader; }};
}

std::vector<Table::Group> Table::groups() const
{
    std::vector<Group> groups;
    if (std::ranges::all_of(columns, &Text::isEmpty, &TableColumn::group))
        return groups;
    for (int k = 0; k < std::ssize(columns); ++k) {
        if (k > 0 && !columns[k].group.isEmpty() && columns[k].group == columns[k - 1].group)
            ++groups.back().count;
        else
            groups.push_back({k, 1, columns[k].group});
    }
    return groups;
}

Table Table::slice(std::int64_t first, std::int64_t count) const
{
    Table part = *this;
    part.rowCount = std::clamp<std::int64_t>(rowCount - first, 0, count);
    if (first > 0)
        part.live.reset();
    part.readers = [open = readers, first](Detail detail) -> Reader {
        return [read = open(detail), first](std::int64_t row, const Watch& watch) { return read(first + row, watch); };
    };
    return part;
}

void Table::forEachRow(const std::function<void(const TableRow&)>& visit, const Watch& watch) const
{
    const Reader read = open();
    const Watch silent = watch.silent();
    for (std::int64_t row = 0; row < rowCount; ++row) {
        if (row % 32 == 0)
            watch.report(static_cast<double>(row) / static_cast<double>(rowCount));
        visit(read(row, silent));
    }
}

} // namespace maximin
