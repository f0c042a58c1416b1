#include "ui/shell/FileCommands.h"

#include "core/explain/Notation.h"
#include "core/io/Examples.h"
#include "core/io/ProjectFile.h"
#include "core/messages/Messages.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>

namespace maximin {

FileCommands::FileCommands(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window)
{
    workspace.watch(reading_, [] { return tr("Reading the game…"); });
}

void FileCommands::startNew()
{
    if (confirmDrop())
        workspace_.document.load({Problem().resized(2, 2)});
}

void FileCommands::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open a game"), workspace_.preferences.lastFolder(),
                                                      tr("Games (*.maximin *.txt *.csv *.tsv *.md);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString& path)
{
    read([path](const ReadOptions& options) { return readGameFile(path, options); }, path);
}

void FileCommands::openData(const QMimeData& data)
{
    if (data.hasUrls() && data.urls().front().isLocalFile())
        open(data.urls().front().toLocalFile());
    else
        read([bytes = data.text().toUtf8()](const ReadOptions& options) { return readGame(bytes, options); }, {});
}

void FileCommands::openExample(const QString& id)
{
    if (auto example = loadExample(id, codeOf(workspace_.voice().language())); example && confirmDrop())
        workspace_.document.load(std::move(*example));
}

void FileCommands::read(const Source& source, const QString& path, const ReadOptions& options)
{
    reading_.start([source, options](const Watch&) { return source(options); },
                   [this, source, path](Expected<ImportedGame, ReadError> game) {
                       if (game)
                           return confirmDrop() ? adopt(std::move(*game), source, path) : void();
                       const QString cause = describeWithPlace(workspace_.voice(), game.error());
                       emit workspace_.notice(
                           {Notice::Kind::Fault,
                            path.isEmpty() ? tr("This is not a game. %1").arg(cause)
                                           : tr("%1 was not opened. %2").arg(QFileInfo(path).fileName(), cause)});
                   });
}

void FileCommands::adopt(ImportedGame game, const Source& source, const QString& path)
{
    retellExample(game.project, codeOf(workspace_.voice().language()));
    workspace_.document.load(std::move(game.project), game.isProjectFile ? path : QString());
    if (!path.isEmpty())
        workspace_.preferences.rememberFile(path);

    Notice remark{Notice::Kind::Remark};
    for (const ReadNotice& notice : game.notices) {
        remark.text += (remark.text.isEmpty() ? "" : " ") + describe(workspace_.voice(), notice);
        if (notice.otherReading) {
            remark.offer = tr("Read it the other way");
            remark.accept = [this, source, path, options = *notice.otherReading] { read(source, path, options); };
        }
    }
    if (!game.notices.empty())
        emit workspace_.notice(remark);
}

bool FileCommands::save()
{
    return workspace_.document.path().isEmpty() ? saveAs() : saveTo(workspace_.document.path());
}

bool FileCommands::saveAs()
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|])");
    const QString name =
        titleOf(workspace_.voice(), workspace_.document.problem()).plain().left(60).replace(forbidden, " ");
    QFileDialog dialog(window_, tr("Save the project"), workspace_.preferences.lastFolder(),
                       tr("Maximin projects (*.maximin)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("maximin");
    dialog.selectFile(workspace_.document.path().isEmpty() ? name + ".maximin" : workspace_.document.path());
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool FileCommands::saveTo(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const auto saved =
        saveAtomically(path, [this](QIODevice& file) { file.write(writeProject(workspace_.document.project())); });
    if (!saved) {
        emit workspace_.notice(
            {Notice::Kind::Fault, tr("%1 was not saved. %2").arg(name, describe(workspace_.voice(), saved.error()))});
        return false;
    }
    workspace_.document.markSaved(path);
    workspace_.preferences.rememberFile(path);
    emit workspace_.notice({Notice::Kind::Done, tr("Saved as %1.").arg(name)});
    return true;
}

bool FileCommands::confirmDrop()
{
    if (!workspace_.document.isModified())
        return true;
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), tr("Save the changes to this game?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.button(QMessageBox::Discard)->setText(tr("Don’t save"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace maximin
