// The Tasks menu of `Commands`.

#include "core/explain/worksheets/MatrixSheet.h"
#include "core/project/ProjectEdits.h"
#include "core/project/SetWork.h"
#include "ui/game/GamePanel.h"
#include "ui/game/TaskBar.h"
#include "ui/shell/Commands.h"
#include "ui/shell/FileCommands.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace maximin {

void Commands::addTasksMenu()
{
    constexpr auto asTask = FileCommands::As::Task;
    Document& document = workspace_.document;
    QMenu* menu = addMenu([] { return tr("&Tasks"); });
    auto* adding = new QMenu(&window_);
    add(
        adding, "addTask", [] { return tr("Add an empty task"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { files_.addEmptyTask(); });
    add(
        adding, "pasteTask", [] { return tr("Add from the clipboard"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
        [this] {
            if (const QMimeData* data = QApplication::clipboard()->mimeData())
                files_.openData(*data, asTask);
        });
    add(
        adding, "examples", [] { return tr("Add an example…"); },
        {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_K}, [this] { files_.chooseExample(); });
    add(
        adding, "rule", [] { return tr("Add from a story or a rule…"); },
        {Qt::CTRL | Qt::Key_B, Qt::CTRL | Qt::SHIFT | Qt::Key_B}, [this] { files_.buildFromRule(); });
    add(
        adding, "fileTask", [] { return tr("Add from a file…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [this] { files_.chooseAndOpen(asTask); });

    auto* editing = new QMenu(&window_);
    const auto moveBy = [&document](int places) {
        const int from = document.project().position.task;
        document.editProject(tr("move a task"), withTaskMoved(document.project(), from, from + places));
    };
    add(
        editing, "renameTask", [] { return tr("Rename the task…"); }, {}, [this] { renameTask(); });
    add(
        editing, "duplicateTask", [] { return tr("Duplicate the task"); }, {Qt::CTRL | Qt::Key_D},
        [this] { files_.duplicateTask(); });
    add(
        editing, "moveTaskLeft", [] { return tr("Move the task left"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
        [moveBy] { moveBy(-1); });
    add(
        editing, "moveTaskRight", [] { return tr("Move the task right"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
        [moveBy] { moveBy(1); });
    add(
        editing, "removeTask", [] { return tr("Remove the task"); }, {},
        [&document] {
            document.editProject(tr("remove a task"),
                                 withoutTask(document.project(), document.project().position.task));
        });

    addToMenu(*menu, adding->actions() << nullptr << editing->actions() << nullptr);
    const auto goBy = [&document](int places) { document.showTask(document.project().position.task + places); };
    add(
        menu, "previousTask", [] { return tr("Previous task"); }, {Qt::CTRL | Qt::Key_PageUp}, [goBy] { goBy(-1); });
    add(
        menu, "nextTask", [] { return tr("Next task"); }, {Qt::CTRL | Qt::Key_PageDown}, [goBy] { goBy(1); });
    game_.taskBar().setMenus(adding, editing);
    connect(&game_, &GamePanel::figuresAsked, this, [this] { files_.buildFromRule(true); });
    connect(&game_.taskBar(), &TaskBar::renamingAsked, named("renameTask"), &QAction::trigger);
}

void Commands::renameTask()
{
    bool accepted = false;
    const QString title = QInputDialog::getText(&window_, tr("Rename the task"), tr("Title"), QLineEdit::Normal,
                                                QString::fromStdString(workspace_.document.problem().title), &accepted);
    if (accepted)
        workspace_.document.edit(tr("rename a task"),
                                 [&](Task& task) { task.problem.title = title.simplified().toStdString(); });
}

void Commands::showTasks()
{
    const Project& project = workspace_.document.project();
    for (const char* name : {"previousTask", "moveTaskLeft"})
        named(name)->setEnabled(project.position.task > 0);
    for (const char* name : {"nextTask", "moveTaskRight"})
        named(name)->setEnabled(project.position.task + 1 < project.taskCount());
    named("examples")->setIconText(tr("Examples"));
    named("rule")->setIconText(tr("From a story"));
    named("removeTask")->setEnabled(project.taskCount() > 1);
}

void Commands::showSetWork()
{
    const Project& project = workspace_.document.project();
    const TestPhase phase = phaseOf(project.sitting);
    const bool isClosed = workspace_.mode().isSolverClosed;
    // A hidden action has no keys either, whatever its owner says of its being enabled.
    const auto offer = [this](bool isOffered, std::initializer_list<const char*> names) {
        for (const char* name : names)
            named(name)->setVisible(isOffered);
    };
    offer(!isClosed, {"renameTask", "duplicateTask"});
    named("new")->setEnabled(phase != TestPhase::Running);
    // A student who has work to do is not invited to start another game.
    auto* start = window_.findChild<QToolButton*>("newButton");
    if (const bool isUrged = !hasWorkSetByHand(project); start->property("primary") != isUrged) {
        start->setProperty("primary", isUrged);
        start->style()->unpolish(start);
        start->style()->polish(start);
    }
    offer(!hasWorkSetByHand(project), {"present", "lecture", "conventions"});
    offer(phase == TestPhase::None, {"addTask", "pasteTask", "examples", "fileTask", "moveTaskLeft", "moveTaskRight",
                                     "removeTask", "variants", "marking"});
    const bool isPractised = isMatrixPractised(project.task(), workspace_.mode());
    // The form would build a set story's matrix from the figures of its statement.
    const auto isSetStory = [](const Task& task) { return task.rule && isSetByHand(task); };
    offer(phase == TestPhase::None && !isPractised && std::ranges::none_of(project.tasks, isSetStory), {"rule"});
    offer(phase != TestPhase::Waiting, {"export", "exportFigure", "copy", "copyFigure"});
    offer(phase != TestPhase::Waiting && !isMatrixSet(project.task()) && !isPractised, {"saveGame"});
    offer(!isPractised, {"report"});
    for (QAction* action : game_.editActions() + QList{game_.answerAction()}) {
        if (action)
            action->setVisible(!isClosed);
    }
}

} // namespace maximin
