#pragma once

#include "core/project/Project.h"
#include "core/report/Voice.h"
#include <QTreeWidget>

namespace maximin {

/// The parts of a report, to tick and to put in order. It edits the project that it is given.
class OutlineTree : public QTreeWidget {
    Q_OBJECT

public:
    OutlineTree(const Voice& voice, Project& project, QWidget* parent = nullptr);

    /// Moves the current section past the next ticked one: up for −1, and down for 1.
    void moveSection(int direction);
    [[nodiscard]] bool canMoveSection(int direction) const;
    /// The task of the current item, or else the one in view in the window.
    [[nodiscard]] int currentTask() const;
    /// The headings that may stand for the current item, the best first. None for the front pages.
    [[nodiscard]] QStringList anchors() const;
    /// What the title page and the contents are by default depends on the rest.
    void showFrontPages();

signals:
    void edited();

private:
    void takeTick(QTreeWidgetItem* item);
    void keepAsked(const QTreeWidgetItem& task);

    Project& project_;
};

} // namespace maximin
