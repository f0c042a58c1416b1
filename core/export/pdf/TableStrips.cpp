#include "core/export/pdf/TableStrips.h"

#include "core/export/pdf/Lines.h"
#include "core/render/CellPainter.h"
#include "core/render/TableSetting.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

/// A row in which cells too wide for their columns take several lines.
Strip wrappedRow(TableRow row, const Table& table, const std::shared_ptr<const TableSetting>& setting,
                 const QFont& font, double left, double leastHeight)
{
    const double padding = cellPadding(font);
    std::vector<std::pair<double, Strips>> wrapped;
    double height = std::max(leastHeight, setting->rowHeight());
    double edge = left;
    for (int k = 0; k < std::ssize(row); edge += setting->columnWidth(k++)) {
        const double room = setting->columnWidth(k) - 2 * padding;
        if (typesetCell(row[k], font).width() <= room + padding)
            continue;
        const Text text = std::exchange(row[k].text, {});
        const LineStyle style{font, room, alignmentOf(table.columns[k].align), 1, 0, Typeset::Fractions::AlongLine};
        wrapped.emplace_back(edge + padding, linesOf(row[k].marks & Mark::Chosen ? text.bold() : text, style));
        height = std::max(height, heightOf(wrapped.back().second) + padding);
    }
    return {height, [row = std::move(row), wrapped = std::move(wrapped), setting, left, height](QPainter& painter) {
                setting->paintRow(painter, row, {left, 0}, blackInk(), height - setting->rowHeight());
                for (const auto& [x, lines] : wrapped)
                    paintStrips(painter, lines, {x, (height - heightOf(lines)) / 2});
            }};
}

} // namespace

TableStrips tableStrips(const FittedTable::Part& part, double typeSize, double textWidth, const Watch& watch)
{
    const Table& table = part.table;
    const QFont font = fontInDots(typeSize);
    std::vector<double> widths = part.widths;
    for (double& width : widths)
        width *= dotsPerMillimetre;
    const auto setting = std::make_shared<const TableSetting>(table, font, widths);
    const double left = (textWidth - setting->width()) / 2;
    TableStrips strips{{setting->headerHeight(),
                        [setting, left](QPainter& painter) {
                            setting->paintHeader(painter, {left, 0}, blackInk());
                        },
                        true}};

    bool mayWrap = part.leastRow > 0 || table.columns.back().widest.isEmpty();
    for (std::size_t k = 0; k < widths.size(); ++k)
        mayWrap = mayWrap || Typeset(table.columns[k].widest, font).width() > widths[k] - cellPadding(font);
    const auto read = std::make_shared<Table::Reader>(table.open());
    for (std::int64_t row = 0; row < table.rowCount; ++row) {
        watch.check();
        if (mayWrap) {
            strips.rows.push_back(
                wrappedRow((*read)(row, watch), table, setting, font, left, part.leastRow * dotsPerMillimetre));
        } else {
            strips.rows.push_back({setting->rowHeight(), [setting, read, row, left](QPainter& painter) {
                                       setting->paintRow(painter, (*read)(row, {}), {left, 0}, blackInk());
                                   }});
        }
    }
    return strips;
}

} // namespace maximin
