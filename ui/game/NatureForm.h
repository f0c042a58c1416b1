#pragma once

#include "ui/widgets/Panel.h"

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace maximin {

class TextLabel;

/// Whether the entries are gains or losses, the probabilities of the states, and the confidence in them.
class NatureForm : public Panel {
    Q_OBJECT

public:
    explicit NatureForm(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void retranslate() override;
    void refresh() override;

private:
    void takeProbabilities();

    QComboBox* entries_;
    QLineEdit* probabilities_;
    QDoubleSpinBox* confidence_;
    TextLabel* complaint_;
    std::pair<int, Vector> shown_; ///< The task's id and its probabilities
};

} // namespace maximin
