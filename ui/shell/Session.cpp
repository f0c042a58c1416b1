#include "ui/shell/Session.h"

#include "core/games/read/GameReader.h"
#include "core/project/ProjectEdits.h"
#include "core/project/TaskEdits.h"
#include "core/project/file/Examples.h"
#include "ui/state/Draft.h"
#include "ui/state/LastUsed.h"

#include <QDir>

namespace maximin {

using namespace std::chrono_literals;

namespace {

std::optional<SessionState> savedState(const QString& path)
{
    const Origin origin = Origin::of(path);
    auto saved = readGameFile(path);
    return saved && saved->isProjectFile ? std::optional<SessionState>({std::move(saved->project), origin})
                                         : std::nullopt;
}

} // namespace

Session::Session(Workspace& workspace) : workspace_(workspace), file_(workspace.preferences.folder()), clock_(this)
{
    // By the clock, because drafts send no signal, and steady typing must not put the copy off.
    connect(&clock_, &QTimer::timeout, this, &Session::saveInBackground);
    clock_.start(1s);
    // A test saves its own file sooner. A copy from before that would come back as unsaved work.
    connect(&workspace.document, &Document::drafted, this, [this] {
        if (workspace_.document.project().sitting.began.isValid() && clock_.isActive())
            clock_.start();
    });
}

void Session::restore()
{
    Notice notice = openLast();
    if (Preferences& preferences = workspace_.preferences; preferences.takeNewsOfDamage()) {
        const QString damage = tr("The settings were damaged, and those that could not be read are reset. The old "
                                  "file is kept as %1.")
                                   .arg(QDir::toNativeSeparators(preferences.store().fileName() + ".damaged"));
        notice = {Notice::Kind::Fault, (notice.text + ' ' + damage).trimmed()};
    }
    if (!notice.text.isEmpty())
        emit workspace_.notice(notice);
}

Notice Session::openLast()
{
    const QString language = codeOf(workspace_.voice().language());
    if (auto last = file_.read(workspace_.preferences.store())) {
        // With nothing unsaved, the file itself is the work, and it may be newer than our copy.
        if (!last->isModified && last->origin.hasChanged())
            last = savedState(last->origin.path).value_or(*last);
        translateExamples(last->project, language);
        workspace_.document.load(withLastUsed(std::move(last->project), workspace_.preferences.store()), last->origin);
        if (last->isModified)
            workspace_.document.markUnsaved();
        if (last->whatIfs)
            return {Notice::Kind::Fault,
                    tr("Maximin stopped during a lecture. The project is recovered as it was before that lecture."),
                    tr("Keep the lecture’s changes"), [this, changed = *last->whatIfs] {
                        workspace_.document.editProject(tr("keep the lecture’s changes"), changed);
                    }};
        if (!last->isModified)
            return {};
        return {Notice::Kind::Remark,
                file_.isMoreWaiting()
                    ? tr("Your unsaved work is recovered. Start Maximin once more to recover that of another window.")
                    : tr("Your unsaved work is recovered. Save it to keep it.")};
    }
    Project first = lastUsed(workspace_.preferences.store());
    first.task() = withFreshSeeds(loadExample("edward-fiona", language).value_or(Project()).task());
    workspace_.document.load(first);
    if (!QFile::exists(file_.path()))
        return {};
    const QString kept = file_.path() + ".damaged";
    QFile::remove(kept);
    QFile::rename(file_.path(), kept);
    return {Notice::Kind::Fault,
            tr("The last game could not be restored. Its file is kept as %1.").arg(QDir::toNativeSeparators(kept))};
}

SessionState Session::state() const
{
    const Document& document = workspace_.document;
    Project project = Draft::projectOf(workspace_);
    const bool isModified = document.isModified() || project != document.projectToSave();
    // A run that was asked for and never reached must not hold up the next start.
    if (IterationController& iterations = workspace_.iterations;
        iterations.work().isRunning() && !workspace_.mode().presenting) {
        constexpr StepCount quickInAnyGame = 10'000;
        TaskPosition& position = project.task().position;
        position.steps =
            std::min(position.steps, iterations.isRunCurrent() ? iterations.run().length() : quickInAnyGame);
        position.currentStep = std::min(position.currentStep, position.steps);
    }
    return {std::move(project), document.origin(), isModified,
            document.hasWhatIfs() ? std::optional(withPositionOf(document.project(), document.projectToSave()))
                                  : std::nullopt};
}

void Session::end()
{
    clock_.stop();
    saving_.cancel();
    const Document& document = workspace_.document;
    const std::optional<SessionState> last = !document.isModified() ? state()
                                             : document.saved()     ? SessionState{*document.saved(), document.origin()}
                                                                    : savedState(document.path());
    // An older copy would pass for unsaved work.
    if (!last || !file_.write(*last))
        file_.remove();
}

void Session::saveInBackground()
{
    const SessionState present = state();
    if (saving_.isRunning() || present == written_)
        return;
    saving_.start([this, present](const Watch& watch) { return file_.write(present, watch).has_value(); },
                  [this, present](bool isWritten) {
                      if (isWritten)
                          written_ = present;
                      else if (present.isModified && quiet_.hasExpired())
                          warnOfFailure();
                  });
}

void Session::warnOfFailure()
{
    quiet_.setRemainingTime(2min);
    emit workspace_.notice(
        {Notice::Kind::Fault, tr("No recovery copy can be written in %1: the disk is full or the folder is read-only. "
                                 "Save your work yourself.")
                                  .arg(QDir::toNativeSeparators(workspace_.preferences.folder()))});
}

} // namespace maximin
