#include "ui/dialogs/marking/WorksModel.h"

#include "core/explain/marking/GradeSheet.h"

namespace maximin {

WorksModel::WorksModel(Desk& desk, const Voice& voice, const Colors& colors)
    : desk_(desk), voice_(voice), colors_(colors)
{
    connect(&desk, &Desk::marked, this, [this] {
        beginResetModel();
        rows_ = static_cast<int>(works().size());
        endResetModel();
    });
    connect(&desk, &Desk::changed, this, [this] {
        if (rows_ > 0)
            emit dataChanged(index(0, 0), index(rows_ - 1, MarkColumn));
    });
}

int WorksModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rows_;
}

int WorksModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : MarkColumn + 1;
}

QVariant WorksModel::verdictData(const MarkedWork& work, int role) const
{
    const Verdict verdict = work.verdict();
    if (role == Qt::ForegroundRole)
        return colors_[verdict == Verdict::Correct   ? Tone::Answer
                       : verdict == Verdict::Review  ? Tone::PlayerB
                       : verdict == Verdict::Missing ? Tone::Muted
                                                     : Tone::Mistake];
    // The sign says what the colour does, for those who cannot tell the colours.
    const QString sign = QStringList{"✓ ", "? ", "… ", "✗ ", "! ", "≠ ", "! ", "— "}[static_cast<int>(verdict)];
    return role == Qt::DisplayRole ? QString(sign + describe(voice_, verdict).plain()) : QVariant();
}

QVariant WorksModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= std::ssize(works()))
        return {};
    const MarkedWork& work = works()[index.row()];
    if (index.column() == VerdictColumn)
        return verdictData(work, role);
    const bool isMark = index.column() == MarkColumn;
    if (role == Qt::TextAlignmentRole && index.column() != StudentColumn)
        return int{Qt::AlignCenter};
    if (role == Qt::ToolTipRole && isMark)
        return tr("Type over the proposed mark to change it");
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == StudentColumn)
        return work.student;
    if (!isMark)
        return work.variant ? QString::number(*work.variant + 1) : QString();
    const QString mark = markOf(work, desk_.assignment().record);
    const bool isOpen = mark.isEmpty() && role == Qt::DisplayRole && work.least() != work.most();
    return isOpen ? QString("%1–%2").arg(work.least()).arg(work.most()) : mark;
}

QVariant WorksModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."), tr("Student"), tr("Verdict"), tr("Mark")}.value(section);
}

Qt::ItemFlags WorksModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == MarkColumn);
}

bool WorksModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || index.column() != MarkColumn)
        return false;
    desk_.setMark(index.row(), value.toString().simplified());
    return true;
}

} // namespace maximin
