#pragma once

#include "core/render/Colors.h"
#include "ui/dialogs/marking/Desk.h"

#include <QAbstractTableModel>

class QTableView;

namespace maximin {

/// A row for each item of one work, with a weight that can be typed over.
class ItemsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, StatusColumn, FoundColumn, KeyColumn, WeightColumn };

    ItemsModel(Desk& desk, const Voice& voice, const Colors& colors);

    /// Negative for none.
    void setWork(int work);
    [[nodiscard]] const std::vector<Desk::Seat>& seats() const { return seats_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Desk& desk_;
    Voice voice_;
    Colors colors_;
    std::vector<Desk::Seat> seats_;
};

[[nodiscard]] Tone toneOf(Item::Status status);
/// The look that the class and the items share: a plain list of rows.
void setUpRows(QTableView& view);

} // namespace maximin
