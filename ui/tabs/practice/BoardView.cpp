#include "ui/tabs/practice/BoardView.h"

#include <QHeaderView>
#include <QScrollBar>

namespace maximin {

namespace {

/// A short list of named figures lies on its side, which leaves the height to the working.
bool liesOnItsSide(const WorkBoard& board)
{
    constexpr std::size_t mostFigures = 13;
    constexpr qsizetype longestName = 6;
    return board.columns.size() == 2 && board.columns.front().title.isEmpty() && board.rows.size() <= mostFigures &&
           std::ranges::all_of(board.rows,
                               [](const TableRow& row) { return row.front().text.plain().size() <= longestName; });
}

} // namespace

BoardView::BoardView(Activity& activity, QWidget* parent) : TableView(activity, parent)
{
    setFocusPolicy(Qt::NoFocus);
    setRowLines(1.5);
    connect(this, &QTableView::pressed, this, [this](const QModelIndex& index) {
        emit cellClicked(turned({index.row(), index.column() + 1}));
    });
    connect(verticalHeader(), &QHeaderView::sectionClicked, this, [this](int row) {
        if (!isOnSide_)
            emit cellClicked({row, 0});
    });
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (isOnSide_)
            emit cellClicked({column, 0});
        else
            emit titleClicked(column + 1);
    });
}

void BoardView::showBoard(WorkBoard board)
{
    // Measuring the earlier tables again would make each entry slower than the one before.
    std::vector<std::pair<Text, Marks>> cells{{board.caption, {}}};
    for (const TableColumn& column : board.columns)
        cells.emplace_back(column.title, Marks());
    for (const TableRow& row : board.rows) {
        for (const TableCell& cell : row)
            cells.emplace_back(cell.text.toned(cell.tone), cell.marks);
    }
    if (cells == cells_ && font() == measuredIn_)
        return;
    cells_ = std::move(cells);
    measuredIn_ = font();
    isOnSide_ = liesOnItsSide(board);
    // Where there is room, an empty column is wide enough to type a fraction in.
    for (std::size_t k = 1; board.columns.size() <= 10 && k + 1 < board.columns.size(); ++k)
        board.columns[k].widest = QString("00/00");
    setAccessibleName(board.caption.plain());
    if (!isOnSide_)
        return setTable(board.table());
    std::vector<TableColumn> columns(1);
    TableRow figures{{board.columns.back().title, {}, Mark::Heading}};
    for (const TableRow& row : board.rows) {
        columns.push_back({row.front().text, {}, TableColumn::Align::Centre});
        figures.push_back(row.back());
    }
    setTable(Table::of(board.caption, std::move(columns), {figures}));
}

int BoardView::heightAt(int width) const
{
    const int bar = rowScrollBar()->sizeHint().width();
    return horizontalHeader()->minimumHeight() + verticalHeader()->length() + 2 * frameWidth() +
           (leastWidth() + bar + 2 * frameWidth() > width ? bar : 0);
}

void BoardView::cover(Cell cell, QWidget& field) const
{
    const auto [row, column] = turned(cell);
    QWidget* holder = column == 0 ? verticalHeader()->viewport() : viewport();
    if (field.parentWidget() != holder)
        field.setParent(holder);
    field.setGeometry(column == 0 ? 0 : columnViewportPosition(column - 1), rowViewportPosition(row),
                      (column == 0 ? holder->width() : columnWidth(column - 1)) - 1, rowHeight(row) - 1);
}

void BoardView::reveal(Cell cell)
{
    const auto [row, column] = turned(cell);
    scrollTo(model()->index(row, std::max(0, column - 1)));
}

} // namespace maximin
