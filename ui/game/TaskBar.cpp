#include "ui/game/TaskBar.h"

#include "core/explain/Notation.h"
#include "core/project/ProjectEdits.h"
#include "ui/widgets/Controls.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace maximin {

namespace {

QToolButton* makePlus(const QString& name)
{
    auto* plus = new QToolButton;
    plus->setObjectName(name);
    plus->setIcon(icon("add"));
    plus->setAutoRaise(true);
    plus->setFocusPolicy(Qt::TabFocus);
    return plus;
}

/// Tabs shrink only as far as they can be read, and past that they scroll.
class ReadableTabs : public QTabBar {
protected:
    QSize minimumTabSizeHint(int index) const override
    {
        const QSize whole = tabSizeHint(index);
        return {std::min(whole.width(), 7 * fontMetrics().height()), whole.height()};
    }
};

QString numberedTitle(const Voice& voice, const Project& project, int index)
{
    constexpr int longest = 60;
    const QString title = titleOf(voice, project.tasks[index].problem).plain();
    return QString::number(index + 1) + ". " + title.left(longest).replace(u'&', "&&");
}

} // namespace

TaskBar::TaskBar(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), bar_(new ReadableTabs), list_(new QToolButton), plus_(makePlus("plus")),
      lonePlus_(makePlus("lonePlus"))
{
    bar_->setObjectName("tasks");
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setMovable(true);
    bar_->setElideMode(Qt::ElideRight);
    bar_->setUsesScrollButtons(true);
    bar_->setFocusPolicy(Qt::TabFocus);
    bar_->setContextMenuPolicy(Qt::CustomContextMenu);
    bar_->installEventFilter(this);
    list_->setObjectName("taskList");
    list_->setArrowType(Qt::DownArrow);
    list_->setAutoRaise(true);
    list_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(bar_);
    row->addWidget(list_);
    row->addWidget(plus_);
    row->addStretch();

    connect(bar_, &QTabBar::currentChanged, this, [this](int index) {
        if (!draggedFrom_) {
            emit workspace_.typingEnds();
            workspace_.document.showTask(index);
        }
    });
    connect(list_, &QToolButton::clicked, this, &TaskBar::listTasks);
    // A whole drag is one edit, made when the button is let go.
    connect(bar_, &QTabBar::tabMoved, this,
            [this] { draggedFrom_ = draggedFrom_.value_or(workspace_.document.project().position.task); });
    connect(bar_, &QTabBar::tabBarDoubleClicked, this, &TaskBar::renamingAsked);
    connect(&workspace.document, &Document::changed, this, &TaskBar::showOrHide);
    connect(&workspace, &Workspace::modeChanged, this, &TaskBar::showOrHide);
    connect(&workspace, &Workspace::voiceChanged, this, &TaskBar::retranslate, Qt::QueuedConnection);
    refreshOn(workspace.document, &Document::changed);
    hide();
}

void TaskBar::setMenus(QMenu* adding, QMenu* editing)
{
    for (QToolButton* plus : {plus_, lonePlus_})
        connect(plus, &QToolButton::clicked, adding,
                [plus, adding] { adding->popup(plus->mapToGlobal(plus->rect().bottomLeft())); });
    connect(bar_, &QWidget::customContextMenuRequested, editing, [this, editing](const QPoint& place) {
        if (const int index = bar_->tabAt(place); index >= 0)
            bar_->setCurrentIndex(index);
        editing->popup(bar_->mapToGlobal(place));
    });
    retranslate();
}

void TaskBar::listTasks()
{
    const Project& project = workspace_.document.project();
    auto* menu = new QMenu(list_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int k = 0; k < project.taskCount(); ++k) {
        QAction* action =
            menu->addAction(numberedTitle(voice(), project, k), this, [this, k] { bar_->setCurrentIndex(k); });
        action->setCheckable(k == project.position.task);
        action->setChecked(true);
    }
    menu->popup(list_->mapToGlobal(list_->rect().bottomLeft()));
}

void TaskBar::showOrHide()
{
    const bool hasSeveral = workspace_.document.project().taskCount() > 1;
    setVisible(hasSeveral && !workspace_.mode().presenting);
    const bool isTest = workspace_.document.project().sitting.minutes > 0;
    plus_->setVisible(!isTest);
    lonePlus_->setVisible(!hasSeveral && !workspace_.mode().presenting && !isTest);
}

void TaskBar::retranslate()
{
    bar_->setAccessibleName(tr("Tasks"));
    list_->setAccessibleName(tr("All the tasks"));
    list_->setToolTip(tr("All the tasks"));
    for (QToolButton* plus : {plus_, lonePlus_}) {
        plus->setAccessibleName(tr("Add a task"));
        plus->setToolTip(tr("Add a task"));
    }
}

void TaskBar::refresh()
{
    const Project& project = workspace_.document.project();
    const QSignalBlocker quiet(bar_);
    while (bar_->count() > project.taskCount())
        bar_->removeTab(bar_->count() - 1);
    for (int k = 0; k < project.taskCount(); ++k) {
        const QString title = titleOf(voice(), project.tasks[k].problem).plain();
        const QString text = numberedTitle(voice(), project, k);
        if (k == bar_->count())
            bar_->addTab(text);
        else if (bar_->tabText(k) != text)
            bar_->setTabText(k, text);
        bar_->setTabToolTip(k, "<qt>" + title.toHtmlEscaped());
    }
    bar_->setCurrentIndex(project.position.task);
    list_->setVisible(project.taskCount() > 2);
}

bool TaskBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease && draggedFrom_) {
        Document& document = workspace_.document;
        const int from = *std::exchange(draggedFrom_, std::nullopt);
        if (std::max(from, bar_->currentIndex()) < document.project().taskCount())
            document.editProject(tr("move a task"), withTaskMoved(document.project(), from, bar_->currentIndex()));
    }
    return Panel::eventFilter(watched, event);
}

} // namespace maximin
