#pragma once

#include "core/grading/marking/MarkedWork.h"
#include "ui/dialogs/marking/WorksModel.h"
#include "ui/state/Workspace.h"
#include <QDialog>

class QProgressBar;
class QPushButton;
class QTableView;

namespace maximin {

class CheckView;
class TextLabel;

/// Marks a folder or a ZIP of works against the project's assignment, or else each against its own game.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(Workspace& workspace, QWidget* parent);

    /// Whether it takes this for a group's works, and not for one game.
    [[nodiscard]] static bool isForMarking(const QString& path);
    void mark(const QString& path);
    /// The extension picks the format.
    void saveSheet(const QString& path);
    /// Keeps the instructor's marks, however the dialog ends.
    void done(int result) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeSources();
    [[nodiscard]] const MarkedWork* currentWork() const;
    void setUpList();
    void showList();
    void showWork();

    void chooseSheet();
    void showFault(const QString& cause);
    void updateControls();

    Workspace& workspace_;
    QString path_;
    WorksModel model_;
    QTableView* list_;
    TextLabel* message_;
    TextLabel* author_;
    CheckView* view_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* copy_;
    QPushButton* save_;
    BackgroundWork marking_{workspace_.activity};
    BackgroundWork saving_{workspace_.activity};
};

} // namespace maximin
