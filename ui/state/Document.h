#pragma once

#include "ui/state/History.h"
#include "ui/state/Origin.h"

#include <QObject>

namespace maximin {

/// The open project with its history.
class Document : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Project& project() const { return project_; }
    /// The one in view.
    [[nodiscard]] const Task& task() const { return project_.task(); }
    [[nodiscard]] const Problem& problem() const { return task().problem; }
    [[nodiscard]] const Game& game() const { return problem().game(); }

    // Each is one step of undo, unless all stays as it was. `label` follows "Undo" in the menu. Neither they nor undo
    // change what an instructor has set.
    void edit(const QString& label, const std::function<void(Task&)>& change);
    void editTask(const QString& label, Task edited);
    void editProject(const QString& label, Project edited);
    /// All the calls until `endDrag`, or until any other change, make one step of undo.
    void drag(const QString& label, Task edited);
    void endDrag();
    [[nodiscard]] bool isDragging() const { return drag_.has_value(); }
    /// What is typed into a worksheet's blanks is saved, but is no step of undo until it is entered.
    void keepDraft(const QString& sheet, const QStringList& typed);
    /// These do nothing at the ends of the history.
    void undo() { move(History::Direction::Undo); }
    void redo() { move(History::Direction::Redo); }
    [[nodiscard]] const History& history() const { return history_; }

    /// Begins or ends a test. Nothing before that can be undone.
    void setSitting(const Sitting& sitting);

    /// Starts afresh.
    void load(Project project, const Origin& origin = {});
    /// With no step of undo, and in every version.
    void translateExamples(const QString& languageCode);

    // Looking is not editing: it is saved with the project, but neither undone nor asked about.
    void look(const std::function<void(Project&)>& changePosition);
    void lookInTask(const std::function<void(TaskPosition&)>& change);
    void showTask(int index);

    /// A lecture works on a copy, with a position and a history of its own. Its edits are what-ifs.
    void beginLecture();
    /// The project comes back as it was. Returns the copy if what-ifs stood in it.
    std::optional<Project> endLecture();
    [[nodiscard]] bool hasWhatIfs() const;
    /// During a lecture, the project from before it.
    [[nodiscard]] const Project& projectToSave() const { return held_ ? held_->project : project_; }

    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] const QString& path() const { return origin_.path; }
    /// The project as it was loaded or last saved, unless that is kept nowhere else.
    [[nodiscard]] const std::optional<Project>& saved() const { return saved_; }
    [[nodiscard]] bool isModified() const { return isModified_; }
    void markSaved(const Origin& origin);
    void markUnsaved();

signals:
    // Those that are due come in this order.

    /// The game or the settings of the iterations are others, or another task is in view.
    void inputsChanged();
    /// The work has changed, or another task is in view.
    void changed();
    void positionChanged();
    /// Another task is in view, of this project or of a new one.
    void taskShown();
    /// An edit, undo or redo.
    void edited(const maximin::Project& before);
    /// Some or all of one was not allowed.
    void refused();
    void drafted();
    void loaded();
    void fileStateChanged();

private:
    void move(History::Direction direction);
    void compareWithSaved();
    /// Keeps the position, but for the task in view.
    void show(Project project);
    void announceTask();

    struct Held {
        Project project;
        History history;
    };

    Project project_;
    std::optional<Held> held_;
    std::optional<std::pair<QString, Project>> drag_; ///< Its label, and the project before it
    History history_;
    Origin origin_;
    std::optional<Project> saved_;
    bool isModified_ = false;
};

} // namespace maximin
