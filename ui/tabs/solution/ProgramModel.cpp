#include "ui/tabs/solution/ProgramModel.h"

#include "core/documents/NumberReader.h"
#include "core/explain/Notation.h"
#include "core/explain/messages/Messages.h"
#include "core/explain/working/ExactWorkings.h"
#include "ui/state/Pasting.h"
#include "ui/widgets/Roles.h"

namespace maximin {

namespace {

/// The bounds stay in the last column, and the objective in the last row.
Problem resizedTable(const Problem& table, const PerPlayer<int>& counts)
{
    Subgame kept = table.game().whole();
    for (const Player player : bothPlayers) {
        const int last = kept[player].back();
        kept[player].pop_back();
        kept[player].resize(counts[player], -1);
        kept[player].push_back(last);
    }
    return table.rearranged(kept);
}

} // namespace

ProgramModel::ProgramModel(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), workspace_(workspace)
{
    connect(&workspace.document, &Document::changed, this, &ProgramModel::follow);
    connect(&workspace.document, &Document::taskShown, &reading_, &BackgroundWork::cancel);
    follow();
}

void ProgramModel::follow()
{
    Problem next = programOf(workspace_.document.task());
    if (next == table_)
        return;
    if (next.game().whole() == table_.game().whole()) {
        table_ = std::move(next);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        table_ = std::move(next);
        endResetModel();
    }
    emit programChanged();
}

void ProgramModel::store(const Problem& table)
{
    if (table != table_)
        workspace_.document.edit(tr("change the linear program"), [&](Task& task) { task.program = table; });
}

void ProgramModel::resize(int constraints, int variables)
{
    store(resizedTable(table_, {constraints, variables}));
}

void ProgramModel::paste(const QString& text, Cell corner)
{
    if (const auto number = pastedNumber(text))
        return place(Problem(std::vector<std::vector<Payoff>>{{*number}}), corner);
    reading_.start(
        [bytes = text.toUtf8()](const Watch&) { return readGame(bytes, {.sizeLine = false}); },
        [this, corner](const Expected<ImportedGame, ReadError>& read) {
            if (!read)
                return refusePaste(describeWithPlace(workspace_.voice(), read.error()));
            if (!read->notices.empty())
                emit workspace_.notice({Notice::Kind::Remark, describe(workspace_.voice(), read->notices.front())});
            place(read->project.task().problem, corner);
        });
}

void ProgramModel::place(const Problem& block, Cell corner)
{
    const int rows = std::max(rowCount(), corner.row + block.game().rows());
    const int columns = std::max(columnCount(), corner.column + block.game().columns());
    if (!LinearProgram::isEditable(rows, columns))
        return refusePaste(
            tr("A program may have at most %1 variables and %1 constraints.").arg(LinearProgram::mostEditable));
    Problem table = resizedTable(table_, {rows - 1, columns - 1});
    for (int i = 0; i < block.game().rows(); ++i) {
        for (int j = 0; j < block.game().columns(); ++j)
            table.setPayoffs({corner.row + i, corner.column + j}, {{block.payoff({i, j})}});
    }
    if (!LinearProgram::fromTable(table.game()))
        return refusePaste(tr("The last row is the objective, so it must have 0 in the column b."));
    store(table);
}

void ProgramModel::refusePaste(const QString& reason)
{
    emit workspace_.notice({Notice::Kind::Fault, tr("Nothing was pasted. %1").arg(reason)});
}

int ProgramModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : table_.game().rows();
}

int ProgramModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : table_.game().columns();
}

bool ProgramModel::isEntry(const QModelIndex& index) const
{
    return index.isValid() && (index.row() < rowCount() - 1 || index.column() < columnCount() - 1);
}

Qt::ItemFlags ProgramModel::flags(const QModelIndex& index) const
{
    return isEntry(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

QVariant ProgramModel::data(const QModelIndex& index, int role) const
{
    if (!isEntry(index))
        return cellData({Formula::words("→ max"), {}, Mark::Heading}, role);
    const Payoff entry = table_.payoff({index.row(), index.column()});
    if (role == Qt::EditRole)
        return writeNumber(entry).replace(u'.', workspace_.voice().decimalMark());
    return cellData(amountCell(workspace_.voice(), entry.value, entry.spelling), role);
}

QVariant ProgramModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal)
        return cellData({section < columnCount() - 1 ? Formula::indexed("x", section) : math(u"≤ b")}, role);
    return cellData({section < rowCount() - 1 ? math(u"(%1)", workspace_.voice().count(section + 1)) : math(u"F")},
                    role);
}

bool ProgramModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !isEntry(index))
        return false;
    const auto entry = readNumber(value.toString());
    if (!entry) {
        emit workspace_.notice({Notice::Kind::Remark, tr("Row %1, column %2 of the program: %3")
                                                          .arg(index.row() + 1)
                                                          .arg(index.column() + 1)
                                                          .arg(describe(workspace_.voice(), entry.error()))});
        return false;
    }
    Problem table = table_;
    table.setPayoffs({index.row(), index.column()}, {{*entry}});
    store(table);
    return true;
}

} // namespace maximin
