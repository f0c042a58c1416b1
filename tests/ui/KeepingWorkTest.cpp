#include "core/project/file/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/state/Writing.h"
#include "ui/widgets/SaveDialog.h"

#include <QLineEdit>
#include <QMimeData>
#include <QSemaphore>

using namespace maximin;
using test::answerNextQuestion;
using test::contentOf;
using test::writeFile;

namespace {

QString writeGame(const QTemporaryDir& folder, const char* game)
{
    return writeFile(folder, "mine.maximin", writeProject(Project(Task{Problem(gameOf(game))})));
}

} // namespace

/// No work is dropped or overwritten unasked.
class KeepingWorkTest : public QObject {
    Q_OBJECT

private slots:
    void newerFileIsReplacedOnlyOnRequest()
    {
        test::Window window;
        const QString path = writeGame(window.scratch, "1 2 / 3 4");
        window.main->files().open(path);
        window.settle();
        window.type("7\n");
        const QByteArray newer = contentOf(writeGame(window.scratch, "5 6 / 7 8"));

        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!window.main->files().save());
        QCOMPARE(contentOf(path), newer);

        answerNextQuestion(QMessageBox::Yes);
        QVERIFY(window.main->files().save());
        QVERIFY(window.main->files().save());
        QCOMPARE(readProject(contentOf(path)).value().task().problem.game(), gameOf("7 2 / 3 4"));
    }

    void restartOpensTheNewerFile()
    {
        const QTemporaryDir settings;
        {
            test::Window window(settings.path());
            window.main->files().open(writeGame(settings, "1 2 / 3 4"));
            window.settle();
            QVERIFY(window.main->close());
        }
        writeGame(settings, "5 6 / 7 8");
        QCOMPARE(test::Window(settings.path()).workspace.document.game(), gameOf("5 6 / 7 8"));
    }

    void pastedGameIsAskedAbout()
    {
        test::Window window;
        QMimeData data;
        data.setText("1 2 3\n4 5 6");
        window.main->files().openData(data);
        window.settle();
        answerNextQuestion(QMessageBox::Cancel);
        window.main->files().startNew();
        QCOMPARE(window.workspace.document.game(), gameOf("1 2 3 / 4 5 6"));
    }

    void quittingWaitsForAnExport()
    {
        test::Window window;
        QSemaphore gate;
        const QString path = window.scratch.filePath("long.txt");
        writeInBackground(window.workspace, path, [&gate](QIODevice& file, const Watch&) {
            gate.acquire();
            file.write("whole");
        });
        answerNextQuestion(QMessageBox::Ok);
        const bool hasClosed = window.main->close();
        gate.release();
        QVERIFY(!hasClosed);
        QTRY_VERIFY_WITH_TIMEOUT(!window.main->isVisible(), 60'000);
        QCOMPARE(contentOf(path), "whole");
    }

    void discardingReplaysNothing()
    {
        const QTemporaryDir settings;
        {
            test::Window window(settings.path());
            window.type("1\t2\n3\t5\n");
            int changes = 0;
            connect(&window.workspace.document, &Document::changed, this, [&changes] { ++changes; });
            answerNextQuestion(QMessageBox::Discard);
            QVERIFY(window.main->close());
            QCOMPARE(changes, 0);
        }
        QCOMPARE(test::Window(settings.path()).workspace.document.game(), edwardAndFiona());
    }

    void hastyStartsShareTwoThreads()
    {
        QSemaphore gate;
        std::atomic<int> begun = 0;
        int delivered = 0;
        Activity activity;
        BackgroundWork work(activity);
        for (int k = 1; k <= 50; ++k) {
            work.start(
                [&, k](const Watch&) {
                    ++begun;
                    gate.acquire();
                    return k;
                },
                [&](int result) { delivered = result; });
        }
        gate.release(50);
        QTRY_COMPARE_WITH_TIMEOUT(delivered, 50, 60'000);
        QCOMPARE(begun, 3);
    }

    void historyForgetsWhatItCannotHold()
    {
        const auto undoable = [](const std::function<void(Task&, int)>& change) {
            Document document;
            document.load(Project(Task{Problem().resized(1000, 500)}));
            for (int k = 1; k <= 8; ++k)
                document.edit({}, [&](Task& task) { change(task, k); });
            int count = 0;
            for (; document.history().label(History::Direction::Undo); ++count)
                document.undo();
            return count;
        };
        QCOMPARE(undoable([](Task& task, int) { task.problem = task.problem.transposed(); }), 5);
        QCOMPARE(undoable([](Task& task, int k) { task.problem.setPayoffs({}, {{{k}}}); }), 8);
    }

    void nameGetsItsExtension_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no dot") << "Lab"
                                << "Lab.pdf";
        QTest::newRow("a number") << "Lab 3.1"
                                  << "Lab 3.1.pdf";
        QTest::newRow("initials") << "Lab, A. B."
                                  << "Lab, A. B.pdf";
        QTest::newRow("another filter's") << "Lab 3.1.DOCX"
                                          << "Lab 3.1.DOCX";
        QTest::newRow("not on offer") << "Lab.csv"
                                      << "Lab.csv.pdf";
        QTest::newRow("taken, and declined") << "Old 1.2"
                                             << "";
    }

    void nameGetsItsExtension()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const QTemporaryDir folder;
        writeFile(folder, "Old 1.2.pdf", "kept");
        QString name;
        auto* dialog = new SaveDialog(nullptr, {}, folder.path(), {}, {"DOCX (*.docx)", "PDF (*.pdf)"});
        connect(dialog, &SaveDialog::chosen, this, [&name](const QString& path) { name = QFileInfo(path).fileName(); });
        dialog->open();
        dialog->selectNameFilter("PDF (*.pdf)");
        emit dialog->filterSelected("PDF (*.pdf)");
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(typed);
        if (expected.isEmpty())
            answerNextQuestion(QMessageBox::No);
        static_cast<QDialog*>(dialog)->accept();
        QCOMPARE(name, expected);
    }
};

MAXIMIN_TEST(KeepingWorkTest)
#include "KeepingWorkTest.moc"
