#pragma once

#include "core/grading/marking/MarkedWork.h"
#include "core/render/Colors.h"
#include "core/report/Voice.h"
#include <QAbstractTableModel>

namespace maximin {

/// A row for each student, with a verdict for each task and a mark that can be typed over.
class WorksModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int studentColumn = 1;

    WorksModel(const Voice& voice, const Colors& colors, QMap<QString, QString> marks);

    void setWorks(std::vector<MarkedWork> works);
    [[nodiscard]] const std::vector<MarkedWork>& works() const { return works_; }
    /// Those that the instructor has changed.
    [[nodiscard]] const QMap<QString, QString>& marks() const { return marks_; }

    [[nodiscard]] int taskCount() const { return tasks_; }
    [[nodiscard]] int markColumn() const { return firstTaskColumn + tasks_; }
    [[nodiscard]] std::optional<int> taskOf(int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// An empty mark brings the proposed one back.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    static constexpr int firstTaskColumn = 2;

    [[nodiscard]] QVariant verdictData(const MarkedTask& task, int role) const;

    Voice voice_;
    Colors colors_;
    QMap<QString, QString> marks_;
    std::vector<MarkedWork> works_;
    int tasks_ = 1;
};

} // namespace maximin
