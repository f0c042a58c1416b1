#pragma once

#include "ui/state/Workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace maximin {

struct UsualAssignment;

/// The choice of what the task in view asks. Each click is an edit of the document, and an assignment closes it.
class AskedDialog : public QDialog {
    Q_OBJECT

public:
    AskedDialog(Workspace& workspace, QWidget* parent);

    /// Plays the task in view as far as it asks.
    static void playAsAsked(Workspace& workspace);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* layOutAssignments();
    [[nodiscard]] QLayout* layOutGoal();
    [[nodiscard]] QLayout* layOutMethods();
    /// Returns false, and says why, if what is typed is no goal.
    [[nodiscard]] bool takeGoal(Task& task);
    void choose(const UsualAssignment& assignment);

    Workspace& workspace_;
    QPushButton* lab_ = nullptr; ///< Null, with its goal, for a game of another kind
    QComboBox* goalKind_ = nullptr;
    QLineEdit* goal_ = nullptr;
    QCheckBox* textbook_;
    QLabel* fault_;
};

} // namespace maximin
