#include "ui/state/Writing.h"

#include "core/messages/Messages.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace maximin {

void writeInBackground(Workspace& workspace, const QString& path, const Writing& write)
{
    workspace.preferences.rememberFolderOf(path);
    const QString name = QFileInfo(path).fileName();
    // A task each, so that a second export does not cancel the first.
    auto* task = new BackgroundTask(&workspace);
    workspace.watch(*task, [name] { return Workspace::tr("Writing “%1”…").arg(name); });
    QObject::connect(task, &BackgroundTask::cancelled, task, &QObject::deleteLater);
    QObject::connect(task, &BackgroundTask::failed, task, &QObject::deleteLater);
    task->start(
        [write, path](const Watch& watch) {
            return saveAtomically(path, [&](QIODevice& device) { write(device, watch); });
        },
        [&workspace, task, name, path](const Expected<void, WriteError>& saved) {
            task->deleteLater();
            if (saved) {
                emit workspace.notice({Notice::Kind::Done, Workspace::tr("“%1” is saved.").arg(name),
                                       Workspace::tr("Open"),
                                       [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
            } else {
                emit workspace.notice(
                    {Notice::Kind::Fault,
                     Workspace::tr("“%1” is not saved. %2").arg(name, describe(workspace.voice(), saved.error()))});
            }
        });
}

} // namespace maximin
