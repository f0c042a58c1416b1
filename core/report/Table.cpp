#include "core/report/Table.h"

#include <algorithm>
#include <memory>

namespace maximin {

Table Table::of(Text caption, std::vector<TableColumn> columns, std::vector<TableRow> rows)
{
    const auto shared = std::make_shared<const std::vector<TableRow>>(std::move(rows));
    const Reader reader = [shared](std::int64_t row, const Watch&) { return (*shared)[row]; };
    return {std::move(caption), {}, std::move(columns), std::ssize(*shared), [reader] { return reader; }};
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
    part.open = [open = open, first]() -> Reader {
        return [read = open(), first](std::int64_t row, const Watch& watch) { return read(first + row, watch); };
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
