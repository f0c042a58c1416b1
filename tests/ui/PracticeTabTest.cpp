#include "core/explain/worksheets/Worksheets.h"
#include "core/math/methods/ShortestWay.h"
#include "core/project/ProjectEdits.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/tabs/practice/LinePicker.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>

using namespace maximin;

namespace {

class Student : public test::Window {
public:
    Student(const QString& worksheet, const QString& rows, ByHand setting = ByHand::No)
    {
        Project project(Task{Problem(gameOf(rows))});
        project.task().position.worksheet = worksheet;
        project.task().handWork.setting = setting;
        project.task().asked = QStringList{"bounds", "iterations"};
        project.task().stepsAsked = 2;
        project.position.tab = "practice";
        workspace.document.load(project);
        find("grid").setFocus();
        settle();
    }

    /// Columns count from the first after the rows' names.
    void pick(int row, int column) const
    {
        const auto& view = find<QTableView>("practiceTable1");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
        settle();
    }

    [[nodiscard]] const Task& task() const { return workspace.document.task(); }
    [[nodiscard]] Worksheet sheet() const
    {
        return workByHand(workspace.voice(), task(), *worksheetNamed(task().position.worksheet));
    }
    [[nodiscard]] QString typed(int field = 1) const
    {
        return find<QLineEdit>("practiceField" + QString::number(field)).text();
    }
    [[nodiscard]] bool isTold(const QString& words) const { return text("practiceFeedback").contains(words); }
    [[nodiscard]] bool isAsked(const QString& words) const { return text("practicePrompt").contains(words); }
};

} // namespace

class PracticeTabTest : public QObject {
    Q_OBJECT

private slots:
    void aSlipOverAShownAnswerStaysInView()
    {
        const Student student("saddle", "3 1 / 0 2");
        student.press(Qt::Key_F8);
        student.type("7\n");
        QCOMPARE(student.typed(1) + student.typed(2), "70");
    }

    void aHalfFilledStepIsKept()
    {
        for (const ByHand setting : {ByHand::No, ByHand::WithFeedback, ByHand::WithoutFeedback}) {
            Student student("saddle", "7 2 11 / 3 12 5 / 9 6 4", setting);
            Document& document = student.workspace.document;
            student.type("2\n3");
            QVERIFY(document.isModified() && !document.history().label(History::Direction::Undo));
            student.press(Qt::Key_F7);
            const Project saved = readProject(writeProject(document.project())).value();
            document.lookInTask([](TaskPosition& at) { at.worksheet = "iterations"; });
            student.settle();
            QCOMPARE(student.typed(), "");
            document.load(saved);
            student.settle();
            QCOMPARE(student.typed(1) + student.typed(2) + student.typed(3), "23");
            student.type("4\n");
            QCOMPARE(student.sheet().count(WorksheetStep::Status::Right), 1);
            QCOMPARE(student.typed(), "");
        }
    }

    void aChoiceIsTypedIntoItsCell()
    {
        const Student student("iterations", "7 2 11 / 3 12 5 / 9 6 4");
        student.type("7\n2\n11\n");
        const auto& view = student.find<QTableView>("practiceTable1");
        QVERIFY(view.visualRect(view.model()->index(0, 4)).contains(student.find("practiceField1").geometry()));
        student.type("2\n");
        QVERIFY(student.isTold("Right"));
        student.type("2\t12\t6\nA2\n7+3\n14\n16\n");
        QCOMPARE(student.row("practiceTable1", 1), "2 2 10 14 16 ?");
        student.pick(1, 1);
        student.type("9\n15\n15\n1/2\n0.5\n0\n1/2\n1/2\n0\n6.25\n");
        QVERIFY(student.isTold("done") && student.isTold("Mistakes: 0"));
        QVERIFY(student.workspace.isAnswerShown());
    }

    void whatIsNoNumberCostsNothing()
    {
        const Student student("iterations", "3 1 / 0 2");
        student.type("3\nx\n");
        QVERIFY(student.isTold("not a number") && withoutDraft(student.task().handWork.entries["iterations"]).empty());
        QCOMPARE(student.typed(1) + student.typed(2), "3x");
    }

    void aWrongSumIsReadyToBeTypedOver()
    {
        const Student student("iterations", "3 1 / 0 2");
        student.type("3\n7\n\n");
        QVERIFY(student.isTold("Check the sum under B2"));
        student.type("1\n");
        student.press(Qt::Key_F7);
        QVERIFY(student.isTold("least total loss"));
        student.press(Qt::Key_F8);
        student.type("\n");
        QCOMPARE(student.text("practiceScore"), "Mistakes: 1. Hints: 1. Answers shown: 1.");
    }

    void entriesAreSavedUndoneAndTakenBack()
    {
        Student student("iterations", "3 1 / 0 2");
        student.type("3\n1\n2\n");
        student.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(student.sheet().done, 1U);
        student.press(Qt::Key_PageUp);
        QCOMPARE(student.typed(1) + student.typed(2), "31");
        student.type("\n1\n");
        const QByteArray file = writeProject(student.workspace.document.project());
        student.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(student.task().handWork.entries.isEmpty());
        student.workspace.document.load(*readProject(file));
        student.settle();
        QVERIFY(student.isTold("You took the greatest sum"));
    }

    void clicksToggleSeveralChoices()
    {
        const Student student("saddle", "1 1 / 0 -2");
        QCOMPARE(student.row("grid", 0), "A1 1 1 ?");
        student.type("1\n-2\n1\n1\n1\n1\n1\n");
        student.type("1 2\n");
        student.click("practiceRefuse");
        QVERIFY(student.isTold("missing"));
        for (const Cell cell : {Cell{0, 1}, Cell{1, 1}, Cell{0, 0}, Cell{1, 1}})
            student.pick(cell.row, cell.column);
        student.type("\n");
        QVERIFY(student.isTold("done"));
    }

    void thePictureIsWorkedByClicks()
    {
        const Student student("lines", "2 3 11 / 7 5 2");
        auto& plot = student.find<LinePicker>("practicePlot");
        const auto clickAt = [&](const QList<QPointF>& points) {
            for (const QPointF point : points) {
                plot.repaint();
                QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.mapping().toDevice(point).toPoint());
                student.settle();
            }
        };
        clickAt({{1, 6.8}, {0.02, 4.1}});
        QCOMPARE(student.typed(1) + student.typed(2), "47");
        clickAt({{0, 2.2}});
        student.type("\n3\n5\n11\n2\n");
        clickAt({{0.9, 6.5}, {0.95, 4.9}, {0.2, 9.2}, {0.2, 6}});
        QCOMPARE(student.typed(), "B1; B2; B3");
        student.type("\n");
        clickAt({{8.0 / 11, 49.0 / 11}});
        QCOMPARE(student.sheet().count(WorksheetStep::Status::Right), 5);
    }

    void theArithmeticIsLeftOnlyBeforeTheSecondTableau()
    {
        const Student student("pivot", "3 1 / 1 2");
        student.type("0\n3\n1\n1\n0\n1\n1\n2\n0\n1\n1\n-1\n-1\n0\n0\n0\ny1\ns1\n");
        QVERIFY(student.isAsked("Fill in row"));
        student.find<QAbstractButton>("practiceArithmetic").click();
        QVERIFY(student.isAsked("Tableau 2. Which variable enters"));
        student.type("y2\n");
        QVERIFY(!student.find("practiceArithmetic").isEnabled());
        student.type("s2\n0\n5/3\n");
        QVERIFY(student.isTold("Right"));
    }

    void theAnswerIsOneKeyAway()
    {
        const Student student("iterations", "3 1 / 1 2");
        QVERIFY(!student.workspace.isAnswerShown());
        student.press(Qt::Key_H, Qt::ControlModifier);
        student.type("3\n1\n");
        QVERIFY(student.workspace.isAnswerShown());
    }

    void homeworkWithFeedbackKeepsAMistake()
    {
        const Student student("iterations", "3 1 / 0 2", ByHand::WithFeedback);
        student.type("3\n7\n1\n");
        student.press(Qt::Key_PageUp);
        student.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(student.sheet().steps.front().mistakes.size(), 1U);
        QVERIFY(!student.find("practiceAnotherButton").isVisible());
    }

    void withoutFeedbackRightAndWrongLookAlike()
    {
        QStringList looks;
        for (const char* keys : {"1\n0\n3\n2\n1\n1\n2\n2\n0\n", "3\n2\n0\n1\n7\n2\n7\n1\n1 1\n"}) {
            const Student student("saddle", "3 1 / 0 2", ByHand::WithoutFeedback);
            QString look;
            for (const QString& line : QString(keys).split(u'\n', Qt::SkipEmptyParts)) {
                student.press(Qt::Key_F7);
                student.press(Qt::Key_F8);
                student.type(line + u'\n');
                look += student.text("practiceFeedback") + student.text("practicePrompt") +
                        student.text("practiceScore") + QApplication::focusWidget()->objectName();
            }
            looks << look;
            QCOMPARE(student.task().handWork.entries["saddle"].size(), 7U);
            QVERIFY(!student.workspace.isAnswerShown());
            const auto& chooser = student.find<QComboBox>("practiceKind");
            QVERIFY(chooser.count() == 2 && chooser.currentText().endsWith("(done)"));
            student.type("\n");
            QVERIFY(student.isAsked("Step 1"));
        }
        QCOMPARE(looks[0], looks[1]);
    }

    void anotherOneIsANewTaskOfTheSameSort()
    {
        for (const char* rows : {"1 2 / 0 -2", "3 1 / 1 2", "0 4 1 5 / 4 0 3 5", "7 2 11 / 3 12 5 / 9 6 4"}) {
            const Student student("saddle", rows);
            student.press(Qt::Key_F7);
            const Task own = student.task();
            student.press(Qt::Key_F9);
            QCOMPARE(student.workspace.document.project().taskCount(), 2);
            QVERIFY(student.workspace.document.project().tasks.front() == own);
            const Game& dealt = student.task().problem.game();
            QVERIFY(dealt != own.problem.game() && dealt.whole() == own.problem.game().whole());
            QCOMPARE(findShortestWay(dealt).method, findShortestWay(own.problem.game()).method);
            QVERIFY(student.isAsked("beside each row") && student.task().handWork.entries.isEmpty());
        }
    }

    void conventionsDropTheEntriesThatTheyOutdate()
    {
        Project project(Task{Problem(gameOf("3 1 / 1 2"))});
        for (const char* name : {"saddle", "lines", "pivot", "iterations"})
            project.task().handWork.entries[name] = {{Entry::Kind::Hint}};
        const auto keptWith = [&](const Conventions& conventions) {
            return withConventions(project, conventions, true).task().handWork.entries.keys().join(u' ');
        };
        QCOMPARE(keptWith({{.mixtures = MixtureLetters::XY}}), "iterations lines pivot saddle");
        QCOMPARE(keptWith({{.axis = AxisProbability::First}}), "iterations pivot saddle");
        QCOMPARE(keptWith({{.shift = PayoffShift::NonNegative}}), "iterations lines saddle");
        QCOMPARE(keptWith({{.tableau = TableauForm::Condensed}}), "iterations lines saddle");
        QCOMPARE(keptWith({.play = {.scheme = Scheme::Simultaneous}}), "lines pivot saddle");
    }
};

MAXIMIN_TEST(PracticeTabTest)
#include "PracticeTabTest.moc"
