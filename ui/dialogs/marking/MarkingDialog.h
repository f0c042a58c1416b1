#pragma once

#include "ui/dialogs/marking/WorksModel.h"
#include "ui/state/Workspace.h"
#include <QDialog>

class QProgressBar;
class QPushButton;
class QTableView;

namespace maximin {

class ReportView;
class TextLabel;
class WorkPane;

/// The marking desk. Marks a folder or a ZIP of works against the project's assignment, or else each against its own
/// game.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(Workspace& workspace, QWidget* parent);
    ~MarkingDialog() override;

    /// Whether it takes this for a group's works, and not for one game.
    [[nodiscard]] static bool isForMarking(const QString& path);
    void mark(const QString& path);
    /// The extension picks the format.
    void saveSheet(const QString& path);
    /// Fills in Moodle's offline grading worksheet.
    void saveWorksheet(const QString& blank, const QString& path);
    void done(int result) override;

signals:
    void saveWanted();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeSources();
    void addKeys();
    void showList();
    void showTally();
    void goToNextUnseen();

    void chooseSheet();
    void chooseWorksheet();
    /// Says so if a sheet under this name would replace a work.
    [[nodiscard]] bool refusesName(const QString& path);
    void showFault(const QString& cause);
    void updateControls();

    Workspace& workspace_;
    Desk desk_{workspace_, this};
    WorksModel model_;
    QTableView* list_;
    ReportView* mistakes_;
    TextLabel* message_;
    TextLabel* invitation_;
    WorkPane* pane_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* worksheet_;
    QPushButton* save_;
    QString lastInView_; ///< The key of a work, to come back to after marking again
    BackgroundWork saving_{workspace_.activity};
};

} // namespace maximin
