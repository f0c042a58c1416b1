#include "ui/shell/MainWindow.h"

#include "core/explain/Notation.h"
#include "core/project/SetWork.h"
#include "ui/game/GamePanel.h"
#include "ui/shell/LatinShortcuts.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Tabs.h"
#include "ui/shell/TestBar.h"
#include "ui/shell/TestCover.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace maximin {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(workspace, this), session_(workspace), area_(new QScrollArea(this)),
      splitter_(new QSplitter(this)), game_(new GamePanel(workspace, splitter_)), stage_(new QStackedWidget(splitter_)),
      tabs_(new Tabs(workspace, stage_)), presentation_(*this, *game_, *stage_, *tabs_, workspace),
      commands_(*this, workspace, files_, presentation_, *game_, *tabs_)
{
    translators_.use(workspace.voice().language());
    followZoom();
    splitter_->setContentsMargins(0, 6, 8, 8);
    splitter_->setStretchFactor(1, 1);
    splitter_->setChildrenCollapsible(false);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TestCover(workspace, files_, centre), 1);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setWidgetResizable(true);
    area_->setWidget(splitter_);
    column->addWidget(area_, 1);
    column->addWidget(new TestBar(workspace, files_));
    column->addWidget(new NoticeBar(workspace));
    column->addWidget(new ActivityBar(workspace));
    setCentralWidget(centre);
    setAcceptDrops(true);
    files_.offerToTab = [this](const QString& path) { return tabs_->front().takeFile(path); };
    useLatinShortcuts(*this);

    if (!restoreGeometry(workspace.preferences.store().value("geometry").toByteArray()))
        resize(QSize(1366, 800).boundedTo(screen()->availableSize() * 0.96));

    connect(&workspace.preferences, &Preferences::languageChanged, this,
            [this] { translators_.use(workspace_.voice().language()); });
    connect(&workspace, &Workspace::voiceChanged, this, &MainWindow::retranslate);
    // Large type may have pushed a field out of view.
    connect(qApp, &QApplication::focusChanged, area_, [area = area_](QWidget*, QWidget* focused) {
        if (!qobject_cast<QLineEdit*>(focused) || !area->widget()->isAncestorOf(focused))
            return;
        const QPoint middle = focused->mapTo(area->widget(), focused->rect().center());
        area->ensureVisible(middle.x(), middle.y(), focused->width() / 2, focused->height());
    });
    connect(&workspace.document, &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace.document, &Document::changed, this, &MainWindow::followSetWork);
    connect(&workspace.document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&workspace.document, &Document::loaded, this, [this] { splitByUser_ = false; });
    connect(&files_, &FileCommands::lectureMustEnd, this, [this] { presentation_.setOn(false); });
    connect(game_, &GamePanel::widthWanted, this, &MainWindow::makeRoomForGame, Qt::QueuedConnection);
    connect(splitter_, &QSplitter::splitterMoved, this, [this] { splitByUser_ = true; });
    connect(&workspace.document, &Document::positionChanged, this,
            [this] { game_->setShowingIterations(tabs_->at(tabs_->currentIndex()).showsMoves()); });
    // A tab changes the mode as it is hidden, which may be after the members are gone. This ends with them.
    connect(&workspace, &Workspace::modeChanged, &presentation_, [this] { followZoom(); });
    connect(&workspace.document, &Document::taskShown, this, [this] {
        // Or the keys would go on typing into a field of the task before. A worksheet that is set takes them itself.
        const ViewMode& mode = workspace_.mode();
        if (!mode.presenting && !mode.isSolverClosed && !qobject_cast<QTabBar*>(focusWidget()))
            game_->setFocus();
    });
    session_.restore();
    if (workspace.document.isModified())
        files_.noteRecovery();
    retranslate();
}

void MainWindow::retranslate()
{
    tabs_->retranslate();
    commands_.retranslate();
    presentation_.retranslate();
    showTitle();
}

void MainWindow::followZoom()
{
    const ViewMode& mode = workspace_.mode();
    applyZoom(mode.zoom);
    // On a small screen, large type scrolls rather than crush the controls. A class cannot scroll.
    splitter_->setMinimumSize(mode.presenting ? QSize(1, 1) : QSize(840, 460) * mode.zoom / 100);
}

void MainWindow::followSetWork()
{
    const Project& project = workspace_.document.project();
    area_->setVisible(phaseOf(project.sitting) != TestPhase::Waiting);
    // Such work may be opened during a lecture. Leaving changes the project, so it waits for this change to end.
    if (presentation_.isOn() && hasWorkSetByHand(project))
        QMetaObject::invokeMethod(
            this, [this] { presentation_.setOn(false); }, Qt::QueuedConnection);
}

void MainWindow::showTitle()
{
    const Document& document = workspace_.document;
    QString name = document.path().isEmpty()
                       ? titleOf(workspace_.voice(), document.project().tasks.front().problem).plain()
                       : QFileInfo(document.path()).fileName();
    setWindowTitle(tr("%1[*] — Maximin").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

void MainWindow::makeRoomForGame(int width)
{
    if (splitByUser_ && !workspace_.mode().presenting)
        return;
    const int usual = std::min(20 * fontMetrics().height(), splitter_->width() / 3);
    const int left = std::clamp(width, usual, std::max(usual, splitter_->width() * 2 / 5));
    splitter_->setSizes({left, splitter_->contentsRect().width() - splitter_->handleWidth() - left});
}

bool MainWindow::event(QEvent* event)
{
    // Our palette is made from the system's, and would otherwise keep its old shades.
    if (event->type() == QEvent::ThemeChange && workspace_.preferences.appearance() == Appearance::System)
        QMetaObject::invokeMethod(
            this, [] { applyAppearance(Appearance::System); }, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

/// A number follows these keys. If they did nothing on the other tabs, it would land in the matrix.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (workspace_.mode().presenting || !tabs_->summon(event->keyCombination()))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    presentation_.setOn(false);
    if (!files_.confirmQuit())
        return event->ignore();
    session_.end();
    workspace_.preferences.store().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    files_.openData(*event->mimeData());
    // A move would make the source delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace maximin
