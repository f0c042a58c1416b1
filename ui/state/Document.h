#pragma once

#include "core/io/Project.h"

#include <QObject>
#include <QUndoStack>

namespace maximin {

/// The open project with its undo stack. Undo swaps whole snapshots, which share their payoffs.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Problem& problem() const { return project_.problem; }
    [[nodiscard]] const Game& game() const { return project_.problem.game(); }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// One step of undo, unless `change` leaves all as it was. `label` follows "Undo" in the menu.
    void edit(const QString& label, const std::function<void(Project&)>& change);
    void editProblem(const QString& label, Problem problem);
    /// Starts afresh. `path` is the project's file, if it has one.
    void load(Project project, const QString& path = {});
    /// A change with no step of undo: an example's language, or how many rounds are in view.
    void reword(const std::function<void(Project&)>& change);
    /// Stepping is looking, not editing: it is saved with the project, but neither undone nor asked about.
    void setPosition(StepCount steps, StepCount currentStep);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }
    void markSaved(const QString& path);

signals:
    /// The payoffs or the method's settings have changed, or another project has been loaded. Comes before `changed`.
    void inputsChanged();
    void changed();
    void loaded();
    void fileStateChanged();

private:
    class Swap;

    void show(Project project);

    Project project_;
    QString path_;
    QUndoStack undoStack_;
};

} // namespace maximin
