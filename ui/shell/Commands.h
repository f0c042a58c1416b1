#pragma once

#include "ui/widgets/Panel.h"

#include <QDialog>
#include <QMap>
#include <QPointer>

class QMainWindow;
class QMenu;
class QToolBar;

namespace maximin {

class Exporter;
class FileCommands;
class GamePanel;
class Presentation;
class Tabs;

/// The menu bar and the tool bar.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QMainWindow& window, Workspace& workspace, FileCommands& files, Presentation& presentation,
             GamePanel& game, Tabs& tabs);

    void retranslate();

private:
    using Words = std::function<QString()>;

    QAction* add(QMenu* menu, const QString& name, const Words& words, std::initializer_list<QKeySequence> keys,
                 const std::function<void()>& act);
    QMenu* addMenu(const Words& words, QMenu* parent = nullptr);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addZoom(QMenu* menu);
    void addAppearance(QMenu* menu);
    void addTasksMenu();
    void renameTask();
    void showTasks();
    /// Takes away the commands that would solve or change what an instructor has set.
    void showSetWork();
    void addClassMenu();
    void addHelpMenu();
    void showHelp(const QString& page);
    void showManual();
    void fillToolBar();
    void listRecentFiles(QMenu& menu);
    void showPreferences();
    [[nodiscard]] QAction* named(const QString& name) const { return named_.value(name); }
    [[nodiscard]] Table tableInView();
    [[nodiscard]] std::optional<Figure> figureInView();

    QMainWindow& window_;
    Workspace& workspace_;
    FileCommands& files_;
    Presentation& presentation_;
    GamePanel& game_;
    Tabs& tabs_;
    Exporter* exporter_;
    QMenu* numbers_ = nullptr;
    QMenu* places_ = nullptr;
    QMenu* languages_ = nullptr;
    QPointer<QDialog> manual_;
    QMap<QString, QAction*> named_;
    std::vector<std::pair<QAction*, Words>> labels_;
};

} // namespace maximin
