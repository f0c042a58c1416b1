#pragma once

#include "core/grading/check/Work.h"
#include "core/report/Voice.h"
#include <QDialog>

class QComboBox;

namespace maximin {

/// Shows what each column of a checked table was taken for, and lets the user say otherwise.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(const Voice& voice, const CheckedTask& task, const TableReading& told, QWidget* parent);

    [[nodiscard]] TableReading reading() const;

private:
    [[nodiscard]] std::vector<Quantity> chosen() const;

    std::vector<Quantity> quantities_;
    std::vector<QComboBox*> columns_;
    QComboBox* scheme_;
    bool isReset_ = false;
};

} // namespace maximin
