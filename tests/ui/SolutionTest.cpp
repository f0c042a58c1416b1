#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/widgets/ReportView.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>

using namespace maximin;

namespace {

struct SolutionWindow : test::Window {
    SolutionWindow() { press(Qt::Key_3, Qt::ControlModifier); }

    [[nodiscard]] QString working() const { return find<ReportView>("report").toPlainText(); }

    void choose(const QString& method) const
    {
        find<QComboBox>("method").setCurrentText(method);
        settle();
    }
};

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT

private slots:
    void stepsWithTheSameKeys()
    {
        const SolutionWindow tab;
        QVERIFY(tab.working().contains("The exact and the approximate solution"));
        tab.press(Qt::Key_R, Qt::ControlModifier);
        tab.press(Qt::Key_PageDown);
        tab.press(Qt::Key_PageDown);
        QVERIFY(tab.text("strip").startsWith("Step 2 of"));
        QVERIFY(tab.working().contains("maximin") && !tab.working().contains("minimax"));
        tab.press(Qt::Key_PageDown, Qt::ShiftModifier);
        QVERIFY(tab.working().contains("Answer"));
    }

    void hiddenAnswerWaitsForSteps()
    {
        const SolutionWindow tab;
        tab.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!tab.working().contains("Answer"));
    }

    void methodThatDoesNotApplySaysWhy()
    {
        SolutionWindow tab;
        tab.load(gameOf("0 1 -1 / -1 0 1 / 1 -1 0"));
        tab.choose("2×2 formulas");
        QVERIFY(tab.text("strip").contains("this one is 3×3"));
        tab.click("offer");
        QVERIFY(tab.working().contains("Answer"));
    }

    void largeGameIsWorkedOnRequest()
    {
        SolutionWindow tab;
        Dice dice(1);
        tab.load(randomGame(dice, 11, 11, 9));
        QVERIFY(tab.working().contains("Answer") && !tab.working().contains("Check"));
        tab.click("offer");
        QVERIFY(tab.working().contains("Check"));
    }

    void badStrategyIsNormalised()
    {
        const SolutionWindow tab;
        tab.choose("Expected payoff of given mixtures");
        for (const char* name : {"p", "q"}) {
            tab.find(name).setFocus();
            tab.press(Qt::Key_A, Qt::ControlModifier);
            tab.type("7 5");
            QVERIFY(tab.text("strip").contains("add up to 12"));
            tab.click(name + QString("Normalize"));
            QCOMPARE(tab.find<QLineEdit>(name).text(), "7/12; 5/12");
        }
        QVERIFY(tab.working().contains("both strategies are optimal"));
    }

    void roundedStrategyIsTakenWithANotice()
    {
        SolutionWindow tab;
        tab.load(gameOf("0 1 -1 / -1 0 1 / 1 -1 0"));
        tab.choose("Expected payoff of given mixtures");
        tab.find("p").setFocus();
        tab.press(Qt::Key_A, Qt::ControlModifier);
        tab.type("0.333 0.333 0.333");
        QVERIFY(tab.working().contains("divided by their sum, 0.999"));
        QVERIFY(tab.working().contains("both strategies are optimal"));
    }

    void typedStrategiesAreSavedAndUndone()
    {
        SolutionWindow tab;
        tab.choose("Expected payoff of given mixtures");
        tab.find("p").setFocus();
        tab.press(Qt::Key_A, Qt::ControlModifier);
        tab.type("1/3 2/3");
        const Project saved = *readProject(writeProject(tab.workspace.document.project()));
        QCOMPARE(tab.find<QLineEdit>("p").text(), "1/3 2/3");
        tab.workspace.document.undo();
        QCOMPARE(tab.find<QLineEdit>("p").text(), "1/2; 1/2");
        tab.workspace.document.load(saved);
        QCOMPARE(tab.find<QLineEdit>("p").text(), "1/3; 2/3");
    }

    void oldWorkingIsNotComparedWithNewPlay()
    {
        SolutionWindow tab;
        Workspace& workspace = tab.workspace;
        workspace.iterations.playTo(5);
        tab.settle();
        connect(&workspace.iterations, &IterationController::currentChanged,
                tab.find("solution").findChild<QAction*>("back"), &QAction::trigger);
        workspace.document.edit({}, [&](Task& task) { task.problem = workspace.document.problem().resized(40, 40); });
        tab.settle();
        QVERIFY(tab.find("offer").isVisible());
    }

    void newGameIsSolvedAndNotChecked()
    {
        SolutionWindow tab;
        tab.choose("Expected payoff of given mixtures");
        tab.load(gameOf("1 2 / 3 4"));
        QCOMPARE(tab.find<QComboBox>("method").currentIndex(), 0);
    }

    void selectionIsCopiedWithItsFormulas()
    {
        const SolutionWindow tab;
        tab.find("report").setFocus();
        tab.press(Qt::Key_A, Qt::ControlModifier);
        tab.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains("(4 − (−3))/12"));
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("<table"));
    }
};

MAXIMIN_TEST(SolutionTest)
#include "SolutionTest.moc"
