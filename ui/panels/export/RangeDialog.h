#pragma once

#include "core/report/Table.h"

#include <QDialog>

class QDoubleSpinBox;
class QRadioButton;

namespace maximin {

/// Asks which rows of a long table to take.
class RangeDialog : public QDialog {
    Q_OBJECT

public:
    /// No more than `mostRows` can be chosen.
    RangeDialog(Table table, std::int64_t mostRows, const QLocale& locale, QWidget* parent);

    [[nodiscard]] Table chosenRows() const;

private:
    QDoubleSpinBox* makeRowBox(const QString& name, double value);

    Table table_;
    QRadioButton* all_;
    QDoubleSpinBox* first_;
    QDoubleSpinBox* last_;
};

} // namespace maximin
