#include "core/explain/document/FullReport.h"
#include "core/explain/marking/HandMarking.h"
#include "core/export/Formats.h"
#include "core/grading/check/Work.h"
#include "core/grading/marking/MarkedWork.h"
#include "core/grading/marking/TaskMarking.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include <QBuffer>
#include <QTest>

using namespace maximin;

class OwnReportsTest : public QObject {
    Q_OBJECT

private slots:
    /// Margins, tableaux and an experiment's log must not pass for steps, and an appendix goes back to its task.
    void checkFindsOnlyTheIterationTables()
    {
        Dice dice(15);
        for (int round = 0; round < 12; ++round) {
            Project project;
            project.tasks.resize(1 + round % 2);
            for (Task& task : project.tasks) {
                task.problem = Problem(randomGame(dice, dice.between(2, 4), dice.between(2, 5), 9));
                task.layout = TableLayout(round % 3);
                task.position = {.steps = round < 6 ? 10 : 45};
                task.asked = askedOf(task) << "experiment";
            }
            const QString extension = QStringList{"docx", "html", "xlsx"}[round / 2 % 3];
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            formatByExtension(extension)->write(composeReport(Voice(Language(round / 3 % 2)), project), file, {});

            const auto work = checkWork(file.data(), {});
            QVERIFY2(work && std::ssize(work->tasks) == project.taskCount(), qPrintable(QString::number(round)));
            for (int k = 0; k < project.taskCount(); ++k) {
                QCOMPARE(work->tasks[k].problem.game(), project.tasks[k].problem.game());
                QVERIFY(work->tasks[k].table && work->tasks[k].isRight());
            }
        }
    }

    void markFindsAllThatIsAskedRight_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("asked");
        for (const char* asked :
             {"bounds", "bounds inverse iterations comparison", "iterations", "shift dominance simplex"})
            QTest::newRow(asked) << static_cast<int>(GameKind::ZeroSum) << asked;
        QTest::newRow("criteria") << static_cast<int>(GameKind::Nature) << "exact";
        QTest::newRow("equilibria") << static_cast<int>(GameKind::Bimatrix) << "exact";
    }

    void markFindsAllThatIsAskedRight()
    {
        QFETCH(int, kind);
        QFETCH(QString, asked);
        Problem problem(gameOf(asked.contains("dominance") ? "2 -3 5 / -3 4 6" : "7 2 11 / 3 12 5 / 9 6 4"));
        problem.setKind(GameKind(kind));
        AssignedTask assigned{.ownGames = {problem}, .asked = asked.split(u' '), .steps = 10};
        assigned.kind = problem.kind();
        const Deal dealt = deal({.students = {"Орлов"}, .count = 1, .tasks = {assigned}}, {}).value();
        Task task = dealt.taskOf(0, 0);
        task.asked = withTaskParts(askedOf(task));
        for (const Language language : {Language::English, Language::Russian}) {
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            formatByExtension(u"docx")->write(composeReport(Voice(language), Project(task)), file, {});
            const Watch watch;
            const MarkedWork work{
                {"work"}, "Орлов", 0, true, HandedWork(file.data(), watch).markAs(dealt, 0, examinerIn(Voice()))};
            QVERIFY(!work.tasks.front().items.empty());
            for (const Item& item : work.tasks.front().items) {
                QVERIFY2(item.expected.kind == Result::Kind::Tableaux || item.status == Item::Status::Right,
                         qPrintable(codeOf(language) + u' ' + item.expected.name + u' ' + item.found));
            }
        }
    }
};

MAXIMIN_TEST(OwnReportsTest)
#include "OwnReportsTest.moc"
