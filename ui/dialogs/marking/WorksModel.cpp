#include "ui/dialogs/marking/WorksModel.h"

#include "core/explain/marking/GradeSheet.h"
#include "core/render/Colors.h"
#include "ui/widgets/TextLabel.h"

namespace maximin {

WorksModel::WorksModel(const Voice& voice, const Colors& colors, QMap<QString, QString> marks)
    : voice_(voice), colors_(colors), marks_(std::move(marks))
{
}

void WorksModel::setWorks(std::vector<MarkedWork> works)
{
    beginResetModel();
    works_ = std::move(works);
    tasks_ = 1;
    for (const MarkedWork& work : works_)
        tasks_ = std::max(tasks_, static_cast<int>(work.tasks.size()));
    endResetModel();
}

std::optional<int> WorksModel::taskOf(int column) const
{
    return column >= firstTaskColumn && column < markColumn() ? std::optional(column - firstTaskColumn) : std::nullopt;
}

int WorksModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(works_.size());
}

int WorksModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : markColumn() + 1;
}

QVariant WorksModel::verdictData(const MarkedTask& task, int role) const
{
    const Verdict verdict = task.verdict;
    if (role == Qt::ForegroundRole)
        return colors_[verdict == Verdict::Correct                                 ? Tone::Answer
                       : verdict == Verdict::Missing || verdict == Verdict::Review ? Tone::Muted
                                                                                   : Tone::Mistake];
    if (role != Qt::DisplayRole)
        return {};
    // The sign says what the colour does, for those who cannot tell the colours.
    const QString sign = QStringList{"✓", "?", "…", "✗", "≠", "!", "—"}[static_cast<int>(verdict)];
    return QString(
        sign + u' ' +
        withSubscripts(verdict == Verdict::Mistakes ? placeOfFirstMistake(voice_, task) : describe(voice_, verdict)));
}

QVariant WorksModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const MarkedWork& work = works_[index.row()];
    if (const std::optional<int> task = taskOf(index.column()))
        return *task < std::ssize(work.tasks) ? verdictData(work.tasks[*task], role) : QVariant();
    const bool isMark = index.column() == markColumn();
    if (role == Qt::TextAlignmentRole && index.column() != studentColumn)
        return int{Qt::AlignCenter};
    if (role == Qt::ToolTipRole && isMark)
        return tr("Type over the proposed mark to change it");
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == studentColumn)
        return work.student;
    return isMark ? markOf(work, {.marks = marks_}) : work.variant ? QString::number(*work.variant + 1) : QString();
}

QVariant WorksModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (const std::optional<int> task = taskOf(section))
        return tasks_ == 1 ? tr("Verdict") : tr("Task %1").arg(*task + 1);
    return section == markColumn() ? tr("Mark") : section == studentColumn ? tr("Student") : tr("No.");
}

Qt::ItemFlags WorksModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == markColumn());
}

bool WorksModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || index.column() != markColumn())
        return false;
    const MarkedWork& work = works_[index.row()];
    const QString mark = value.toString().simplified();
    if (mark.isEmpty() || mark == markOf(work, {}))
        marks_.remove(work.key());
    else
        marks_[work.key()] = mark;
    emit dataChanged(index, index);
    return true;
}

} // namespace maximin
