#include "core/explain/methods/Methods.h"
#include "core/project/TaskEdits.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/dialogs/rule/RuleDialog.h"
#include "ui/game/AskedDialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

using namespace maximin;

class AskedTest : public QObject {
    Q_OBJECT

    static void choose(test::Window& window, const QString& button)
    {
        AskedDialog dialog(window.workspace, window.main.get());
        dialog.findChild<QAbstractButton*>(button)->click();
        window.settle();
    }

    static QString brief(const test::Window& window) { return window.text("askedBrief").section(u'\n', 1); }

private slots:
    void theKeyboardChoosesAnAssignmentAndItsTab()
    {
        test::Window window;
        window.load(gameOf("2 3 11 / 7 5 2"));
        QCOMPARE(brief(window), "Lower and upper value");
        QTimer::singleShot(0, window.main.get(), [] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Space);
        });
        window.press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(brief(window), "Geometric method");
        QCOMPARE(window.workspace.document.project().position.tab, "geometry");
        window.workspace.document.undo();
        QVERIFY(!window.workspace.document.task().asked);
    }

    void theLabReachesEpsilonForTheGameAsItIsNow()
    {
        test::Window window;
        Document& document = window.workspace.document;
        window.load(edwardAndFiona());
        choose(window, "usual-iterations");
        QVERIFY(document.project().conventions == Conventions() && document.task().layout == TableLayout::WithError);
        AskedDialog dialog(window.workspace, window.main.get());
        for (const char* button : {"askedTextbook", "usual-iterations"})
            dialog.findChild<QAbstractButton*>(button)->click();
        QVERIFY(document.project().conventions == conventionsOf(Textbook::Bauman));
        document.editTask({}, withProblem(document.task(), Problem(gameOf("9 2 6 / 3 10 5 / 5 4 11"))));
        window.settle();
        QCOMPARE(document.task().position.steps, 66);
    }

    void aBadGoalIsRefusedAndChosenConventionsStay()
    {
        test::Window window;
        Project project(Task{Problem(edwardAndFiona())});
        project.conventions = conventionsOf(Textbook::Venttsel);
        window.workspace.document.load(project);
        AskedDialog dialog(window.workspace, window.main.get());
        dialog.show();
        dialog.findChild<QComboBox*>()->setCurrentIndex(1);
        auto* goal = dialog.findChild<QLineEdit*>("askedGoal");
        goal->setFocus();
        for (const char* typed : {"0", "2.5", "many", "10001", "12"}) {
            QVERIFY(dialog.isVisible() && !window.workspace.document.task().asked);
            goal->setText(typed);
            QTest::keyClick(goal, Qt::Key_Return);
        }
        window.settle();
        QVERIFY(!dialog.isVisible());
        QCOMPARE(window.workspace.document.task().position.steps, 12);
        QVERIFY(window.workspace.document.project().conventions == project.conventions);
    }

    void steppingOffersTheMethodOnce()
    {
        test::Window window;
        window.load(edwardAndFiona());
        choose(window, "usual-bounds");
        QWidget& notice = window.find("notice");
        window.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!notice.isVisible());
        window.press(Qt::Key_PageDown);
        QVERIFY(notice.isVisible());
        notice.findChild<QPushButton*>()->click();
        window.settle();
        QCOMPARE(brief(window), "Lower and upper value · The Brown–Robinson method");
        choose(window, "asked-iterations");
        window.press(Qt::Key_PageDown);
        QCOMPARE(brief(window), "Lower and upper value");
        QVERIFY(!notice.isVisible());
    }

    void aWordProblemBringsWhatItAsks()
    {
        test::Window window;
        RuleDialog dialog(window.workspace, std::nullopt, RuleDialog::Purpose::Add, window.main.get());
        auto* list = dialog.findChild<QComboBox*>("ruleStory");
        list->setCurrentIndex(list->findText("2. ", Qt::MatchStartsWith));
        window.settle();
        QCOMPARE(askedOf(filledWith({}, dialog.task())).join(u' '),
                 "statement rule matrix bounds experiment conclusions");
    }
};

MAXIMIN_TEST(AskedTest)
#include "AskedTest.moc"
