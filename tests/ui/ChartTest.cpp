#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "ui/tabs/iterations/ChartPanel.h"
#include "ui/tabs/iterations/StepChart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTemporaryDir>
#include <QToolButton>

using namespace maximin;

namespace {

/// Edward and Fiona in a chart of its own.
struct ChartBench {
    QTemporaryDir folder;
    Workspace workspace{folder.path()};
    ChartPanel panel{workspace};
    StepChart& chart = *panel.findChild<StepChart*>();

    ChartBench()
    {
        workspace.preferences.setLanguage(Language::English);
        workspace.document.load(Project(Task{Problem(edwardAndFiona())}));
        panel.resize(730, 230);
        panel.show();
    }

    [[nodiscard]] bool showsSteps(double first, double last)
    {
        return QTest::qWaitFor(
            [&] { return panel.figure() && chart.figure().x.from == first && chart.figure().x.to == last; });
    }

    [[nodiscard]] bool playTo(StepCount steps)
    {
        workspace.iterations.playTo(steps);
        return showsSteps(1, static_cast<double>(steps));
    }

    [[nodiscard]] QPoint placeOf(double step) const
    {
        return QPointF(chart.mapping().toDevice({step, 0}).x(), chart.mapping().plot.center().y()).toPoint();
    }
};

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private slots:
    void showsAHintUntilTheFirstStep()
    {
        ChartBench bench;
        QVERIFY(!bench.panel.figure() && !bench.chart.isVisible());
        QVERIFY(bench.playTo(10));
        QVERIFY(bench.chart.isVisible());
        bench.workspace.iterations.playTo(0);
        QTRY_VERIFY(!bench.panel.figure());
    }

    void readsAndSelectsTheStepUnderThePointer()
    {
        ChartBench bench;
        QVERIFY(bench.playTo(10));
        QTest::mouseClick(bench.chart.viewport(), Qt::LeftButton, {}, bench.placeOf(3));
        QTRY_COMPARE(bench.workspace.iterations.currentStep(), 3);
        QTRY_VERIFY(Text::joined(bench.chart.readOut()).plain().contains("V = −0.5"));
        QCOMPARE(bench.workspace.iterations.run().length(), 10);
    }

    void zoomsFollowsTheTableAndComesBack()
    {
        ChartBench bench;
        QVERIFY(bench.playTo(100));
        QTest::mousePress(bench.chart.viewport(), Qt::LeftButton, {}, bench.placeOf(19.5));
        QTest::mouseRelease(bench.chart.viewport(), Qt::LeftButton, {}, bench.placeOf(40.5));
        QVERIFY(bench.showsSteps(20, 40));
        QTest::keyClick(&bench.chart, Qt::Key_Right);
        QVERIFY(bench.showsSteps(25, 45));
        bench.workspace.iterations.show(70);
        QVERIFY(bench.showsSteps(50, 70));
        QTest::mouseClick(bench.panel.findChild<QToolButton*>("zoom-wholeButton"), Qt::LeftButton);
        QVERIFY(bench.showsSteps(1, 100));
    }

    void keysZoomALongRunDownToSingleSteps()
    {
        ChartBench bench;
        QVERIFY(bench.playTo(1'000'000));

        for (int press = 0; press < 50; ++press)
            QTest::keyClick(&bench.chart, Qt::Key_Plus);
        QVERIFY(bench.showsSteps(999'996, 1'000'000));
        QVERIFY(bench.chart.figure().x.logarithmic);
        for (int press = 0; press < 50; ++press)
            QTest::keyClick(&bench.chart, Qt::Key_Minus);
        QVERIFY(bench.showsSteps(1, 1'000'000));
    }

    void hidingTheAnswerTakesItsLinesAway()
    {
        ChartBench bench;
        QVERIFY(bench.playTo(10));
        bench.panel.findChild<QComboBox*>()->setCurrentIndex(2);
        QTRY_COMPARE(bench.chart.figure().curves.back().legend.plain(), "optimal q");
        bench.workspace.setAnswerShown(false);
        QTRY_COMPARE(bench.chart.figure().curves.size(), 2U);
    }
};

MAXIMIN_TEST(ChartTest)
#include "ChartTest.moc"
