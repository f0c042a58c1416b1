#pragma once

#include "ui/widgets/Panel.h"

class QMenu;
class QTabBar;
class QToolButton;

namespace maximin {

/// The tasks of the project, as the sheets of a spreadsheet. With one task it takes no room.
class TaskBar : public Panel {
    Q_OBJECT

public:
    explicit TaskBar(Workspace& workspace, QWidget* parent = nullptr);

    /// Stands in for the bar while there is one task. The caller finds it a place.
    [[nodiscard]] QToolButton* lonePlus() const { return lonePlus_; }
    /// `adding` opens from the plus, and `editing` from a task.
    void setMenus(QMenu* adding, QMenu* editing);

signals:
    void renamingAsked();

protected:
    void retranslate() override;
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listTasks();
    void showOrHide();

    QTabBar* bar_;
    QToolButton* list_;
    QToolButton* plus_;
    QToolButton* lonePlus_;
    std::optional<int> draggedFrom_;
};

} // namespace maximin
