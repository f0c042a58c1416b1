#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/models/Roles.h"

#include <QMenuBar>

using namespace maximin;

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void clickerGivesTheWholeLecture()
    {
        test::Window window;
        const int usualType = window.find("grid").font().pixelSize();
        window.press(Qt::Key_F5);
        QVERIFY(window.main->isFullScreen() && !window.main->menuBar()->isVisible());
        QVERIFY(window.find("grid").font().pixelSize() > usualType * 5 / 4);
        window.type("b.");
        QVERIFY(!window.find("grid").isAncestorOf(QApplication::focusWidget()));
        for (int step = 1; step <= 10; ++step) {
            window.press(Qt::Key_PageDown);
            QCOMPARE(window.workspace.play.run().length(), step);
        }
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.workspace.play.run().length(), 20'000);
        window.press(Qt::Key_PageUp);
        QCOMPARE(window.workspace.play.run().length(), 10);

        QStringList views;
        for (int presses = 0; presses < 40 && !window.workspace.visibleSolution(); ++presses) {
            window.press(Qt::Key_PageDown);
            views << window.find<QLabel>("viewTitle").text();
        }
        views.removeDuplicates();
        QCOMPARE(views.join(' '), "<b>Iterations</b> <b>Geometry</b> <b>Solution</b>");
        QCOMPARE(window.text("value"), "v = −1/12 ≈ −0.083");
        window.press(Qt::Key_PageUp);
        QVERIFY(!window.workspace.visibleSolution());

        window.press(Qt::Key_Escape);
        QVERIFY(!window.main->isFullScreen() && window.find("stepButton").isVisible());
        QCOMPARE(window.workspace.play.run().length(), 10);
        QCOMPARE(window.find("grid").font().pixelSize(), usualType);
    }

    void askingTheClassHoldsBackTheChoice()
    {
        test::Window window;
        window.press(Qt::Key_F5);
        window.press(Qt::Key_U, Qt::ControlModifier);
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_PageDown);
        QVERIFY(window.text("strip").contains("Which row"));
        QCOMPARE(window.workspace.play.run().length(), 1);
        const auto marks = [&] {
            return window.find<QTableView>("iterationTable")
                .model()
                ->index(0, 5)
                .data(CellRole)
                .value<TableCell>()
                .marks;
        };
        QVERIFY(!marks());
        window.press(Qt::Key_PageDown);
        QVERIFY(window.text("strip").startsWith("Step 2."));
        QVERIFY(marks() & Mark::Maximum);
        window.press(Qt::Key_F5);
    }

    void zoomsOutsideAPresentationToo()
    {
        test::Window window;
        const int usual = window.find("strip").fontMetrics().height();
        window.press(Qt::Key_Plus, Qt::ControlModifier);
        window.press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(window.find("strip").fontMetrics().height() > usual);
        window.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(window.find("strip").fontMetrics().height(), usual);
    }
};

MAXIMIN_TEST(PresentationTest)
#include "PresentationTest.moc"
