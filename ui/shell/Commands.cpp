#include "ui/shell/Commands.h"

#include "ui/dialogs/help/HelpDialog.h"
#include "ui/dialogs/help/ManualDialog.h"
#include "ui/dialogs/report/ReportDialog.h"
#include "ui/dialogs/variants/VariantsDialog.h"
#include "ui/game/GamePanel.h"
#include "ui/shell/FileCommands.h"
#include "ui/shell/Fitting.h"
#include "ui/shell/Mnemonics.h"
#include "ui/shell/Presentation.h"
#include "ui/shell/StartGuide.h"
#include "ui/shell/Tabs.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Exporter.h"

#include "ui/dialogs/conventions/ConventionsDialog.h"
#include "ui/dialogs/lecture/LectureDialog.h"
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace maximin {

Commands::Commands(QMainWindow& window, Workspace& workspace, FileCommands& files, Presentation& presentation,
                   GamePanel& game, Tabs& tabs)
    : window_(window), workspace_(workspace), files_(files), presentation_(presentation), game_(game), tabs_(tabs),
      exporter_(new Exporter(workspace, &window))
{
    addFileMenu();
    addEditMenu();
    addTasksMenu();
    addViewMenu();
    addClassMenu();
    addHelpMenu();
    // The conventions are a student's concern too.
    numbers_->addSeparator();
    numbers_->addAction(named("conventions"));
    fillToolBar();
    connect(&tabs.guide(), &StartGuide::commandAsked, this, [this](const QString& name) {
        // The guide speaks of the empty task, so its file must not replace the others.
        const bool fillsOneOfSeveral = name == "open" && workspace_.document.project().taskCount() > 1;
        named(fillsOneOfSeveral ? QString("fileTask") : name)->trigger();
    });
    for (QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        keepMnemonics(*menu);
    connect(&workspace.document, &Document::changed, this, &Commands::retranslate);
    connect(&workspace, &Workspace::modeChanged, this, &Commands::showSetWork);
    connect(&workspace.document, &Document::positionChanged, this, &Commands::showSetWork);
}

QAction* Commands::add(QMenu* menu, const QString& name, const Words& words, std::initializer_list<QKeySequence> keys,
                       const std::function<void()>& act)
{
    QAction* action = makeAction(&window_, name, keys);
    connect(action, &QAction::triggered, this, [this, act] {
        emit workspace_.typingEnds();
        act();
    });
    labels_.emplace_back(action, words);
    named_[name] = action;
    if (menu)
        menu->addAction(action);
    return action;
}

QMenu* Commands::addMenu(const Words& words, QMenu* parent)
{
    QMenu* menu = parent ? parent->addMenu(QString()) : window_.menuBar()->addMenu(QString());
    labels_.emplace_back(menu->menuAction(), words);
    return menu;
}

void Commands::addFileMenu()
{
    QMenu* menu = addMenu([] { return tr("&File"); });
    add(
        menu, "new", [] { return tr("New project"); }, {QKeySequence::New}, [this] { files_.startNew(); });
    add(
        menu, "open", [] { return tr("Open…"); }, {QKeySequence::Open}, [this] { files_.chooseAndOpen(); });
    QMenu* recent = addMenu([] { return tr("Recent files"); }, menu);
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    menu->addSeparator();
    add(
        menu, "save", [] { return tr("Save"); }, {QKeySequence::Save}, [this] { files_.save(); });
    add(
        menu, "saveAs", [] { return tr("Save as…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { files_.saveAs(); });
    add(
        menu, "saveGame", [] { return tr("Save the game for another program…"); }, {},
        [this] { files_.chooseAndSaveGame(); });
    menu->addSeparator();
    add(
        menu, "report", [] { return tr("Report…"); }, {Qt::CTRL | Qt::Key_P},
        [this] {
            // The report would have the old payoff, and cover the complaint.
            if (game_.hasOpenCell())
                return;
            presentation_.setOn(false);
            ReportDialog(workspace_, &window_).exec();
        });
    add(
        menu, "export", [] { return tr("Export the table…"); }, {}, [this] { exporter_->save(tableInView()); });
    add(
        menu, "exportFigure", [] { return tr("Export the figure…"); }, {},
        [this] {
            if (const auto figure = figureInView())
                exporter_->save(*figure);
        });
    menu->addSeparator();
    add(
        menu, "quit", [] { return tr("Quit"); }, {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); });
}

void Commands::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : workspace_.preferences.recentFiles())
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this, [this, path] { files_.open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void Commands::addEditMenu()
{
    QMenu* menu = addMenu([] { return tr("&Edit"); });
    Document& document = workspace_.document;
    add(
        menu, "undo",
        [&document] {
            const auto edit = document.history().label(History::Direction::Undo);
            return edit ? tr("Undo: %1").arg(*edit) : tr("Undo");
        },
        {QKeySequence::Undo}, [&document] { document.undo(); });
    add(
        menu, "redo",
        [&document] {
            const auto edit = document.history().label(History::Direction::Redo);
            return edit ? tr("Redo: %1").arg(*edit) : tr("Redo");
        },
        {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [&document] { document.redo(); });
    menu->addSeparator();
    add(
        menu, "copy", [] { return tr("Copy table"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this] { exporter_->copy(tableInView()); });
    add(
        menu, "copyFigure", [] { return tr("Copy figure"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
        [this] {
            if (const auto figure = figureInView())
                exporter_->copy(*figure);
        });
    addToMenu(*menu, game_.editActions());
}

void Commands::addClassMenu()
{
    QMenu* menu = addMenu([] { return tr("&Class"); });
    add(
        menu, "present", [] { return tr("Present"); }, {Qt::Key_F5},
        [this] { presentation_.setOn(!presentation_.isOn()); });
    add(
        menu, "lecture", [] { return tr("Lecture, slides and handout…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
        [this] {
            presentation_.setOn(false);
            if (LectureDialog(workspace_, &window_).exec() == QDialog::Accepted)
                presentation_.setOn(true);
        });
    add(
        menu, "conventions", [] { return tr("Conventions of the course…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
        [this] { ConventionsDialog(workspace_, &window_).exec(); });
    add(
        menu, "variants", [] { return tr("Assignment for a group…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
        [this] {
            presentation_.setOn(false);
            VariantsDialog dialog(workspace_, &window_);
            dialog.confirmDrop = [this] { return files_.confirmDrop(); };
            dialog.exec();
        });
    add(
        menu, "marking", [] { return tr("Mark a group’s works…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
        [this] { files_.markWorks(); });
}

void Commands::addHelpMenu()
{
    QMenu* menu = addMenu([] { return tr("&Help"); });
    add(
        menu, "manual", [] { return tr("Manual"); }, {Qt::SHIFT | Qt::Key_F1}, [this] { showManual(); });
    add(
        menu, "theory", [] { return tr("Theory for this tab"); }, {Qt::Key_F1},
        [this] { showHelp(tabs_.theoryName()); });
    add(
        menu, "keys", [] { return tr("Keys"); }, {}, [this] { showHelp("keys"); });
    add(
        menu, "about", [] { return tr("About Maximin"); }, {},
        [this] {
            QMessageBox::about(&window_, tr("About Maximin"),
                               tr("Maximin %1\n\nTwo-player zero-sum matrix games, solved exactly and step by step.\n\n"
                                  "Free software under the GNU GPL, version 3.")
                                   .arg(MAXIMIN_VERSION));
        });
}

void Commands::showHelp(const QString& page)
{
    // The page of keys lists those of each tab by itself.
    std::vector<KeyUse> uses;
    QList<QAction*> actions = window_.actions() + game_.editActions();
    actions << game_.answerAction();
    for (const QAction* action : actions) {
        if (action && !action->shortcut().isEmpty())
            uses.push_back(
                {action->shortcut().toString(QKeySequence::NativeText), action->text().remove(u'&').remove(u'…')});
    }
    HelpDialog(workspace_, page, uses, &window_).exec();
}

void Commands::showManual()
{
    if (!manual_)
        manual_ = new ManualDialog(workspace_, &window_);
    manual_->show();
    manual_->activateWindow();
}

void Commands::fillToolBar()
{
    QToolBar* bar = window_.addToolBar(QString());
    bar->setObjectName("toolBar");
    bar->setProperty(chromeProperty, true);
    bar->setMovable(false);
    const auto sizeIcons = [this, bar] { bar->setIconSize(QSize(24, 18) * workspace_.mode().zoom / 100); };
    connect(&workspace_, &Workspace::modeChanged, this, sizeIcons);
    sizeIcons();
    window_.setContextMenuPolicy(Qt::NoContextMenu);
    const auto addGroup = [&](const QStringList& names, Qt::ToolButtonStyle style) {
        for (const QString& name : names) {
            bar->addAction(named(name));
            auto* button = static_cast<QToolButton*>(bar->widgetForAction(named(name)));
            button->setObjectName(name + "Button");
            button->setToolButtonStyle(style);
        }
    };
    addGroup({"new"}, Qt::ToolButtonTextOnly);
    addGroup({"examples", "rule"}, Qt::ToolButtonTextBesideIcon);
    bar->addSeparator();
    addGroup({"open", "save", "undo", "redo"}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    addGroup({"report"}, Qt::ToolButtonTextBesideIcon);
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spring);
    for (QMenu* menu : {numbers_, languages_}) {
        bar->addAction(menu->menuAction());
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(menu->menuAction()));
        button->setPopupMode(QToolButton::InstantPopup);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    }
    bar->addSeparator();
    addGroup({"present"}, Qt::ToolButtonTextBesideIcon);
    const auto button = [this, bar](const QString& name) {
        return static_cast<QToolButton*>(bar->widgetForAction(named(name)));
    };
    button("new")->setProperty("primary", true);
    dropWordsToFit(*bar, {button("present"), button("rule"), button("examples"), button("report")});
}

Table Commands::tableInView()
{
    const std::optional<Table> table = presentation_.front().table();
    return table && table->rowCount > 0 ? *table : *game_.table();
}

std::optional<Figure> Commands::figureInView()
{
    std::optional<Figure> figure = presentation_.front().figure();
    if (!figure)
        emit workspace_.notice({Notice::Kind::Remark, tr("This tab shows no figure now.")});
    return figure;
}

void Commands::retranslate()
{
    for (const auto& [action, words] : labels_)
        label(action, words());
    named("new")->setIconText(tr("Your own game"));
    named("present")->setIconText(tr("Present", "on the tool bar"));
    named("undo")->setEnabled(workspace_.document.history().label(History::Direction::Undo).has_value());
    named("redo")->setEnabled(workspace_.document.history().label(History::Direction::Redo).has_value());
    showTasks();
    showSetWork();
    showPreferences();
}

} // namespace maximin
