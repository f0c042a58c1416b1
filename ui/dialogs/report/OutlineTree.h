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

    /// Moves the current section or note past the next ticked one: up for −1, and down for 1. A note also leaves a
    /// task, and enters an open one.
    void moveSection(int direction);
    [[nodiscard]] bool canMoveSection(int direction) const;
    /// The task of the current item, or else the one in view in the window.
    [[nodiscard]] int currentTask() const;
    /// The headings that may stand for the current item, the best first. None for the front pages.
    [[nodiscard]] QStringList anchors() const;
    /// What the title page and the contents are by default depends on the rest.
    void showFrontPages();

    [[nodiscard]] std::optional<Note> currentNote() const;
    /// Sends no signal.
    void setCurrentNote(const Note& note);
    /// After the current item, or at the very end. False if there are too many.
    bool addNote(const Note& note, bool isLast);
    void removeNote();

signals:
    void edited();

protected:
    /// The editor of a note takes half of the height.
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeTick(QTreeWidgetItem* item);
    void keepAsked(const QTreeWidgetItem& task);
    /// Makes `item` the current one, at that place under `parent`.
    void put(QTreeWidgetItem* item, QTreeWidgetItem* parent, int place);
    void keepNotes();

    Project& project_;
};

} // namespace maximin
