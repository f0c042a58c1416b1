#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/widgets/ReportView.h"
#include "ui/widgets/TableView.h"

#include <QComboBox>
#include <QHeaderView>

using namespace maximin;

namespace {

struct ExperimentTab : test::Window {
    ExperimentTab() { press(Qt::Key_4, Qt::ControlModifier); }

    void choose(const QString& box, MoveSource sources) const
    {
        find(box).setFocus();
        for (int k = 0; k < static_cast<int>(sources); ++k)
            press(Qt::Key_Down);
    }

    [[nodiscard]] const Table& log() const { return find<TableView>("roundsTable").tableModel().table(); }
};

} // namespace

class ExperimentTabTest : public QObject {
    Q_OBJECT

private slots:
    void roundedMixtureIsTakenWithANotice()
    {
        const ExperimentTab tab;
        tab.choose("conductA", MoveSource::Given);
        tab.find("mixtureA").setFocus();
        tab.press(Qt::Key_A, Qt::ControlModifier);
        tab.type("0.13 0.88");
        QCOMPARE(spelled(tab.workspace.document.task().experiment().mixture.a), "13/101 88/101");
        QVERIFY(std::ranges::any_of(tab.main->findChildren<TextLabel*>(), [](const TextLabel* label) {
            return label->isVisible() && label->shown().plain().contains("divided by their sum, 1.01");
        }));
    }

    void logAddsUpFromAnyRow()
    {
        const ExperimentTab tab;
        tab.find("rounds").setFocus();
        tab.press(Qt::Key_A, Qt::ControlModifier);
        tab.type("5000\n");
        QVERIFY(tab.text("strip").startsWith("Round 5000."));
        Rational total;
        tab.log().slice(0, 4321).forEachRow([&](const TableRow& row) { total += *row[5].number; });
        QCOMPARE(*tab.log().open()(4320, {})[6].number, total);
    }

    void personPlaysALearnerAndIsSaved()
    {
        const ExperimentTab tab;
        tab.choose("conductB", MoveSource::Learner);
        tab.click("playA1");
        QHeaderView& rows = *tab.find<QTableView>("grid").verticalHeader();
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, {5, rows.sectionViewportPosition(1) + 5});
        tab.settle();
        QCOMPARE(tab.row("roundsTable", 1), "2 A2 B2 4 6 3.000");
        const Task& task = tab.workspace.document.task();
        QVERIFY(readProject(writeProject(Project(task)))->task().experiment() == task.experiment());
    }

    void halfARoundIsForgottenWithItsGame()
    {
        ExperimentTab tab;
        tab.choose("conductA", MoveSource::Person);
        tab.choose("conductB", MoveSource::Person);
        tab.click("playA1");
        Document& document = tab.workspace.document;
        document.edit({}, [&](Task& task) { task.problem = document.problem().resized(3, 3); });
        tab.settle();
        tab.click("playB2");
        QVERIFY(document.task().experiment().recorded.empty());
        tab.click("playA3");
        QVERIFY(document.task().experiment().recorded == std::vector<Cell>({{2, 1}}));
    }

    void keyForAStepSetsTheRounds()
    {
        const ExperimentTab tab;
        tab.press(Qt::Key_G, Qt::ControlModifier);
        tab.type("250\n");
        QCOMPARE(tab.log().rowCount, 250);
        QVERIFY(!tab.workspace.document.isModified());
    }

    void roundsFromPaperAreTypedIn()
    {
        const ExperimentTab tab;
        tab.choose("conductA", MoveSource::Person);
        tab.choose("conductB", MoveSource::Person);
        tab.find("typedRounds").setFocus();
        tab.type("1:1, 1:2 3:2\n");
        QVERIFY(tab.find<QLabel>("noticeText").text().contains("“3:2”"));
        tab.type("\b\b\b2:2\n");
        QVERIFY2(tab.text("strip").contains("m = 1, and theory expects H ≈ −0.083"), qPrintable(tab.text("strip")));
        tab.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!tab.text("strip").contains("theory"));
    }
};

MAXIMIN_TEST(ExperimentTabTest)
#include "ExperimentTabTest.moc"
