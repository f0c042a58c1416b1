#include "ui/shell/TestBar.h"

#include "core/explain/worksheets/Worksheets.h"
#include "core/project/SetWork.h"
#include "core/render/Colors.h"
#include "core/render/Typeset.h"
#include "ui/shell/FileCommands.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

namespace maximin {

namespace {

QStringList unfinishedSheets(const Voice& voice, const Project& project)
{
    QStringList titles;
    for (int number = 1; const Task& saved : project.tasks) {
        const Task task = asHandedIn(voice, saved);
        for (const WorksheetKind* kind : worksheetsAsked(task)) {
            if (const Worksheet sheet = workByHand(voice, task, *kind); sheet.open() || !sheet.obstacle.isEmpty())
                titles << TestBar::tr("Task %1: %2").arg(number).arg(sheet.title.plain());
        }
        ++number;
    }
    return titles;
}

QString whoseTest(const Project& project)
{
    return TestBar::tr("%1, variant %2").arg(project.titlePage.value("student"), project.titlePage.value("variant"));
}

/// Beside `own`, and never the name of another file that is there.
QString pathToHandIn(const QFileInfo& own, const Project& project)
{
    const QString stem = fitForFileName(whoseTest(project).right(100));
    QFileInfo file(own.dir(), stem + ".maximin");
    for (int number = 2; file.exists() && file != own; ++number)
        file.setFile(own.dir(), stem + " (" + QString::number(number) + ").maximin");
    return file.absoluteFilePath();
}

} // namespace

TestBar::TestBar(Workspace& workspace, FileCommands& files)
    : workspace_(workspace), files_(files), words_(new TextLabel), clock_(new QLabel),
      action_(makeAction(this, "finishTest", {Qt::CTRL | Qt::SHIFT | Qt::Key_E})), ticking_(this), typing_(this)
{
    setObjectName("testBar");
    words_->setObjectName("testWords");
    words_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    words_->setMinimumWidth(1);
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    clock_->setObjectName("testClock");
    for (QWidget* part : std::initializer_list<QWidget*>{words_, clock_, makeButton(action_, Qt::ToolButtonTextOnly)})
        layout()->addWidget(part);

    const Document& document = workspace.document;
    connect(&ticking_, &QTimer::timeout, this, &TestBar::tick);
    connect(action_, &QAction::triggered, this, &TestBar::act);
    connect(&document, &Document::edited, this, [this] {
        if (workspace_.document.project().sitting.began.isValid())
            keep();
    });
    constexpr int msUntilSaved = 500;
    typing_.setSingleShot(true);
    connect(&document, &Document::drafted, this, [this] {
        if (!typing_.isActive())
            typing_.start(msUntilSaved);
    });
    connect(&typing_, &QTimer::timeout, this, [this] {
        if (phaseOf(workspace_.document.project().sitting) == TestPhase::Running && workspace_.document.isModified())
            keep();
    });
    for (const auto signal : {&Document::changed, &Document::fileStateChanged})
        connect(&document, signal, this, &TestBar::follow);
    connect(&workspace, &Workspace::voiceChanged, this, &TestBar::follow, Qt::QueuedConnection);
    connect(&workspace.preferences, &Preferences::appearanceChanged, this, &TestBar::follow, Qt::QueuedConnection);
}

void TestBar::follow()
{
    constexpr qint64 lastSeconds = 120;
    constexpr int msBetweenTicks = 250;
    const Document& document = workspace_.document;
    const Sitting& sitting = document.project().sitting;
    const TestPhase phase = phaseOf(sitting);
    if (phase != TestPhase::Running)
        ticking_.stop();
    else if (!ticking_.isActive())
        ticking_.start(msBetweenTicks);
    if (phase == TestPhase::None || phase == TestPhase::Waiting)
        return hide();
    const Colors colors = Colors::of(parentWidget()->palette());
    clock_->setVisible(phase == TestPhase::Running);
    if (phase == TestPhase::Ended) {
        words_->show(wordsAtEnd());
        label(action_, document.isModified() ? tr("Save as…") : tr("Open the folder"));
        return present(document.isModified() ? colors.mistake : colors.answer);
    }
    const qint64 left =
        std::max<qint64>(0, deadlineOf(sitting).toSecsSinceEpoch() - QDateTime::currentSecsSinceEpoch());
    words_->show(sentence(tr("**Test.** %1"), whoseTest(document.project())));
    clock_->setFont(scaledFont(font(), 1.2));
    clock_->setText(tr("%1:%2 left").arg(left / 60).arg(left % 60, 2, 10, QChar(u'0')));
    label(action_, tr("Finish the test"));
    present(left <= lastSeconds ? colors.mistake : colors.playerA);
}

Text TestBar::wordsAtEnd() const
{
    const QFileInfo file(workspace_.document.path());
    if (workspace_.document.isModified())
        return sentence(
            tr("**The test is over, but it is not saved.** Save it in another folder, and hand in that file."));
    return sentence(tr("**The test is over.** Hand in the file “%1” from the folder %2"), Text(file.fileName()).bold(),
                    QDir::toNativeSeparators(file.absolutePath()));
}

void TestBar::tick()
{
    if (QDateTime::currentDateTimeUtc() >= deadlineOf(workspace_.document.project().sitting))
        finish();
    follow();
}

void TestBar::keep()
{
    const Origin origin = workspace_.document.origin();
    if (!origin.hasChanged()) {
        files_.saveQuietly(origin.path);
        return;
    }
    emit workspace_.notice(
        {Notice::Kind::Fault,
         tr("The test’s file has been changed elsewhere, perhaps by another window, so this one is not saving into it."),
         tr("Save…"), [this] { files_.save(); }});
}

void TestBar::act()
{
    const Document& document = workspace_.document;
    if (phaseOf(document.project().sitting) == TestPhase::Running) {
        QMessageBox question(QMessageBox::Question, tr("Finish the test"),
                             tr("Finish the test now? No entry can be made or changed after that."),
                             QMessageBox::Yes | QMessageBox::Cancel, window());
        if (const QStringList unfinished = unfinishedSheets(workspace_.voice(), document.project());
            !unfinished.isEmpty()) {
            question.setTextFormat(Qt::PlainText);
            question.setInformativeText(
                tr("These worksheets are not finished. A step counts only when all its cells are filled in.") + "\n\n" +
                unfinished.join(u'\n'));
        }
        question.button(QMessageBox::Yes)->setText(tr("&Finish"));
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() == QMessageBox::Yes)
            finish();
    } else if (document.isModified()) {
        files_.saveAs();
    } else {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(document.path()).absolutePath()));
    }
}

void TestBar::finish()
{
    Document& document = workspace_.document;
    Sitting sitting = document.project().sitting;
    // The time may run out while the question is open.
    if (phaseOf(sitting) != TestPhase::Running)
        return;
    sitting.ended = std::min(QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()), deadlineOf(sitting));
    document.setSitting(sitting);
    // The file that the student first opened ends too, or the test would go on in it.
    keep();
    if (const QString path = pathToHandIn(QFileInfo(document.path()), document.project()); files_.saveQuietly(path))
        workspace_.preferences.rememberFile(path);
}

} // namespace maximin
