#pragma once

#include "core/games/read/GameReader.h"
#include "ui/state/Workspace.h"

class QMimeData;

namespace maximin {

/// Opens and saves games, and asks before unsaved work is dropped.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    /// Has the first say on a file that the user chooses or drops. Returns whether it took the file.
    std::function<bool(const QString& path)> offerToTab;

    /// What a game becomes.
    enum class As { Project, Task };

    void startNew(As role = As::Project);
    void chooseAndOpen(As role = As::Project);
    void open(const QString& path, As role = As::Project);
    /// Takes a dropped or pasted file or table.
    void openData(const QMimeData& data, As role = As::Project);
    /// Without a path, those that were marked last, or else the dialog waits for one.
    void markWorks(const QString& path = {});
    void chooseExample(As role = As::Project);
    /// As a project, it builds the task in view again if that has a rule.
    void buildFromRule(As role = As::Project);
    /// After the task in view, unless there is no room.
    bool addTasks(const QString& label, std::vector<Task> tasks);
    /// The matrix alone, for other programs; the extension picks the format.
    void saveGame(const QString& path);
    void chooseAndSaveGame();
    /// Both return whether the project is now on disk.
    bool save();
    bool saveAs();
    /// Returns whether the open work may be dropped.
    [[nodiscard]] bool confirmDrop();
    /// The same, and asks about files that are being written. The window may then close later by itself.
    [[nodiscard]] bool confirmQuit();
    /// The question about unsaved work then says where that work came from.
    void noteRecovery() { isRecovered_ = true; }

private:
    using Source = std::function<Expected<QByteArray, ReadError>()>;

    void openChosen(const QString& path, As role);
    /// `path` is empty for the clipboard.
    void read(const Source& source, const QString& path, As role, const ReadOptions& options = {});
    void adopt(ImportedGame game, const QByteArray& bytes, const Source& source, const Origin& origin, As role);
    /// `task` with the conventions that it will find.
    [[nodiscard]] Task fresh(Task task, As role) const;
    /// Empty if the user declines.
    [[nodiscard]] std::vector<Task> chooseAmong(const ImportedGame& game, const QByteArray& bytes);
    /// Returns whether they were taken.
    bool take(std::vector<Task> tasks, As role);
    void followWriting(bool isWritten);
    /// Empty if the user declines.
    [[nodiscard]] QString askForName(const QString& title, const QStringList& filters);
    bool saveTo(const QString& path);

    Workspace& workspace_;
    QWidget* window_;
    bool isRecovered_ = false;
    bool quitsWhenWritten_ = false;
    bool hasWritingFailed_ = false;
    BackgroundWork reading_{workspace_.activity, [] { return tr("Reading the game…"); }};
};

} // namespace maximin
