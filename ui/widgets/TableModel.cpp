#include "ui/widgets/TableModel.h"

#include "core/render/CellPainter.h"

namespace maximin {

namespace {

/// A row costs a replay of a small share of the rows before it. Past this many cells that would be felt.
constexpr std::int64_t mostCellsReadAtOnce = 50'000'000;
constexpr std::int64_t rowsFetchedEachWay = 80;

} // namespace

void TableModel::setTable(Table table)
{
    const int rows = static_cast<int>(std::min<std::int64_t>(table.rowCount, windowRows));
    const bool sameColumns = table.columns.size() == table_.columns.size();
    const int change = rows - rows_;
    if (!sameColumns)
        beginResetModel();
    else if (change > 0)
        beginInsertRows({}, rows_, rows - 1);
    else if (change < 0)
        beginRemoveRows({}, rows, rows_ - 1);

    fetching_.cancel();
    table_ = std::move(table);
    read_ = table_.readers ? table_.open() : nullptr;
    cache_.clear();
    fetchedFrom_ = fetchedTo_ = 0;
    rows_ = rows;
    first_ = std::min(first_, table_.rowCount - rows);

    if (!sameColumns)
        endResetModel();
    else if (change > 0)
        endInsertRows();
    else if (change < 0)
        endRemoveRows();
    if (columnCount() > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    announceAll();
}

void TableModel::centreWindowOn(std::int64_t row)
{
    first_ = std::clamp<std::int64_t>(row - rows_ / 2, 0, table_.rowCount - rows_);
    announceAll();
}

void TableModel::setCurrentRow(std::int64_t row)
{
    current_ = row;
    announceAll();
}

void TableModel::announceAll()
{
    if (rows_ > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rows_ - 1);
    }
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rows_;
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : std::max(0, static_cast<int>(table_.columns.size()) - 1);
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? dataAt(index.row(), index.column() + 1, role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Vertical ? rows_ : columnCount()))
        return {};
    return orientation == Qt::Vertical ? dataAt(section, 0, role) : cellData({table_.columns[section + 1].title}, role);
}

QVariant TableModel::dataAt(int row, int tableColumn, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(table_.columns[tableColumn].align).toInt();
    if (role == ShadeRole)
        return first_ + row == current_ ? Shade::Current : 0;
    if (role != CellRole && role != Qt::DisplayRole)
        return {};
    const TableRow* cells = rowAt(first_ + row);
    return cellData(cells ? (*cells)[tableColumn] : TableCell{QString("…"), {}, {}, Tone::Muted}, role);
}

const TableRow* TableModel::rowAt(std::int64_t row) const
{
    if (const TableRow* known = cache_.object(row))
        return known;
    if (row * std::ssize(table_.columns) <= mostCellsReadAtOnce) {
        cache_.insert(row, new TableRow(read_(row, {})));
        return cache_.object(row);
    }
    if (!fetching_.isRunning() || row < fetchedFrom_ || row >= fetchedTo_)
        const_cast<TableModel*>(this)->fetchAround(row);
    return nullptr;
}

void TableModel::fetchAround(std::int64_t row)
{
    fetchedFrom_ = std::max<std::int64_t>(0, row - rowsFetchedEachWay);
    fetchedTo_ = row + rowsFetchedEachWay;
    fetching_.start(
        [part = table_.slice(fetchedFrom_, fetchedTo_ - fetchedFrom_)](const Watch& watch) {
            std::vector<TableRow> rows;
            part.forEachRow([&rows](const TableRow& each) { rows.push_back(each); }, watch);
            return rows;
        },
        [this, from = fetchedFrom_](std::vector<TableRow> rows) {
            for (std::int64_t k = 0; k < std::ssize(rows); ++k)
                cache_.insert(from + k, new TableRow(std::move(rows[k])));
            announceAll();
        });
}

} // namespace maximin
