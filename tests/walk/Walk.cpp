#include "tests/walk/Walk.h"

#include "core/io/Examples.h"
#include "core/math/Limits.h"
#include "tests/walk/Invariants.h"

#include <QDesktopServices>
#include <QUrl>

#include <cstdio>

namespace maximin::test {

namespace {

/// An edit reaches the views through a few queued calls.
constexpr int ticksToRest = 4;
constexpr int patienceMs = 400;

} // namespace

Walk::Walk(std::uint64_t seed) : seed_(seed), dice_(seed)
{
    open();
}

void Walk::open()
{
    window_.reset();
    window_ = std::make_unique<Window>(settings_.path());
    Workspace& workspace = window_->workspace;
    workspace.preferences.rememberFolderOf(files_.filePath("file"));
    opened_ = workspace.document.project();
    connect(&workspace.document, &Document::loaded, this,
            [this, &workspace] { opened_ = workspace.document.project(); });
    connect(&workspace.preferences, &Preferences::languageChanged, this,
            [this, &workspace] { retellExample(opened_, codeOf(workspace.voice().language())); });
    connect(&workspace, &Workspace::notice, this, [this](const Notice& notice) {
        if (notice.text.startsWith(Workspace::tr("The work could not be finished: %1").arg(QString())))
            fault_ = notice.text;
    });
}

QString Walk::run(int moves)
{
    for (const char* scheme : {"file", "http", "https"})
        QDesktopServices::setUrlHandler(scheme, this, "openUrl");
    patience_.setRemainingTime(50 * patienceMs);
    for (movesLeft_ = moves; movesLeft_ > 0 && fault_.isEmpty();) {
        if (!window_->main->isVisible())
            open();
        QTimer::singleShot(0, this, &Walk::tick);
        loop_.exec();
    }
    longRun().make();
    window_->workspace.document.undoStack().setClean();
    window_->main->close();
    for (const char* scheme : {"file", "http", "https"})
        QDesktopServices::unsetUrlHandler(scheme);
    return fault_;
}

void Walk::openUrl(const QUrl& url)
{
    made_ << "  opens " + url.fileName();
}

QString Walk::trail() const
{
    return QString("Seed %1, ending with:\n%2")
        .arg(seed_)
        .arg(made_.mid(std::max<qsizetype>(0, made_.size() - 25)).join('\n'));
}

void Walk::tick()
{
    const bool isOver = movesLeft_ == 0 || !fault_.isEmpty() || !window_->main->isVisible();
    if (isOver && nesting_ == 0 && !frontDialog())
        return loop_.quit();
    // Asked for before the move, which may not return until later ticks have closed its dialog.
    QTimer::singleShot(1, this, &Walk::tick);
    if (!frontDialog() && nesting_ > 0)
        return;
    if (isOver) {
        frontDialog()->close();
        return;
    }
    if (shouldWait())
        return;
    check();
    if (!fault_.isEmpty())
        return;
    const Move move = nextMove();
    made_ << move.name;
    if (qEnvironmentVariableIsSet("MAXIMIN_WALK_TRACE"))
        std::fprintf(stderr, "%s\n", qUtf8Printable(move.name));
    --movesLeft_;
    calmTicks_ = 0;
    isHasty_ = dice_.between(0, 3) == 0;
    patience_.setRemainingTime(isHasty_ ? 0 : patienceMs);
    ++nesting_;
    move.make();
    --nesting_;
}

bool Walk::shouldWait()
{
    const bool isBusy = window_->workspace.isBusy();
    calmTicks_ = isBusy ? 0 : calmTicks_ + 1;
    return isBusy ? !patience_.hasExpired() : !isHasty_ && calmTicks_ < ticksToRest;
}

void Walk::check()
{
    if (calmTicks_ < ticksToRest || frontDialog())
        return;
    ++checks_;
    fault_ = faultInView(*window_);
}

Move Walk::longRun()
{
    // Random ties leave no pattern to skip, so this does not end by itself.
    return {"play to the last step", [this] {
                window_->workspace.document.edit("ties",
                                                 [](Project& project) { project.settings.ties = TieRule::Random; });
                window_->workspace.play.playTo(limits::steps);
            }};
}

Move Walk::nextMove()
{
    QWidget* dialog = frontDialog();
    QWidget& front = dialog ? *dialog : *window_->main;
    if (!dialog)
        front.activateWindow();
    const int draw = dice_.between(0, 59);
    // Dice of its own, so that a widget more or less does not shift all later moves.
    Dice dice(dice_.between(0, std::numeric_limits<int>::max()));
    if (dialog)
        return chooseMove(front, files_.path(), dice);
    if (window_->workspace.slowTask().first && draw % 2 == 0)
        return {"cancel", [this] { window_->find("activity").findChild<QAction*>("cancel")->trigger(); }};
    if (draw == 0)
        return longRun();
    if (draw == 1) {
        const QSize size(dice.between(600, 1600), dice.between(400, 1000));
        return {QString("resize to %1×%2").arg(size.width()).arg(size.height()),
                [&front, size] { front.resize(size); }};
    }
    if (draw == 2 && dice.between(0, 1) == 0) {
        return {"close the window on running work", [this, start = longRun().make] {
                    start();
                    window_->main->close();
                }};
    }
    if (draw < 6)
        return {"undo and redo everything", [this] { fault_ = faultInUndo(*window_, opened_); }};
    if (draw < 14) {
        const QString name = pick(dice, QStringList{"undo", "undo", "redo", "switchLanguage"});
        return {name, [action = front.findChild<QAction*>(name)] { action->trigger(); }};
    }
    return chooseMove(front, files_.path(), dice);
}

} // namespace maximin::test
