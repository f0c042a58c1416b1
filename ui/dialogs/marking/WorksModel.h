#pragma once

#include "core/render/Colors.h"
#include "ui/dialogs/marking/Desk.h"

#include <QAbstractTableModel>

namespace maximin {

/// A row for each student, with a verdict and a mark that can be typed over.
class WorksModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, StudentColumn, VerdictColumn, MarkColumn };

    WorksModel(Desk& desk, const Voice& voice, const Colors& colors);

    [[nodiscard]] const std::vector<MarkedWork>& works() const { return desk_.works(); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// An empty mark brings the proposed one back.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QVariant verdictData(const MarkedWork& work, int role) const;

    Desk& desk_;
    Voice voice_;
    Colors colors_;
    int rows_ = 0;
};

} // namespace maximin
