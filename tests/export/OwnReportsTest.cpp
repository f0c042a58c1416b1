#include "core/explain/document/FullReport.h"
#include "core/export/Formats.h"
#include "core/grading/check/Work.h"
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
};

MAXIMIN_TEST(OwnReportsTest)
#include "OwnReportsTest.moc"
