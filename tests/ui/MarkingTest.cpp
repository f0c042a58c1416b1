#include "core/grading/marking/Marking.h"
#include "core/explain/marking/HandMarking.h"
#include "core/handouts/Moodle.h"
#include "core/math/PureAnalysis.h"
#include "tests/support/Files.h"
#include "tests/support/Group.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/dialogs/marking/MarkingDialog.h"
#include "ui/dialogs/variants/VariantsDialog.h"
#include "ui/widgets/ReportView.h"
#include <QAbstractItemModelTester>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDirIterator>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextEdit>
#include <QXmlStreamReader>
#include <zip.h>

using namespace maximin;

class MarkingTest : public QObject {
    Q_OBJECT

    static Deal twoTasks(const QStringList& students)
    {
        return deal({.students = students, .count = 1, .tasks = {{}, {.asked = {"iterations"}, .steps = 10}}}, {})
            .value();
    }

private slots:
    void setsTwoTasksAndMarksTwentyFiveWorks()
    {
        test::Window window;
        VariantsDialog setting(window.workspace, window.main.get());
        setting.show();
        window.find<QPlainTextEdit>("variantStudents").setPlainText(test::Group::names(25).join(u'\n'));
        window.find<QSpinBox>("variantSeed").setValue(1);
        window.find<QAbstractButton>("variantAddTask").click();
        window.find<QAbstractButton>("ask-exact").click();
        window.find<QComboBox>("askTable").setCurrentIndex(1);
        setting.reject();
        const Project& project = window.workspace.document.project();
        const QTemporaryDir folder;
        const auto expected = test::Group(deal(project.assignment, project.conventions).value()).handIn(folder.path());
        QCOMPARE(expected.size(), 25);

        MarkingDialog marking(window.workspace, window.main.get());
        auto& model = *qobject_cast<WorksModel*>(window.find<QTableView>("markedWorks").model());
        const QAbstractItemModelTester tester(&model);
        marking.show();
        marking.mark(folder.path());
        window.settle();
        QCOMPARE(model.works().size(), 25);
        for (int k = 0; k < 25; ++k) {
            const MarkedWork& work = model.works()[k];
            QVERIFY2(work.verdict() == expected[k].verdict, qPrintable(window.row("markedWorks", k)));
            if (expected[k].slip > 0) {
                QCOMPARE(work.tasks[1].checked->table->firstMistake()->step, expected[k].slip);
                QCOMPARE(work.proposedMark(), 98);
            }
        }

        QVERIFY(model.setData(model.index(1, WorksModel::MarkColumn), "75", Qt::EditRole));
        const QTemporaryDir out;
        marking.saveSheet(out.filePath("sheet.csv"));
        window.settle();
        const QString row = test::contentOf(out.filePath("sheet.csv")).split('\n').value(2);
        QVERIFY2(row.startsWith("Петров Иван,2,correct,mistakes,") && row.contains(",75,"), qPrintable(row));
        marking.reject();
        QCOMPARE(window.workspace.document.project().assignment.record.marks.value("2 Петров Иван"), "75");
    }

    void givesNoMarkWhileSomethingAskedIsUnseen()
    {
        const Deal dealt = deal({.students = test::Group::names(3), .count = 1}, {}).value();
        const auto gameOf = [&](int variant) { return dealt.games[variant].front().game(); };
        const QStringList answers{"α = " + QString::fromStdString(analyzePure(gameOf(0)).lowerValue.toString()),
                                  "v = 999", test::Group::answerLine(gameOf(2))};
        const QTemporaryDir folder;
        for (int k = 0; k < answers.size(); ++k)
            test::writeFile(folder, dealt.student(k) + ".txt", answers[k].toUtf8());
        const auto works = markWorks(folder.path(), dealt, examinerIn(Voice())).value();
        QCOMPARE(works[0].verdict(), Verdict::Review);
        QVERIFY(!works[0].proposedMark());
        QCOMPARE(works[1].verdict(), Verdict::Mistakes);
        QVERIFY(!works[1].proposedMark());
        QCOMPARE(works[2].proposedMark(), 100);
    }

    void rulingsSurviveLateWorksAndAreUndone()
    {
        test::Window window;
        Document& document = window.workspace.document;
        Project project = document.project();
        project.assignment = deal({.students = test::Group::names(3), .count = 1}, {})->assignment;
        document.load(project);
        const QTemporaryDir folder;
        test::writeFile(folder, "Петров Иван.txt", "Решение на другом листе.");
        MarkingDialog marking(window.workspace, window.main.get());
        const auto& works = qobject_cast<WorksModel*>(window.find<QTableView>("markedWorks").model())->works();
        const QAbstractItemModelTester tester(window.find<QTableView>("markedItems").model());
        marking.show();
        const auto markAll = [&] {
            marking.mark(folder.path());
            window.settle();
        };
        markAll();
        QVERIFY(window.find<QTextEdit>("workView").toPlainText().contains("на другом листе"));
        for (const char* action : {"ruleRight", "nextUnseen", "ruleWrong", "nextUnseen", "ruleRight"})
            marking.findChild<QAction*>(action)->trigger();
        QCOMPARE(works[1].proposedMark(), 67);
        marking.findChild<QAction*>("markingUndo")->trigger();
        QVERIFY(!works[1].proposedMark());
        marking.findChild<QAction*>("markingRedo")->trigger();

        test::writeFile(folder, "scan 4.txt", "Принесу завтра.");
        markAll();
        QCOMPARE(works[1].proposedMark(), 67);
        QCOMPARE(works.size(), 4);
        marking.findChild<Desk*>()->give("scan 4.txt", 2);
        window.settle();
        QCOMPARE(works[2].files, QStringList("scan 4.txt"));
        test::writeFile(folder, "Петров Иван.txt", "Другое решение.");
        markAll();
        QVERIFY(!works[1].proposedMark());
    }

    void showsTheSlipInTheStudentsOwnSheet()
    {
        test::Window window;
        const AssignedTask task{
            .ownGames = {Problem(Game({{4, 2}, {1, 3}}))}, .asked = {"iterations"}, .byHand = ByHand::WithoutFeedback};
        const Deal dealt = deal({.students = test::Group::names(3), .count = 1, .tasks = {task}}, {}).value();
        const QTemporaryDir folder;
        for (int k = 0; k < 2; ++k) {
            Project handed = studentProject(Voice(), dealt, k);
            handed.task().handWork.entries["iterations"] = {{Entry::Kind::Answer, {"4", "1"}}};
            // Their game is the same, so only the title page tells them apart.
            test::writeFile(folder, QString("%1.maximin").arg(k), writeProject(handed));
        }
        Project project;
        project.assignment = dealt.assignment;
        window.workspace.document.load(project);
        MarkingDialog marking(window.workspace, window.main.get());
        marking.show();
        marking.mark(folder.path());
        window.settle();
        QVERIFY(window.find<ReportView>("markedSheet").isVisible());
        QVERIFY(window.find<ReportView>("markedSheet").toPlainText().contains("You added a column in place of a row."));
        QVERIFY(window.find<ReportView>("classMistakes").toPlainText().contains("Иванов Иван, Петров Иван"));
    }

    void marksAZipAsItsFolder()
    {
        const Deal dealt = twoTasks(test::Group::names(12));
        const QTemporaryDir folder;
        const auto expected = test::Group(dealt).handIn(folder.path());
        const QTemporaryDir out;
        zip_t* archive = zip_open(qUtf8Printable(out.filePath("works.zip")), ZIP_CREATE, nullptr);
        for (QDirIterator next(folder.path(), QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
            const QString path = next.next();
            zip_file_add(archive, qUtf8Printable(QDir(folder.path()).relativeFilePath(path)),
                         zip_source_file(archive, qUtf8Printable(path), 0, 0), ZIP_FL_ENC_UTF_8);
        }
        QCOMPARE(zip_close(archive), 0);
        const auto works = markWorks(out.filePath("works.zip"), dealt, examinerIn(Voice())).value();
        QVERIFY(std::ranges::equal(works, expected, {}, &MarkedWork::verdict, &test::Group::Outcome::verdict));

        // Alone, a short table and another's variant are right.
        const auto alone = markWorks(folder.path(), std::nullopt, examinerIn(Voice())).value();
        for (const int student : {3, 5})
            QCOMPARE(std::ranges::find(alone, works[student].files, &MarkedWork::files)->verdict(), Verdict::Correct);
        QCOMPARE(markWorks(test::writeFile(out, "bad.zip", "PK"), dealt, examinerIn(Voice())).error().cause,
                 ReadCause::BrokenArchive);
    }

    void marksAFolderHoweverItsPathIsSpelled()
    {
        const Deal dealt = twoTasks(test::Group::names(3));
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("works"));
        test::Group(dealt).handIn(folder.filePath("works"));
        const auto expected = markWorks(folder.filePath("works"), dealt, examinerIn(Voice())).value();
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        for (const QString path : {"works", "./works/", "works/../works"}) {
            const auto works = markWorks(path, dealt, examinerIn(Voice())).value();
            QVERIFY(std::ranges::equal(works, expected, {}, &MarkedWork::files, &MarkedWork::files));
            QVERIFY(isWorkFile("works/" + works.front().files.front(), path, works));
        }
    }

    void moodleGetsOnlyOurAnswerFields()
    {
        Deal dealt = twoTasks({"Иванов"});
        dealt.assignment.title = "<b>1/2 & Co";
        dealt.games[0][0] = Problem(Game({{2, -3}, {-3, 4}}));
        dealt.assignment.tasks[0].wording = "{1:NUMERICAL:=5} <i>";
        QStringList texts;
        QXmlStreamReader xml(moodleQuestions(Voice(), dealt, {}));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(texts.size(), 6);
        QCOMPARE(texts[0], "$course$/top/<b>1∕2 & Co/Task 1");
        QCOMPARE(texts[2].count(u'{'), 5);
        QVERIFY(texts[2].contains("{1:NUMERICAL:=-0.083333:0.0051}") && texts[2].contains("&lt;i&gt;"));
    }
};

MAXIMIN_TEST(MarkingTest)
#include "MarkingTest.moc"
