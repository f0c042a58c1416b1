#include "ui/state/Document.h"

namespace maximin {

class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, Project other)
        : QUndoCommand(label), document_(document), other_(std::move(other))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        other_.steps = document_.project_.steps;
        other_.currentStep = document_.project_.currentStep;
        other_.experiment.rounds = document_.project_.experiment.rounds;
        document_.show(std::exchange(other_, document_.project_));
    }

    void reword(const std::function<void(Project&)>& change) const { change(other_); }

private:
    Document& document_;
    mutable Project other_; ///< The stack hands its commands out as constant
};

Document::Document()
{
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::edit(const QString& label, const std::function<void(Project&)>& change)
{
    Project next = project_;
    change(next);
    next.settings = next.settings.fittedTo(next.problem.game());
    next.experiment = next.experiment.fittedTo(next.problem.game());
    if (next != project_)
        undoStack_.push(new Swap(*this, label, std::move(next)));
}

void Document::editProblem(const QString& label, Problem problem)
{
    edit(label, [&](Project& project) { project.problem = std::move(problem); });
}

void Document::load(Project project, const QString& path)
{
    project_ = std::move(project);
    project_.settings = project_.settings.fittedTo(game());
    path_ = path;
    undoStack_.clear();
    // Clearing leaves a stack alone if it is empty, even if it is marked as unsaved.
    undoStack_.setClean();
    emit inputsChanged();
    emit changed();
    emit loaded();
    emit fileStateChanged();
}

void Document::reword(const std::function<void(Project&)>& change)
{
    // Or undo would bring the old wording back.
    for (int index = 0; index < undoStack_.count(); ++index) {
        if (const auto* swap = dynamic_cast<const Swap*>(undoStack_.command(index)))
            swap->reword(change);
    }
    Project next = project_;
    change(next);
    show(std::move(next));
}

void Document::setPosition(StepCount steps, StepCount currentStep)
{
    project_.steps = steps;
    project_.currentStep = currentStep;
}

void Document::markSaved(const QString& path)
{
    path_ = path;
    undoStack_.setClean();
    emit fileStateChanged();
}

void Document::show(Project project)
{
    const bool sameInputs = project.problem.game() == game() && project.settings == project_.settings;
    project_ = std::move(project);
    if (!sameInputs)
        emit inputsChanged();
    emit changed();
}

} // namespace maximin
