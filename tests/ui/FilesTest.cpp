#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

using namespace maximin;

namespace {

QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& content)
{
    QFile file(folder.filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? file.fileName() : QString();
}

void answerNextQuestion(QMessageBox::StandardButton answer)
{
    QTimer::singleShot(0, [answer] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            question->button(answer)->click();
    });
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void firstStartOpensTheExample()
    {
        test::Window window;
        QVERIFY(window.main->windowTitle().contains("Edward"));
        window.click("ruButton");
        QVERIFY(window.main->windowTitle().contains("Эдвард"));
        QVERIFY(!window.workspace.document.isModified());
    }

    void droppedFileOpensAndOffersTheOtherReading()
    {
        test::Window window;
        const QString path = writeFile(window.scratch, "input.txt", "2 2\n\n5 –3\n\n–3 4\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(window.main.get(), &enter);
        QApplication::sendEvent(window.main.get(), &drop);
        window.settle();
        QCOMPARE(window.workspace.document.game(), gameOf("5 -3 / -3 4"));
        QCOMPARE(window.workspace.preferences.recentFiles(), QStringList{path});
        window.find("notice").findChild<QPushButton*>()->click();
        window.settle();
        QCOMPARE(window.workspace.document.game(), gameOf("2 2 / 5 -3 / -3 4"));
    }

    void badFileLeavesTheGame()
    {
        test::Window window;
        window.main->files().open(writeFile(window.scratch, "bad.txt", "1 2 3\n4 5\n6 7 8\n"));
        window.settle();
        QVERIFY(window.find<QLabel>("noticeText").text().startsWith("bad.txt was not opened. Line 2"));
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }

    void unsavedWorkIsAskedAbout()
    {
        test::Window window;
        const QString path = window.scratch.filePath("mine.maximin");
        window.workspace.document.markSaved(path);
        window.type("7\n");
        answerNextQuestion(QMessageBox::Cancel);
        window.main->files().startNew();
        QCOMPARE(window.workspace.document.game(), gameOf("7 -3 / -3 4"));
        answerNextQuestion(QMessageBox::Save);
        window.main->files().startNew();
        QCOMPARE(window.workspace.document.game(), gameOf("0 0 / 0 0"));
        window.main->files().open(path);
        window.settle();
        QCOMPARE(window.workspace.document.game(), gameOf("7 -3 / -3 4"));
        QCOMPARE(window.workspace.play.currentStep(), 10);
    }

    void unsavedWorkComesBackIfTheWindowWasNeverClosed()
    {
        const QTemporaryDir settings;
        {
            test::Window window(settings.path());
            window.type("7\n");
            QTRY_VERIFY(window.workspace.preferences.store().value("session/modified").toBool());
        }
        const test::Window window(settings.path());
        QCOMPARE(window.workspace.document.game(), gameOf("7 -3 / -3 4"));
        QVERIFY(window.workspace.document.isModified());
    }

    void damagedSessionGivesAMessage()
    {
        const QTemporaryDir settings;
        writeFile(settings, "last.maximin", "{\"format\": 1, \"pay");
        const test::Window window(settings.path());
        QVERIFY(window.find<QLabel>("noticeText").text().contains("last.maximin.damaged"));
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }
};

MAXIMIN_TEST(FilesTest)
#include "FilesTest.moc"
