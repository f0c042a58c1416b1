#include "ui/shell/Session.h"

#include "core/io/Examples.h"
#include "core/io/GameReader.h"
#include "core/io/ProjectFile.h"
#include "core/io/Saving.h"

#include <QDir>

namespace maximin {

namespace {

bool writeCopy(const QString& path, const Project& project, const Watch& watch)
{
    const auto write = [&](QIODevice& file) {
        file.write(writeProject(project));
        watch.check();
    };
    return QDir().mkpath(QFileInfo(path).path()) && saveAtomically(path, write);
}

} // namespace

Session::Session(Workspace& workspace) : workspace_(workspace)
{
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &Session::saveInBackground);
    connect(&workspace.document, &Document::changed, &delay_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::fileStateChanged, &delay_, qOverload<>(&QTimer::start));
}

QString Session::copyPath() const
{
    return QDir(workspace_.preferences.folder()).filePath("last.maximin");
}

void Session::restore()
{
    const QString language = codeOf(workspace_.voice().language());
    const QSettings& store = workspace_.preferences.store();
    auto last = readGameFile(copyPath());
    if (last && last->isProjectFile) {
        retellExample(last->project, language);
        workspace_.document.load(last->project, store.value("session/path").toString());
        if (store.value("session/modified").toBool())
            workspace_.document.undoStack().resetClean();
        return;
    }
    workspace_.document.load(loadExample("edward-fiona", language).value_or(Project()));
    if (QFile::exists(copyPath())) {
        const QString kept = copyPath() + ".damaged";
        QFile::remove(kept);
        QFile::rename(copyPath(), kept);
        emit workspace_.notice(
            {Notice::Kind::Fault,
             tr("The last game could not be restored. Its file is kept as %1.").arg(QDir::toNativeSeparators(kept))});
    }
}

void Session::saveNow()
{
    delay_.stop();
    saving_.cancel();
    const Document& document = workspace_.document;
    if (writeCopy(copyPath(), document.project(), {}))
        rememberFileState(document.path(), document.isModified());
}

void Session::saveInBackground()
{
    const Document& document = workspace_.document;
    saving_.start([path = copyPath(),
                   project = document.project()](const Watch& watch) { return writeCopy(path, project, watch); },
                  [this, path = document.path(), modified = document.isModified()](bool written) {
                      if (written)
                          rememberFileState(path, modified);
                  });
}

void Session::rememberFileState(const QString& path, bool modified)
{
    QSettings& store = workspace_.preferences.store();
    store.setValue("session/path", path);
    store.setValue("session/modified", modified);
    store.sync();
}

} // namespace maximin
