#include "ui/state/Writing.h"

#include "core/explain/messages/Messages.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace maximin {

namespace {

QString writingLabel(const QString& path)
{
    return Workspace::tr("Writing “%1”…").arg(QFileInfo(path).fileName());
}

Notice notSaved(const QString& path, const QString& cause)
{
    return {Notice::Kind::Fault, Workspace::tr("“%1” is not saved. %2").arg(QFileInfo(path).fileName(), cause)};
}

Notice saveAndTell(const Voice& voice, const QString& path, const std::function<void(QIODevice&)>& write)
{
    if (const auto saved = saveAtomically(path, write); !saved)
        return notSaved(path, describe(voice, saved.error()));
    return {Notice::Kind::Done, Workspace::tr("“%1” is saved.").arg(QFileInfo(path).fileName()), Workspace::tr("Open"),
            [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }};
}

} // namespace

void runWithNotice(Workspace& workspace, const QString& label, const std::function<Notice(const Watch&)>& work)
{
    // One each, so that a second export does not cancel the first.
    auto* writing = new BackgroundWork(workspace.activity, [label] { return label; });
    writing->setParent(&workspace);
    workspace.beginWriting();
    const auto end = [&workspace, writing](bool isWritten) {
        writing->deleteLater();
        workspace.endWriting(isWritten);
    };
    QObject::connect(writing, &BackgroundWork::cancelled, writing, [&workspace, end] {
        emit workspace.notice({Notice::Kind::Done, Workspace::tr("Cancelled. No file was changed.")});
        end(false);
    });
    QObject::connect(writing, &BackgroundWork::failed, writing, [end] { end(false); });
    writing->start(work, [&workspace, end](const Notice& outcome) {
        emit workspace.notice(outcome);
        end(outcome.kind != Notice::Kind::Fault);
    });
}

void writeInBackground(Workspace& workspace, const QString& path,
                       const std::function<void(QIODevice&, const Watch&)>& write)
{
    workspace.preferences.rememberFolderOf(path);
    runWithNotice(workspace, writingLabel(path), [=, voice = workspace.voice()](const Watch& watch) {
        return saveAndTell(voice, path, [&](QIODevice& file) {
            write(file, watch);
            watch.check();
        });
    });
}

void writeReportInBackground(Workspace& workspace, const QString& path, const Format& format,
                             const std::function<Report(const Watch&)>& compose)
{
    workspace.preferences.rememberFolderOf(path);
    runWithNotice(workspace, writingLabel(path), [=, voice = workspace.voice()](const Watch& watch) {
        const Report report = compose(watch);
        if (const Text objection = format.objectionTo({voice, {}, report.blocks}); !objection.isEmpty())
            return notSaved(path, objection.plain());
        return saveAndTell(voice, path, [&](QIODevice& file) {
            format.write(report, file, watch);
            watch.check();
        });
    });
}

} // namespace maximin
