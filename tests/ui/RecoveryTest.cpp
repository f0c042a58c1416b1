#include "core/math/Limits.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QPlainTextEdit>
#include <QProcess>

using namespace maximin;
using test::contentOf;
using test::writeFile;

namespace {

QString noticeOf(const test::Window& window)
{
    const auto& label = window.find<QLabel>("noticeText");
    return label.isVisible() ? label.text() : QString();
}

bool comesToHold(const QString& path, const QByteArray& text)
{
    return QTest::qWaitFor([&] { return contentOf(path).contains(text); }, 60'000);
}

/// The window goes without being closed.
void leaveUnsavedWork(const QTemporaryDir& settings, const QString& path = {})
{
    test::Window window(settings.path());
    window.workspace.document.markSaved(Origin::of(path));
    window.type("71\n");
    QVERIFY(comesToHold(settings.filePath("last.maximin"), "\"71 "));
}

/// Edits a cell, writes in the dialog that `action` opens, and stays there.
void workUntilKilled(const QString& settings, const QString& action)
{
    const test::Window window(settings);
    window.type("71\n");
    QTimer::singleShot(
        0, [] { QApplication::activeModalWidget()->findChild<QPlainTextEdit*>()->setPlainText("Half a thought"); });
    QTimer::singleShot(120'000, [] { std::abort(); });
    window.main->findChild<QAction*>(action)->trigger();
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void workOutlivesAKill_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("report") << "report";
        QTest::newRow("statement") << "statement";
    }

    void workOutlivesAKill()
    {
        QFETCH(QString, action);
        if (qEnvironmentVariableIsSet("MAXIMIN_DOOMED_SETTINGS"))
            return workUntilKilled(qEnvironmentVariable("MAXIMIN_DOOMED_SETTINGS"), action);
        const QTemporaryDir settings;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MAXIMIN_DOOMED_SETTINGS", settings.path());
        environment.insert("TMPDIR", settings.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"RecoveryTest", "workOutlivesAKill:" + action});
        QVERIFY(comesToHold(settings.filePath("last.maximin"), "Half a thought"));
        QCOMPARE(test::Window(settings.path()).workspace.document.game(), edwardAndFiona());
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        const test::Window window(settings.path());
        const Task& task = window.workspace.document.task();
        QCOMPARE(task.problem.game(), gameOf("71 -3 / -3 4"));
        QCOMPARE(action == "report" ? task.conclusions : QString::fromStdString(task.problem.statement),
                 "Half a thought");
        QVERIFY(window.workspace.document.isModified());
        QVERIFY(noticeOf(window).contains("recovered"));
    }

    void openingAFileAsksAboutRecoveredWork()
    {
        const QTemporaryDir settings;
        leaveUnsavedWork(settings);
        test::Window window(settings.path());
        QString asked;
        test::answerNextQuestion(QMessageBox::Cancel, &asked);
        window.main->files().open(writeFile(window.scratch, "other.txt", "1 2\n3 4\n"));
        window.settle();
        QVERIFY(asked.contains("recovered"));
        QCOMPARE(window.workspace.document.game(), gameOf("71 -3 / -3 4"));
    }

    void discardedWorkStaysAway_data()
    {
        QTest::addColumn<bool>("hasFile");
        QTest::newRow("with a file") << true;
        QTest::newRow("without") << false;
    }

    void discardedWorkStaysAway()
    {
        QFETCH(bool, hasFile);
        const QTemporaryDir settings;
        const Game saved = hasFile ? gameOf("1 2 / 3 4") : edwardAndFiona();
        leaveUnsavedWork(
            settings, hasFile ? writeFile(settings, "mine.maximin", writeProject(Project(Task{Problem(saved)}))) : "");
        test::answerNextQuestion(QMessageBox::Discard);
        QVERIFY(test::Window(settings.path()).main->close());
        const test::Window window(settings.path());
        QCOMPARE(window.workspace.document.game(), saved);
        QCOMPARE(noticeOf(window), "");
    }

    void twoWindowsKeepACopyEach()
    {
        const QTemporaryDir settings;
        {
            const test::Window first(settings.path());
            first.type("71\n");
            QVERIFY(comesToHold(settings.filePath("last.maximin"), "\"71 "));
            // A lock does not lapse with age.
            QFile lock(settings.filePath("last.maximin.lock"));
            QVERIFY(lock.open(QIODevice::Append) &&
                    lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
            const test::Window second(settings.path());
            second.type("82\n");
            QVERIFY(comesToHold(settings.filePath("last-2.maximin"), "\"82 "));
            QVERIFY(test::Window(settings.path()).main->close());
        }
        const test::Window newer(settings.path());
        QCOMPARE(newer.workspace.document.game(), gameOf("82 -3 / -3 4"));
        QVERIFY(noticeOf(newer).contains("another window"));
        QCOMPARE(test::Window(settings.path()).workspace.document.game(), gameOf("71 -3 / -3 4"));
    }

    void unfinishedRunIsNotResumed()
    {
        const QTemporaryDir settings;
        {
            test::Window window(settings.path());
            window.workspace.document.edit({}, [](Task& task) { task.iterations.ties = TieRule::Random; });
            window.workspace.document.markSaved({});
            window.settle();
            window.workspace.iterations.playTo(limits::steps);
            QVERIFY(window.main->close());
        }
        QCOMPARE(readProject(contentOf(settings.filePath("last.maximin"))).value().task().position.steps, 10);
    }

    void copyOfVersionZeroOneIsRecovered()
    {
        const QTemporaryDir settings;
        writeFile(settings, "last.maximin", writeProject(Project(Task{Problem(gameOf("1 2 / 3 4"))})));
        writeFile(settings, "settings.ini", "[session]\nmodified=true\npath=mine.maximin\n");
        const test::Window window(settings.path());
        QCOMPARE(window.workspace.document.game(), gameOf("1 2 / 3 4"));
        QCOMPARE(window.workspace.document.path(), "mine.maximin");
        QVERIFY(window.workspace.document.isModified());
    }

    void damagedCopyGivesAMessage()
    {
        const QTemporaryDir settings;
        writeFile(settings, "last.maximin", "{\"format\": 1, \"pay");
        const test::Window window(settings.path());
        QVERIFY(noticeOf(window).contains("last.maximin.damaged"));
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }

    void damagedProjectGivesAMessage()
    {
        test::Window window;
        const QByteArray whole = writeProject(Project(Task{Problem(gameOf("1 2 / 3 4"))}));
        for (const QByteArray& damaged : {QByteArray(), QByteArray(300, '\0'), whole.left(whole.size() / 2),
                                          QByteArray(whole).replace("\"steps\": 0", "\"steps\": -1e99"),
                                          QByteArray(whole).replace("\"3 4\"", "null")}) {
            window.find("notice").hide();
            window.main->files().open(writeFile(window.scratch, "mine.maximin", damaged));
            window.settle();
            QVERIFY2(noticeOf(window).startsWith("mine.maximin was not opened."), damaged);
            QCOMPARE(window.workspace.document.game(), edwardAndFiona());
        }
    }

    void damagedSettingsAreReset_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("zeros") << QByteArray(4096, '\0');
        QTest::newRow("noise") << QByteArray("\xff\xfe[\x01=\x80\n\x7f\xc3(=@Rect(\n[[");
        QTest::newRow("prose") << QByteArray("this is not a settings file\n");
        for (const char* line :
             {"language=tlh", "places=-1", "places=99999999999", "fractions=perhaps", "answerShown=@Size(1 2)",
              "zoom=100000", "appearance=3", "presentationZoom=1, 2", "geometry=wide", "recentFiles=@Point(1 1)",
              "lastFolder=@ByteArray(x)", "[report]\nsection3=2", "[report]\nstudent=@Rect(1 2 3 4)",
              "[session]\nmodified=7", "[session]\npath=a, b"})
            QTest::newRow(QByteArray(line).simplified()) << QByteArray(line);
    }

    void damagedSettingsAreReset()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir settings;
        const QString path = writeFile(settings, "settings.ini", content);
        {
            const test::Window window(settings.path());
            const Preferences& preferences = window.workspace.preferences;
            QVERIFY(noticeOf(window).contains("settings.ini.damaged"));
            QCOMPARE(contentOf(path + ".damaged"), content);
            QCOMPARE(preferences.voice().style(), NumberStyle());
            QCOMPARE(preferences.zoom(false), 100);
            QVERIFY(preferences.isAnswerShown());
            QVERIFY(window.main->close());
        }
        QCOMPARE(noticeOf(test::Window(settings.path())), "");
    }

    void soundSettingsOutliveADamagedOne()
    {
        const QTemporaryDir settings;
        writeFile(settings, "settings.ini", "zoom=much\nplaces=5\nnewerKey=1\n");
        test::Window window(settings.path());
        QCOMPARE(window.workspace.voice().style().places, 5);
        QVERIFY(window.workspace.preferences.store().contains("newerKey"));
    }
};

MAXIMIN_TEST(RecoveryTest)
#include "RecoveryTest.moc"
