#include "core/project/file/ProjectFile.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Registry.h"

#include <QFile>

using namespace maximin;

namespace {

bool writeGame(const QString& path, const QString& payoffs)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(writeProject(Project(Task{Problem(gameOf(payoffs))}))) > 0;
}

} // namespace

class KeepingWorkTest : public QObject {
    Q_OBJECT

private slots:
    void savingAndReopening()
    {
        test::Journey journey;
        STEP(journey.launch());
        journey.press("ctrl+n 1 / 2 Tab 0 , 2 5 Enter - 3 Tab 4 Enter PageDown PageDown");
        STEP(journey.saveAs("lab") && journey.quit());

        STEP(journey.launch() && journey.sees("lab.maximin"));
        journey.press("ctrl+n");
        AWAIT(!journey.title().contains("lab.maximin"));
        STEP(journey.visit("ctrl+o", "Open a game", "l a b . m a x i m i n Enter") && journey.sees("lab.maximin"));
        journey.press("PageDown ctrl+s");
        AWAIT(journey.project("lab.maximin").task().position.steps == 3);
        QCOMPARE(journey.payoffs("lab.maximin"), "1/2 1/4 / -3 4");
    }

    void fileChangedBetweenStarts()
    {
        test::Journey journey;
        STEP(journey.launch() && journey.saveAs("lab") && journey.quit());
        QVERIFY(writeGame(journey.path("lab.maximin"), "7 8 / 9 6"));

        STEP(journey.launch() && journey.sees("lab.maximin"));
        journey.press("5 Enter ctrl+s");
        AWAIT(journey.payoffs("lab.maximin") != "7 8 / 9 6");
        QCOMPARE(journey.payoffs("lab.maximin"), "5 8 / 9 6");
    }

    void twoWindowsOnOneFile()
    {
        test::Journey journey;
        QVERIFY(writeGame(journey.path("lab.maximin"), "1 2 / 3 4"));
        STEP(journey.launch("lab.maximin"));
        const QProcess& first = *journey.program;
        STEP(journey.launch("lab.maximin"));
        journey.press("7 Enter ctrl+s");
        AWAIT(journey.payoffs("lab.maximin") == "7 2 / 3 4");

        STEP(journey.activate(first));
        journey.press("8 Enter ctrl+s");
        AWAIT(journey.isInDialog() || journey.payoffs("lab.maximin") != "7 2 / 3 4");
        QCOMPARE(journey.payoffs("lab.maximin"), "7 2 / 3 4");
        journey.press("Esc");
        STEP(journey.sees("lab.maximin*"));
        QCOMPARE(journey.payoffs("lab.maximin"), "7 2 / 3 4");

        journey.press("ctrl+s");
        AWAIT(journey.isInDialog());
        journey.press("alt+r");
        AWAIT(journey.payoffs("lab.maximin") == "8 2 / 3 4");
    }
};

MAXIMIN_TEST(KeepingWorkTest)
#include "KeepingWorkTest.moc"
