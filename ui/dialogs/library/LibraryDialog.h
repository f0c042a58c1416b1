#pragma once

#include "core/project/file/Examples.h"
#include "core/report/Report.h"
#include "ui/state/Workspace.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace maximin {

class ReportView;

/// The examples by group, with a search and a preview. It only chooses; the caller loads.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(Workspace& workspace, QWidget* parent);

    /// Empty while the search finds nothing.
    [[nodiscard]] QString chosenId() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] static QString titleOf(Example::Group group);
    [[nodiscard]] Blocks previewOf(const Example& example) const;
    void addHeading(Example::Group group);
    void listMatches(const QString& preferredId);
    void showChosen();

    Workspace& workspace_;
    std::vector<Example> examples_;
    QLineEdit* search_;
    QListWidget* list_;
    ReportView* preview_;
    QPushButton* open_ = nullptr;
};

} // namespace maximin
