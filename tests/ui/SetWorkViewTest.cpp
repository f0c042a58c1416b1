#include "core/explain/document/FullReport.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/explain/worksheets/Worksheets.h"
#include "core/project/SetWork.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/dialogs/variants/VariantsDialog.h"
#include "ui/shell/Tabs.h"
#include "ui/widgets/ReportView.h"

#include <QAction>
#include <QComboBox>
#include <QSpinBox>

using namespace maximin;

class SetWorkViewTest : public QObject {
    Q_OBJECT

    /// The first task is by hand, and the second only in a test.
    static Project handedOut(int minutes, const QStringList& students = {"Lee Ann"})
    {
        const AssignedTask free{.ownGames = {Problem(gameOf("1 2 / 3 4"))}, .asked = {"bounds"}};
        AssignedTask byHand = free;
        byHand.byHand = ByHand::WithFeedback;
        return studentProject(
            Voice(), *deal({.students = students, .count = 1, .tasks = {byHand, free}, .minutes = minutes}, {}), 0);
    }

    static QString opened(test::Window& window, const QTemporaryDir& folder, const Project& project)
    {
        const QString path = test::writeFile(folder, "variant-01.maximin", writeProject(project));
        window.main->files().open(path);
        window.settle();
        return path;
    }

    static Project onDisk(const QString& path) { return readGameFile(path).value().project; }
    static std::size_t entryCount(const Project& project)
    {
        return project.task().handWork.entries.value("saddle").size();
    }

    static void makeEntry(test::Window& window)
    {
        window.workspace.document.edit({}, [](Task& task) {
            task.handWork.entries["saddle"].push_back({.typed = {"1", "3"}});
        });
    }

private slots:
    void closesTheSolverForThatTaskAlone()
    {
        test::Window window;
        Document& document = window.workspace.document;
        document.load(handedOut(0));
        window.settle();
        const Project given = document.project();
        const auto& tabs = window.find<Tabs>("tabs");
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_1, Qt::Key_3, Qt::Key_Tab, Qt::Key_T, Qt::Key_E, Qt::Key_J}) {
            window.press(key, Qt::ControlModifier);
            QCOMPARE(tabs.frontName(), "practice");
        }
        window.press(Qt::Key_F5);
        QVERIFY(!window.workspace.mode().presenting && !window.workspace.isAnswerShown());
        QVERIFY(!window.find("answer").isVisible() && !window.find("verdict").isVisible());
        QCOMPARE(window.row("grid", 1), "A2 3 4");
        document.edit({}, [](Task& task) { task.problem.setPayoffs({0, 0}, {{Payoff{9}}}); });
        QVERIFY(document.project().tasks[0].problem == given.tasks[0].problem && window.find("notice").isVisible());
        makeEntry(window);
        document.undo();
        QCOMPARE(entryCount(document.project()), 1);

        window.press(Qt::Key_PageDown, Qt::ControlModifier);
        window.press(Qt::Key_H, Qt::ControlModifier);
        window.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(window.workspace.visibleSolution() && tabs.frontName() == "solution");
        window.press(Qt::Key_PageUp, Qt::ControlModifier);
        QVERIFY(!window.workspace.visibleSolution() && tabs.frontName() == "practice");
    }

    void theReportSolvesNothingThatIsSetByHand()
    {
        QStringList anchors;
        for (const Block& block : composeReport(Voice(), handedOut(0)).blocks) {
            if (const auto* heading = std::get_if<Heading>(&block))
                anchors << heading->anchor;
        }
        QVERIFY(anchors.contains("0/statement") && anchors.contains("1/bounds") && anchors.contains("1/answer"));
        QVERIFY(!anchors.contains("0/bounds") && !anchors.contains("0/answer"));
    }

    void aTestBeginsWithANameAndSavesEachEntry()
    {
        test::Window window;
        const QTemporaryDir folder;
        const QString path = opened(window, folder, handedOut(45, {}));
        window.press(Qt::Key_Return);
        QVERIFY(!window.find("grid").isVisible() && !onDisk(path).sitting.began.isValid());
        window.type("Ray Bob\n");
        QVERIFY(window.find("grid").isVisible() && onDisk(path).sitting.began.isValid());
        QCOMPARE(window.text("testWords"), "Test. Ray Bob, variant 1");
        const auto& tabs = window.find<Tabs>("tabs");
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Worksheets");
        QVERIFY(!window.find("newButton").property("primary").toBool() && !window.find("rows").isVisible());
        makeEntry(window);
        QCOMPARE(entryCount(onDisk(path)), 1);
        window.workspace.document.undo();
        window.workspace.document.undo();
        QVERIFY(entryCount(onDisk(path)) == 0 && phaseOf(onDisk(path).sitting) == TestPhase::Running);
    }

    void theClockEndsATestAndReplacesNoFile()
    {
        test::Window window;
        const QTemporaryDir folder;
        Project late = handedOut(45);
        late.sitting.began = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() - 3600);
        test::writeFile(folder, "Lee Ann, variant 1.maximin", "An earlier test");
        const QString path = opened(window, folder, late);
        makeEntry(window);
        QTRY_VERIFY(window.text("testWords").contains("“Lee Ann, variant 1 (2).maximin”"));
        makeEntry(window);
        for (const QString& each : {path, folder.filePath("Lee Ann, variant 1 (2).maximin")})
            QVERIFY(entryCount(onDisk(each)) == 0 && onDisk(each).sitting.ended == deadlineOf(late.sitting));
    }

    void thePictureWaitsForDominance()
    {
        const AssignedTask both{.ownGames = {Problem(gameOf("1 4 5 / 3 2 4 / 0 1 2"))},
                                .asked = {"dominance", "graphical"},
                                .byHand = ByHand::WithFeedback};
        Project project = studentProject(Voice(), *deal({.count = 1, .tasks = {both}}, {}), 0);
        project.task().position.worksheet = "lines";
        test::Window window;
        window.workspace.document.load(project);
        window.settle();
        QVERIFY(window.text("practicePrompt").startsWith("Finish the worksheet on dominance first"));
        for (const WorksheetStep& step : workByHand(Voice(), project.task(), *worksheetNamed("dominance")).steps)
            project.task().handWork.entries["dominance"].push_back(step.key);
        window.workspace.document.load(project);
        window.settle();
        QVERIFY(window.text("practicePrompt").contains("Place the ends of line"));
    }

    void theDialogKeepsTheGamesAndNamesAMethodWithNoWorksheet()
    {
        test::Window window;
        Project project;
        project.assignment = {.count = 2, .tasks = {{.asked = {"bounds"}}, {.asked = {"bounds", "experiment"}}}};
        window.workspace.document.load(project);
        VariantsDialog dialog(window.workspace, window.main.get());
        dialog.show();
        window.settle();
        const QString sheet = window.find<ReportView>("variantsPreview").toPlainText();
        window.find<QComboBox>("variantByHand").setCurrentIndex(1);
        window.settle();
        QVERIFY(window.find("variantsSave").isEnabled());
        QCOMPARE(window.find<ReportView>("variantsPreview").toPlainText(), sheet);
        window.find<QSpinBox>("variantMinutes").setValue(45);
        QTRY_VERIFY(window.text("variantsMessage").startsWith("Task 2 cannot be worked by hand: “Experiments”"));
        QVERIFY(!window.find("variantsSave").isEnabled());
    }
};

MAXIMIN_TEST(SetWorkViewTest)
#include "SetWorkViewTest.moc"
