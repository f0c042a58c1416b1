#include "core/games/read/GameReader.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/widgets/TableView.h"

#include <QSpinBox>

using namespace maximin;

namespace {

/// A's optimal strategies run from (1/2, 0, 1/2), where the shortest way ends, to (1/4, 1/8, 5/8).
struct TwoSolutions : test::Window {
    TwoSolutions() { load(gameOf("2 1 3 / 3 0 1 / 1 2 1")); }

    [[nodiscard]] QString sides() const { return find<TableView>("roundsTable").tableModel().table().note.plain(); }
};

} // namespace

class OneAnswerTest : public QObject {
    Q_OBJECT

private slots:
    void cardAndExperimentStateTheWorkingsPair()
    {
        const TwoSolutions window;
        QCOMPARE(spelled(window.workspace.visibleSolution()->strategy.a), "1/2 0 1/2");
        window.press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY2(window.sides().contains("p = (0.5, 0, 0.5)"), qPrintable(window.sides()));
        QVERIFY(!window.text("strip").contains("saved with"));
    }

    void savedExperimentKeepsItsDrawsUntilTheSeedChanges()
    {
        TwoSolutions window;
        Document& document = window.workspace.document;
        const Project old = readGameFile(MAXIMIN_SOURCE_DIR "/tests/fixtures/two-solutions.maximin")->project;
        document.load(*readProject(writeProject(old)));
        window.press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(window.row("roundsTable", 0), "1 0.296131 A2 0.308427 B1 3 3 3.000");
        QVERIFY(window.text("strip").contains("m = 1.56"));
        QVERIFY(window.text("strip").contains("saved with"));
        window.find<QSpinBox>("experimentSeed").setValue(2);
        window.settle();
        QVERIFY(window.sides().contains("p = (0.5, 0, 0.5)"));
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document.task().experiment() == old.task().experiment());
    }

    void ticksFollowTheFrequencies()
    {
        TwoSolutions window;
        const auto ticksAfter = [&](int firstRow) {
            Task task{window.workspace.document.problem()};
            task.iterations.first.a = firstRow;
            task.position.steps = task.position.currentStep = 1;
            window.workspace.document.load(Project(task));
            window.settle();
            return window.find("summary").findChild<QWidget*>("sharesA")->toolTip();
        };
        QCOMPARE(ticksAfter(0), "p = (0.5, 0, 0.5)");
        QCOMPARE(ticksAfter(2), "p = (0.25, 0.125, 0.625)");
    }

    void pictureSaysThatItsPairIsOptimalToo()
    {
        test::Window window;
        window.load(gameOf("1 0 3 / 1 2 1"));
        window.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(window.text("struck"),
                 "The game has another solution as well: p = (0, 1) and q = (1, 0, 0). Both are optimal.");
    }
};

MAXIMIN_TEST(OneAnswerTest)
#include "OneAnswerTest.moc"
