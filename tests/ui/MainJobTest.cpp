#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/tabs/geometry/GeometryTab.h"
#include "ui/widgets/TableView.h"

#include <QAbstractItemModelTester>
#include <QChartView>
#include <QClipboard>
#include <QComboBox>
#include <QGraphicsLineItem>
#include <QMimeData>
#include <QScrollBar>
#include <QTabBar>

using namespace maximin;

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void studentStepsThroughTable10()
    {
        test::Window window;
        const QAbstractItemModelTester gridTester(window.find<QTableView>("grid").model());
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.type("2\t-3\n-3\t4\n");
        QCOMPARE(window.row("grid", 0), "A1 2 −3 −3");
        QCOMPARE(window.row("grid", 2), "max 2 4");
        QCOMPARE(window.text("verdict"), "α = −3 < β = 2: no saddle point");
        QCOMPARE(window.text("value"), "v = −1/12 ≈ −0.083");

        const QStringList table10{"1 1 2 −3 2 −3 4 0.500",  "2 2 −1 1 1 −1 1 0.000",  "3 2 −4 5 1 1 −2 −0.500",
                                  "4 1 −2 2 1 3 −5 0.125",  "5 1 0 −1 2 0 −1 −0.100", "6 1 2 −4 2 −3 3 −0.083",
                                  "7 2 −1 0 1 −1 0 −0.071", "8 2 −4 4 1 1 −3 −0.188", "9 1 −2 1 1 3 −6 0.056",
                                  "10 1 0 −2 2 0 −2 −0.100"};
        for (int row = 0; row < 10; ++row) {
            row % 2 ? window.click("stepButton") : window.press(Qt::Key_PageDown);
            QCOMPARE(window.row("iterationTable", row), table10[row]);
        }
        window.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->text().contains("8\t2\t-4\t4\t1\t1\t-3\t-0.1875"));
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("<table"));

        window.press(Qt::Key_G, Qt::ControlModifier);
        window.type("20,000\n");
        QCOMPARE(window.find("summary").findChild<QWidget*>("sharesA")->accessibleName(), "A1 0.583; A2 0.417");
        QVERIFY(window.text("estimates").contains("V ≈ −0.083"));

        window.press(Qt::Key_2, Qt::ControlModifier);
        QStringList labels;
        const Figure figure = window.main->findChild<GeometryTab*>()->figure().value();
        for (const Figure::Marker& marker : figure.markers)
            labels << marker.label.plain();
        QVERIFY(labels.contains("N\u2009(5/12, −1/12)") && labels.contains("frequency at step 20\u202f000"));

        window.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(window.text("verdict"), "α = −3 < β = 2: седловой точки нет");
        QCOMPARE(window.text("value"), "v = −1/12 ≈ −0,083");
        QCOMPARE(window.main->findChild<QTabBar*>()->tabText(0), "Браун — Робинсон");
    }

    void earlierRowIsShownEverywhere()
    {
        test::Window window;
        auto& view = window.find<TableView>("iterationTable");
        const QAbstractItemModelTester tester(view.model());
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(2, 1)).center());
        window.settle();
        QVERIFY(window.text("strip").startsWith("Step 3."));
        QVERIFY(window.text("estimates").contains("V = −0.5"));
        QCOMPARE(window.find<QTableView>("grid").model()->index(1, 0).data(ShadeRole),
                 Shade::RowOfA | Shade::ColumnOfB);

        window.press(Qt::Key_PageUp);
        QCOMPARE(view.model()->rowCount(), 10);
        window.press(Qt::Key_End);
        window.press(Qt::Key_PageUp);
        QCOMPARE(view.model()->rowCount(), 9);
        window.press(Qt::Key_PageDown, Qt::ShiftModifier);
        QCOMPARE(view.model()->rowCount(), 19);
        window.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(view.model()->rowCount(), 0);
    }

    void chartAxesFollowAResize()
    {
        test::Window window;
        window.main->resize(1500, 800);
        window.settle();
        const QChartView& view = *window.main->findChild<QChartView*>();
        double right = 0;
        for (const QGraphicsItem* item : view.items()) {
            if (const auto* line = qgraphicsitem_cast<const QGraphicsLineItem*>(item))
                right = std::max(right, line->line().x2());
        }
        QCOMPARE(qRound(right), qRound(view.chart()->plotArea().right()));
    }

    void scrollsAMillionRows()
    {
        test::Window window;
        auto& view = window.find<TableView>("iterationTable");
        window.press(Qt::Key_G, Qt::ControlModifier);
        window.type("1e6\n");
        const auto stepAtTop = [&] { return view.model()->headerData(view.rowAt(0), Qt::Vertical).toString(); };
        QVERIFY(stepAtTop().startsWith("999\u202f9"));
        view.rowScrollBar()->setValue(500'000);
        QCOMPARE(stepAtTop(), "500\u202f001");
        view.rowScrollBar()->setValue(0);
        QCOMPARE(stepAtTop(), "1");
    }

    void runsUntilAnError()
    {
        test::Window window;
        window.press(Qt::Key_E, Qt::ControlModifier);
        window.type("0,15\n");
        QCOMPARE(window.workspace.iterations.run().length(), 7);
        window.type("x\n");
        QVERIFY(window.find<QLabel>("noticeText").text().contains("“x”"));
    }

    void playsByItselfUntilPaused()
    {
        test::Window window;
        window.press(Qt::Key_Space, Qt::ControlModifier);
        QTRY_VERIFY(window.workspace.iterations.currentStep() > 10);
        window.click("autoButton");
        QVERIFY(!window.find<QAbstractButton>("autoButton").isChecked());
    }

    void tieIsChosenByHandAndUndone()
    {
        test::Window window;
        window.load(gameOf("1 1 / 0 2"));
        window.press(Qt::Key_PageDown);
        window.find("strip").setFocus();
        window.type("\t\n");
        QCOMPARE(window.row("iterationTable", 0), "1 1 1 1 2 1 2 1.500");
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.row("iterationTable", 0), "1 1 1 1 1 1 0 1.000");
    }

    void tieOfAStepThatHasGoneIsNotChosen()
    {
        test::Window window;
        Workspace& workspace = window.workspace;
        const auto clickTie = [&] { emit window.find<QLabel>("strip").linkActivated("B1"); };
        const auto clicksAfter = [&](const std::function<void()>& change) {
            window.load(gameOf("1 1 / 0 2"));
            window.press(Qt::Key_PageDown);
            const auto connection = connect(&workspace.iterations, &IterationController::currentChanged, clickTie);
            change();
            window.settle();
            disconnect(connection);
            return workspace.document.task().iterations.ownMoves.size();
        };
        QCOMPARE(clicksAfter([&] { workspace.iterations.playTo(0); }), 0);
        QCOMPARE(clicksAfter([&] { workspace.iterations.playTo(2); }), 0);
        QCOMPARE(clicksAfter([&] {
                     workspace.document.edit({}, [&](Task& task) { task.problem = Problem(edwardAndFiona()); });
                     clickTie();
                 }),
                 0);
        QCOMPARE(clicksAfter(clickTie), 1);
    }

    void keyForAStepLeadsToTheIterationsFromOtherTabs()
    {
        for (const Qt::Key tab : {Qt::Key_2, Qt::Key_3, Qt::Key_5, Qt::Key_6, Qt::Key_7}) {
            const test::Window window;
            window.press(tab, Qt::ControlModifier);
            window.press(Qt::Key_G, Qt::ControlModifier);
            window.type("25\n");
            QCOMPARE(window.workspace.iterations.currentStep(), 25);
            QVERIFY(!window.workspace.document.isModified());
        }
    }

    void enterLeadsFromTheSizeToThePayoffs()
    {
        const test::Window window;
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.find("rows").setFocus(Qt::ShortcutFocusReason);
        window.type("2\n3\n4\t5\t6\n");
        QVERIFY(window.workspace.document.game() == gameOf("4 5 6 / 0 0 0"));
    }

    void settingsApplyAtOnce()
    {
        test::Window window;
        window.click("settingsButton");
        QTest::keyClick(&window.find<QComboBox>("scheme"), Qt::Key_Down);
        window.settle();
        QCOMPARE(window.row("iterationTable", 0), "1 1 2 −3 1 2 −3 −0.500");
        QTest::keyClicks(&window.find("firstMoves"), "2:2");
        QTest::keyClick(&window.find("firstMoves"), Qt::Key_Return);
        window.settle();
        QCOMPARE(window.row("iterationTable", 0), "1 2 −3 4 2 −3 4 0.500");
    }

    void longRunCanBeCancelled()
    {
        test::Window window;
        window.workspace.document.edit({}, [](Task& task) { task.iterations.ties = TieRule::Random; });
        window.workspace.document.edit({}, [&](Task& task) { task.problem = Problem(gameOf("0 0 / 0 0")); });
        window.settle();
        window.workspace.iterations.playTo(1'000'000'000'000);
        QTRY_VERIFY(window.find("activity").isVisible());
        window.click("cancelButton");
        QCOMPARE(window.workspace.iterations.run().length(), 10);
        QVERIFY(!window.find("activity").isVisible());
    }
};

MAXIMIN_TEST(MainJobTest)
#include "MainJobTest.moc"
