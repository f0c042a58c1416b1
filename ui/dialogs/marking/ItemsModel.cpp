#include "ui/dialogs/marking/ItemsModel.h"

#include "core/explain/marking/GradeSheet.h"
#include "core/explain/working/Results.h"
#include "ui/widgets/TextLabel.h"

#include <QHeaderView>
#include <QTableView>

namespace maximin {

Tone toneOf(Item::Status status)
{
    return status == Item::Status::Right    ? Tone::Answer
           : status == Item::Status::Unseen ? Tone::PlayerB
                                            : Tone::Mistake;
}

void setUpRows(QTableView& view)
{
    view.setSelectionBehavior(QTableView::SelectRows);
    view.setSelectionMode(QTableView::SingleSelection);
    view.setTabKeyNavigation(false);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setAlternatingRowColors(true);
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(3 * view.fontMetrics().height() / 2);
    view.horizontalHeader()->setHighlightSections(false);
}

ItemsModel::ItemsModel(Desk& desk, const Voice& voice, const Colors& colors)
    : desk_(desk), voice_(voice), colors_(colors)
{
    connect(&desk, &Desk::marked, this, [this] { setWork(-1); });
    connect(&desk, &Desk::changed, this, [this] {
        if (!seats_.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, WeightColumn));
    });
}

void ItemsModel::setWork(int work)
{
    beginResetModel();
    seats_.clear();
    for (int task = 0; work >= 0 && task < std::ssize(desk_.works()[work].tasks); ++task) {
        for (int item = 0; item < std::ssize(desk_.works()[work].tasks[task].items); ++item)
            seats_.push_back({work, task, item});
    }
    endResetModel();
}

int ItemsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(seats_.size());
}

int ItemsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : WeightColumn + 1;
}

QVariant ItemsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Desk::Seat& seat = seats_[index.row()];
    const Item& item = desk_.itemAt(seat);
    if (role == Qt::ForegroundRole && index.column() == StatusColumn)
        return colors_[toneOf(item.status)];
    if (role == Qt::TextAlignmentRole && index.column() == WeightColumn)
        return int{Qt::AlignCenter};
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    switch (index.column()) {
    case NameColumn: {
        const QString name = withSubscripts(nameOf(voice_, item.expected));
        return desk_.works()[seat.work].tasks.size() == 1 ? name : tr("Task %1: %2").arg(seat.task + 1).arg(name);
    }
    case StatusColumn: {
        // The sign says what the colour does, for those who cannot tell the colours.
        const MarkedTask& task = desk_.works()[seat.work].tasks[seat.task];
        const QStringList signs{"✓ ", task.isCutShort(item) ? "… " : "✗ ", "— ", "? "};
        const QString status = signs[static_cast<int>(item.status)] + describe(voice_, task, item).plain();
        return item.isByInstructor ? tr("%1, by you").arg(status) : status;
    }
    case FoundColumn:
        return item.found;
    case KeyColumn:
        return item.expected.isWorking() ? QString() : withSubscripts(spell(voice_, item.expected));
    default:
        return item.weight;
    }
}

QVariant ItemsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Asked"), tr("Verdict"), tr("In the work"), tr("In the key"), tr("Weight")}.value(section);
}

Qt::ItemFlags ItemsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() == WeightColumn && desk_.deal());
}

bool ItemsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    constexpr int greatestWeight = 100;
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        seats_[index.row()].task >= desk_.assignment().taskCount())
        return false;
    desk_.weigh(seats_[index.row()], std::clamp(value.toInt(), 0, greatestWeight));
    return true;
}

} // namespace maximin
