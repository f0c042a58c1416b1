#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>

using namespace maximin;

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void typingPastTheLastCellSparesTheFirst()
    {
        test::Window window;
        window.load(edwardAndFiona());
        window.type("1\t2\t3\t4\t5\t");
        QCOMPARE(window.workspace.document.game(), gameOf("1 2 / 3 5"));
    }

    void keepsNumbersAsTyped()
    {
        test::Window window;
        window.type("2,1\t1/2\n");
        QCOMPARE(window.row("grid", 0).left(10), "A1 2.1 1/2");
    }

    void copiedFractionsSuitExcelAndComeBackExactly()
    {
        for (const char* matrix :
             {"1/2 -7/12 / 1/3 123456789012345/987654321098767", "1/3 2 -5/7", "2 / 1/3", "2 2 / 1/3 4 / 5 6"}) {
            test::Window window;
            const Game game = gameOf(matrix);
            window.load(game);
            window.press(Qt::Key_A, Qt::ControlModifier);
            window.press(Qt::Key_C, Qt::ControlModifier);
            QVERIFY(QApplication::clipboard()->mimeData()->html().contains("mso-number-format:'?\\/?'\">1/3<"));
            QVERIFY(QApplication::clipboard()->text().contains("1/3"));
            window.press(Qt::Key_Delete);
            QVERIFY(window.workspace.document.game() != game);
            window.press(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(window.workspace.document.game(), game);
        }
    }

    void sizeTypedQuicklyIsKept()
    {
        test::Window window;
        window.press(Qt::Key_S, Qt::AltModifier);
        QTest::keyClicks(QApplication::focusWidget(), "4\t");
        window.type("6\t");
        QCOMPARE(window.workspace.document.game().rows(), 4);
        QCOMPARE(window.workspace.document.game().columns(), 6);
    }

    void badEntryStaysWithItsReason()
    {
        test::Window window;
        window.type("1/0\n");
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "1/0");
        QVERIFY(window.find<QLabel>("complaint").text().contains("zero"));
        window.type("\t");
        window.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "1/0");
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
        window.press(Qt::Key_Backspace);
        window.type("4\n");
        QCOMPARE(window.workspace.document.game(), gameOf("1/4 -3 / -3 4"));
        QVERIFY(!window.main->findChild<QLabel*>("complaint"));
    }

    void everyChangeIsUndoneAndRedone()
    {
        test::Window window;
        const Document& document = window.workspace.document;
        std::vector<Game> history{document.game()};
        const auto expect = [&](const char* matrix) { return history.emplace_back(document.game()) == gameOf(matrix); };
        window.click("addColumnButton");
        QVERIFY(expect("2 0 -3 / -3 0 4"));
        QApplication::clipboard()->setText("1\t2\t3\r\n4\t5\t6\r\n");
        window.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(expect("2 1 2 3 / -3 4 5 6"));
        window.press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(expect("2 -3 / 1 4 / 2 5 / 3 6"));
        window.click("removeRowButton");
        QVERIFY(expect("1 4 / 2 5 / 3 6"));
        window.press(Qt::Key_Delete);
        QVERIFY(expect("1 0 / 2 5 / 3 6"));
        QTest::keyClick(&window.find("rows"), Qt::Key_Down);
        QVERIFY(expect("1 0 / 2 5"));

        for (auto earlier = history.rbegin() + 1; earlier != history.rend(); ++earlier) {
            window.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(document.game(), *earlier);
        }
        QVERIFY(!document.isModified());
        window.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(document.game(), history[1]);
    }

    void copiesTheSelection()
    {
        test::Window window;
        window.press(Qt::Key_Right, Qt::ShiftModifier);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "2\t-3\n");
    }

    void pastedRowIsNoSizeLine()
    {
        test::Window window;
        QApplication::clipboard()->setText("1 2\n3 4\n");
        window.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(window.workspace.document.game(), gameOf("1 2 / 3 4"));
    }

    void badPasteChangesNothing()
    {
        test::Window window;
        QApplication::clipboard()->setText("1\t2\t3\n4\tx\t6\n7\t8\t9\n");
        window.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(window.find<QLabel>("noticeText").text().contains("Line 2"));
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }

    void hiddenAnswerIsNotGivenAway()
    {
        test::Window window;
        window.load(gameOf("1 2 / 0 3"));
        QCOMPARE(window.text("verdict"), "α = β = 1: saddle point (A1, B1)");
        window.click("toggleAnswerButton");
        QVERIFY(!window.find("value").isVisible());
        QVERIFY(!window.find("verdict").isVisible());
        QVERIFY(!window.workspace.visibleSolution());
    }

    void letterKeysWorkUnderARussianLayout()
    {
        test::Window window;
        window.type("7\n");
        QTest::sendKeyEvent(QTest::Click, window.main.get(), Qt::Key(u'Я'), QString(), Qt::ControlModifier);
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }
};

MAXIMIN_TEST(GridTest)
#include "GridTest.moc"
