#include "ui/state/Document.h"

#include "core/project/ProjectEdits.h"
#include "core/project/SetWork.h"
#include "core/project/file/Examples.h"

#include <utility>

namespace maximin {

void Document::edit(const QString& label, const std::function<void(Task&)>& change)
{
    Task edited = task();
    change(edited);
    editTask(label, std::move(edited));
}

void Document::editTask(const QString& label, Task edited)
{
    editProject(label, withTaskEdited(project_, std::move(edited)));
}

void Document::editProject(const QString& label, Project edited)
{
    endDrag();
    edited = withIds(std::move(edited));
    // A what-if keeps the story before the class.
    if (!held_)
        dropStaleStories(edited, project_);
    Project allowed = keepingWhatIsSet(edited, project_, QDateTime::currentDateTimeUtc());
    const bool isRefused = allowed != edited;
    if (withPositionOf(allowed, project_) != project_) {
        const Project before = project_;
        history_.record(label, before, allowed);
        show(std::move(allowed));
        emit this->edited(before);
    }
    if (isRefused)
        emit refused();
}

void Document::drag(const QString& label, Task edited)
{
    if (!drag_)
        drag_.emplace(label, project_);
    show(withTaskEdited(project_, std::move(edited)));
}

void Document::endDrag()
{
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag || withPositionOf(drag->second, project_) == project_)
        return;
    // Not sooner: the payoff may come back, and the headers must not move under the pointer.
    if (!held_)
        dropStaleStories(project_, drag->second);
    history_.record(drag->first, drag->second, project_);
    emit changed();
    emit edited(drag->second);
}

void Document::keepDraft(const QString& sheet, const QStringList& typed)
{
    Project edited = project_;
    edited.task().handWork.setDraft(sheet, typed);
    project_.task().handWork = keepingWhatIsSet(edited, project_, QDateTime::currentDateTimeUtc()).task().handWork;
    compareWithSaved();
    emit drafted();
}

void Document::move(History::Direction direction)
{
    endDrag();
    if (!history_.label(direction))
        return;
    const Project before = project_;
    Project version = history_.move(direction, before);
    // A lecture keeps its place.
    if (held_)
        version = withPositionOf(std::move(version), before);
    Project allowed = keepingWhatIsSet(version, before, QDateTime::currentDateTimeUtc());
    const bool isRefused = allowed != version;
    show(std::move(allowed));
    emit edited(before);
    if (isRefused)
        emit refused();
}

void Document::setSitting(const Sitting& sitting)
{
    history_ = {};
    project_.sitting = sitting;
    compareWithSaved();
    announceTask();
}

void Document::load(Project project, const Origin& origin)
{
    // The tab of set work was not the user's choice.
    if (project.position.tab.isEmpty() && !isSetByHand(task()))
        project.position.tab = project_.position.tab;
    for (Task& each : project.tasks)
        each.iterations = each.iterations.fittedTo(each.problem.game());
    project_ = withIds(std::move(project));
    if (held_)
        held_ = Held{project_, {}};
    origin_ = origin;
    drag_.reset();
    history_ = {};
    saved_ = project_;
    isModified_ = false;
    announceTask();
    emit loaded();
    emit fileStateChanged();
}

void Document::translateExamples(const QString& languageCode)
{
    const auto translate = [&](Project& project) { maximin::translateExamples(project, languageCode); };
    // Or undo would bring the old wording back.
    history_.changeAll(translate);
    if (held_) {
        held_->history.changeAll(translate);
        translate(held_->project);
    }
    if (saved_)
        translate(*saved_);
    translate(project_);
    emit changed();
}

void Document::look(const std::function<void(Project&)>& changePosition)
{
    changePosition(project_);
    project_.task().position.tab = project_.position.tab;
    emit positionChanged();
}

void Document::lookInTask(const std::function<void(TaskPosition&)>& change)
{
    const TaskPosition before = task().position;
    change(project_.task().position);
    if (task().position != before)
        emit positionChanged();
}

void Document::showTask(int index)
{
    endDrag();
    if (index < 0 || index >= project_.taskCount() || std::exchange(project_.position.task, index) == index)
        return;
    announceTask();
}

void Document::beginLecture()
{
    endDrag();
    held_ = Held{project_, std::exchange(history_, {})};
    emit changed();
}

std::optional<Project> Document::endLecture()
{
    endDrag();
    if (!held_)
        return std::nullopt;
    std::optional<Project> copy = hasWhatIfs() ? std::optional(project_) : std::nullopt;
    project_ = std::move(held_->project);
    history_ = std::move(held_->history);
    held_.reset();
    announceTask();
    return copy;
}

bool Document::hasWhatIfs() const
{
    return held_ && withPositionOf(held_->project, project_) != project_;
}

void Document::markSaved(const Origin& origin)
{
    origin_ = origin;
    saved_ = projectToSave();
    isModified_ = false;
    emit fileStateChanged();
}

void Document::markUnsaved()
{
    saved_.reset();
    compareWithSaved();
}

void Document::compareWithSaved()
{
    const bool differs = !saved_ || withPositionOf(*saved_, projectToSave()) != projectToSave();
    if (std::exchange(isModified_, differs) != differs)
        emit fileStateChanged();
}

void Document::show(Project project)
{
    const int inView = project.position.task;
    const bool sameTask = project.task().id == task().id;
    const bool sameInputs = project.task().problem.game() == game() && project.task().iterations == task().iterations &&
                            project.task().problem.isBlank() == problem().isBlank();
    project_ = withPositionOf(std::move(project), project_);
    project_.position.task = inView;
    compareWithSaved();
    if (!sameTask)
        return announceTask();
    if (!sameInputs)
        emit inputsChanged();
    emit changed();
}

void Document::announceTask()
{
    project_.task().position.tab = project_.position.tab;
    emit inputsChanged();
    emit changed();
    emit positionChanged();
    emit taskShown();
}

} // namespace maximin
