#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "ui/tabs/geometry/GeometryTab.h"
#include "ui/widgets/TextLabel.h"

#include <QComboBox>
#include <QTemporaryDir>

using namespace maximin;

namespace {

struct GeometryBench {
    QTemporaryDir folder;
    Workspace workspace{folder.path()};
    GeometryTab panel{workspace};
    PlotView* plot = panel.findChild<PlotView*>();

    explicit GeometryBench(const Game& game)
    {
        workspace.preferences.setLanguage(Language::English);
        workspace.document.load(Project(Task{Problem(game)}));
        panel.resize(660, 640);
        panel.show();
        panel.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { QTest::keyClick(plot, key, modifiers); }
    [[nodiscard]] QString strip() const { return panel.findChild<ExplanationStrip*>()->shown().plain(); }
    [[nodiscard]] QString reading() const { return panel.findChild<TextLabel*>("probeReading")->shown().plain(); }
    [[nodiscard]] QPoint at(double x) const { return plot->mapping().toDevice({x, 0}).toPoint(); }

    [[nodiscard]] QString optimum() const
    {
        const Figure figure = *panel.figure();
        return figure.markers.empty() ? QString() : figure.markers.front().label.plain();
    }
};

const QString edwardsOptimum = "N\u2009(5/12, −1/12)";

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void opensCompleteAndBuildsUpFromReset()
    {
        const GeometryBench tab(edwardAndFiona());
        QCOMPARE(tab.optimum(), edwardsOptimum);
        tab.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY(tab.strip().startsWith("Step 1 of 6."));
        for (const char* words : {"strategy B1", "strategy B2", "lower envelope", "p2 = 5/12", "q = (7/12, 5/12)"}) {
            tab.press(Qt::Key_PageDown);
            QTRY_VERIFY2(tab.strip().contains(words), words);
        }
        tab.press(Qt::Key_PageUp);
        QTRY_VERIFY(tab.strip().startsWith("Step 5 of 6."));
    }

    void aHiddenAnswerComesOnlyByStepping()
    {
        GeometryBench tab(edwardAndFiona());
        tab.workspace.setAnswerShown(false);
        QCOMPARE(tab.optimum(), QString());
        QTRY_VERIFY(tab.strip().startsWith("Step 1 of 6."));
        tab.press(Qt::Key_PageDown, Qt::ShiftModifier);
        QCOMPARE(tab.optimum(), edwardsOptimum);
        tab.workspace.document.edit("edit", [&](Task& task) { task.problem = Problem(gameOf("1 0 / 0 1")); });
        QCOMPARE(tab.optimum(), "N\u2009(1/2, 1/2)");
    }

    void aSquareGameOffersBothPictures()
    {
        const GeometryBench tab(gameOf("1 4 / 3 2"));
        QCOMPARE(tab.optimum(), "N\u2009(3/4, 5/2)");
        QTest::keyClick(tab.panel.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(tab.optimum(), "N\u2009(1/2, 5/2)");
    }

    void draggingAndArrowsShowTheGuarantee()
    {
        const GeometryBench tab(edwardAndFiona());
        QTRY_VERIFY(!tab.plot->mapping().plot.isEmpty());
        QTest::mousePress(tab.plot, Qt::LeftButton, {}, tab.at(0.25));
        QTRY_VERIFY(tab.reading().contains("at least H = −1.25"));
        QTest::mouseMove(tab.plot, tab.at(0.5));
        QTest::mouseRelease(tab.plot, Qt::LeftButton, {}, tab.at(0.5));
        QTRY_VERIFY(tab.reading().contains("at least H = −0.5"));
        tab.press(Qt::Key_Left);
        tab.press(Qt::Key_Left);
        QTRY_VERIFY(tab.reading().contains("The best replies are B1 and B2"));
        tab.press(Qt::Key_End);
        tab.press(Qt::Key_Right);
        QTRY_VERIFY(tab.reading().contains("p2 = 1,"));
        tab.press(Qt::Key_Escape);
        QTRY_VERIFY(tab.reading().startsWith("Drag"));
    }

    void everyGameHasAPicture()
    {
        QCOMPARE(GeometryBench(gameOf("0 1 -1 / -1 0 1 / 1 -1 0")).panel.figure()->areas.size(), 6);
        const GeometryBench tab(gameOf("1 0 0 0 / 0 1 0 0 / 0 0 1 0 / 0 0 0 1"));
        QTRY_VERIFY(tab.strip().contains("v = t/(3t + 1)"));
    }

    void drawsWhatDominanceLeaves()
    {
        GeometryBench tab(gameOf("0 -5 0 / 2 -3 9 / -3 4 9"));
        QCOMPARE(tab.optimum(), edwardsOptimum);
        QCOMPARE(tab.panel.findChild<TextLabel*>("struck")->shown().plain(),
                 "Dominated strategies are left out: A1 and B3.");
    }
};

MAXIMIN_TEST(GeometryTest)
#include "GeometryTest.moc"
