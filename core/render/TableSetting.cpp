#include "core/render/TableSetting.h"

#include "core/render/CellPainter.h"

#include <QPainter>

#include <numeric>

namespace maximin {

namespace {

/// Shaping every cell would be slow, and the one with the most characters is nearly always the widest.
std::vector<Text> longestCells(const Table& table, const Watch& watch)
{
    std::vector<Text> longest;
    for (const TableColumn& column : table.columns)
        longest.push_back(column.widest);
    if (!longest.back().isEmpty())
        return longest;
    std::vector<qsizetype> lengths(longest.size());
    table.forEachRow(
        [&](const TableRow& row) {
            for (std::size_t k = 0; k < row.size(); ++k) {
                if (const qsizetype length = row[k].text.plain().size(); length > lengths[k]) {
                    lengths[k] = length;
                    longest[k] = row[k].text;
                }
            }
        },
        watch);
    return longest;
}

} // namespace

TableSetting::TableSetting(const Table& table, const QFont& font, const std::vector<double>& widths)
    : columns_(table.columns), groups_(table.groups()), font_(scaledFont(font, 1)),
      rowHeight_(std::round(rowEms * font_.pixelSize())), edges_{0}
{
    std::partial_sum(widths.begin(), widths.end(), std::back_inserter(edges_));
}

TableSetting::TableSetting(const Table& table, const QFont& font, const Watch& watch)
    : TableSetting(table, font, std::vector<double>())
{
    const auto widthOf = [this](const Text& text) {
        return Typeset(text.bold(), font_).width() + 2 * cellPadding(font_);
    };
    const std::vector<Text> longest = longestCells(table, watch);
    const double least = (columns_.size() <= 8 ? 3.2 : columns_.size() <= 10 ? 2.3 : 1.8) * font_.pixelSize();
    std::vector<double> widths;
    for (std::size_t k = 0; k < columns_.size(); ++k)
        widths.push_back(std::max({least, widthOf(columns_[k].title), widthOf(longest[k])}));
    for (const Table::Group& group : groups_) {
        const auto first = widths.begin() + group.first;
        const double lacking = widthOf(group.title) - std::accumulate(first, first + group.count, 0.0);
        std::for_each(first, first + group.count,
                      [&](double& width) { width += std::max(0.0, lacking) / group.count; });
    }
    for (const double width : widths)
        edges_.push_back(edges_.back() + std::ceil(width));
}

void TableSetting::paintHeader(QPainter& painter, QPointF topLeft, const Colors& colors) const
{
    const auto paintTitle = [&](const Text& title, int first, int count, double top, double height) {
        const QRectF frame(edges_[first], top, edges_[first + count] - edges_[first], height);
        paintBox(painter, {title, {}, Mark::Heading}, frame.translated(topLeft), Qt::AlignCenter, colors);
    };
    for (const Table::Group& group : groups_) {
        if (!group.title.isEmpty())
            paintTitle(group.title, group.first, group.count, 0, rowHeight_);
    }
    for (int k = 0; k < std::ssize(columns_); ++k) {
        const double top = columns_[k].group.isEmpty() ? 0 : rowHeight_;
        paintTitle(columns_[k].title, k, 1, top, headerHeight() - top);
    }
}

void TableSetting::paintRow(QPainter& painter, const TableRow& row, QPointF topLeft, const Colors& colors,
                            double extraHeight) const
{
    for (int k = 0; k < std::ssize(row); ++k) {
        const QRectF frame(topLeft + QPointF(edges_[k], 0), QSizeF(columnWidth(k), rowHeight_ + extraHeight));
        paintBox(painter, row[k], frame, alignmentOf(columns_[k].align), colors);
    }
}

void TableSetting::paintBox(QPainter& painter, const TableCell& cell, const QRectF& frame, Qt::Alignment alignment,
                            const Colors& colors) const
{
    const QPen rule(colors.rule, std::max(1, font_.pixelSize() / 20));
    const QBrush ground = cell.marks & Mark::Highlighted ? colors.highlight
                          : cell.marks & Mark::Heading   ? colors.heading
                                                         : colors.paper;
    // A PDF spells out each change of the painter's state, even to the same one.
    if (painter.pen() != rule)
        painter.setPen(rule);
    if (painter.brush() != ground)
        painter.setBrush(ground);
    painter.drawRect(frame);
    paintCell(painter, cell, frame, alignment, font_, colors);
}

} // namespace maximin
