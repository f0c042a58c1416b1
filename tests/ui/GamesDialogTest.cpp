#include "tests/support/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

using namespace maximin;

namespace {

/// The file is read in the background, so the dialog comes a little later.
void openSheet(test::Window& window, const std::function<void(QDialog&, QListWidget&)>& answer,
               const QByteArray& sheet = "Task 1\n1 2\n3 4\nTask 2\n5 0\n7 8\nTask 3\n9 1\n0 6\n")
{
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            poll.stop();
            answer(*dialog, *dialog->findChild<QListWidget*>());
        }
    });
    poll.start(0);
    window.main->files().open(test::writeFile(window.scratch, "sheet.txt", sheet));
    window.settle();
}

} // namespace

class GamesDialogTest : public QObject {
    Q_OBJECT

private slots:
    void tickedGamesBecomeTasks()
    {
        test::Window window;
        openSheet(window, [](QDialog& dialog, QListWidget& list) {
            QTest::keyClick(&list, Qt::Key_Space);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        const std::vector<Task>& tasks = window.workspace.document.project().tasks;
        QCOMPARE(tasks.size(), 2U);
        QCOMPARE(tasks[0].problem.title, "Task 2");
        QCOMPARE(tasks[1].problem.game(), gameOf("9 1 / 0 6"));
    }

    void aCellIsCorrectedAndABlockThatWasPassedOverIsTaken()
    {
        test::Window window;
        const QByteArray page =
            "<html><p>The game</p><table><tr><td>1<td>2<tr><td>4<td>3</table>"
            "<p>Another</p><table><tr><td>5<td>O<td>1<tr><td>7<td>8<td>2<tr><td>1<td>1<td>9</table></html>";
        QList<bool> couldOpen;
        openSheet(
            window,
            [&](QDialog& dialog, QListWidget& list) {
                QAbstractItemModel& cells = *dialog.findChild<QTableView*>("candidateCells")->model();
                const QPushButton& open = *dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open);
                cells.setData(cells.index(0, 0), "-1/2");
                cells.setData(cells.index(0, 1), "many");
                list.setCurrentRow(1);
                list.item(1)->setCheckState(Qt::Checked);
                couldOpen << open.isEnabled();
                cells.setData(cells.index(0, 1), "0");
                couldOpen << open.isEnabled();
                dialog.accept();
            },
            page);
        QCOMPARE(couldOpen, (QList<bool>{false, true}));
        const std::vector<Task>& tasks = window.workspace.document.project().tasks;
        QCOMPARE(tasks.size(), 2U);
        QCOMPARE(tasks[0].problem.game(), gameOf("-1/2 2 / 4 3"));
        QCOMPARE(tasks[1].problem.game(), gameOf("5 0 1 / 7 8 2 / 1 1 9"));
    }

    void aFileGoesToTheCheckTabWhileThatIsInFront()
    {
        test::Window window;
        window.workspace.document.look([](Project& project) { project.position.tab = "check"; });
        window.settle();
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(test::writeFile(window.scratch, "work.txt", "1 2\n3 4\nv = 3\n"))});
        window.main->files().openData(dropped);
        window.settle();
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
        QVERIFY(window.workspace.document.task().checkedTable.contains("v = 3"));
    }

    void noChoiceLeavesTheProject()
    {
        test::Window window;
        bool couldOpen = true;
        openSheet(window, [&](QDialog& dialog, QListWidget& list) {
            for (int row = 0; row < list.count(); ++row)
                list.item(row)->setCheckState(Qt::Unchecked);
            couldOpen = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->isEnabled();
            dialog.reject();
        });
        QVERIFY(!couldOpen);
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }
};

MAXIMIN_TEST(GamesDialogTest)
#include "GamesDialogTest.moc"
