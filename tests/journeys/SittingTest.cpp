#include "core/math/PureAnalysis.h"
#include "core/project/SetWork.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace maximin;

class SittingTest : public QObject {
    Q_OBJECT

private slots:
    void aTestOutlastsAKilledProgramAndIsMarked()
    {
        test::Journey journey;
        const auto run = [&](const QString& line) {
            QProcess& cli = journey.start(QCoreApplication::applicationDirPath() + "/maximin-cli", line.split(u' '));
            return cli.waitForFinished(120'000) ? cli.readAllStandardOutput() : QByteArray();
        };
        QFile list(journey.path("group.txt"));
        QVERIFY(list.open(QIODevice::WriteOnly) && list.write("Lee Ann\nRay Bob\n") > 0 && list.flush());
        run("variants --students group.txt --rows 2 --columns 2 --least 1 --seed 7 --methods bounds --test 30 "
            "--documents html -o set");
        const QString own = "variant-02.maximin";
        QVERIFY(QFile::copy(journey.path("set/" + own), journey.path(own)));
        const PureAnalysis pure = analyzePure(journey.project(own).task().problem.game());
        const auto write = [&](const Vector& numbers) {
            for (const Rational& number : numbers)
                journey.press(QString::number(number.toDouble()) + " Enter");
        };
        const auto entered = [&] { return journey.project(own).task().handWork.entries.value("saddle").size(); };

        STEP(journey.launch(own));
        journey.press("Enter");
        AWAIT(phaseOf(journey.project(own).sitting) == TestPhase::Running);
        const QDateTime began = journey.project(own).sitting.began;
        write(pure.rowMinima);
        write(pure.columnMaxima);
        journey.press(QString::number(pure.lowerValue.toDouble()));
        AWAIT(entered() == 3);
        journey.program->kill();
        QVERIFY(journey.program->waitForFinished());

        STEP(journey.launch(own));
        journey.press("Enter");
        write({Rational(pure.rowMinima[0] == pure.lowerValue ? 1 : 2), pure.upperValue,
               Rational(pure.columnMaxima[0] == pure.upperValue ? 1 : 2), Rational(0)});
        AWAIT(entered() == 7);
        STEP(journey.visit("ctrl+shift+e", "Finish the test", "alt+f"));
        const QString handedIn = "Ray Bob, variant 2.maximin";
        STEP(journey.sees(handedIn));
        QCOMPARE(journey.project(handedIn).sitting.began, began);
        QVERIFY(phaseOf(journey.project(handedIn).sitting) == TestPhase::Ended);
        STEP(journey.quit());

        QVERIFY(QDir().mkpath(journey.path("works")) &&
                QFile::copy(journey.path(handedIn), journey.path("works/" + handedIn)));
        QMap<QString, double> marks;
        for (const QJsonValue work :
             QJsonDocument::fromJson(run("mark works --variants set --format json"))["works"].toArray())
            marks[work["student"].toString()] = work["mark"].toDouble(-1);
        QCOMPARE(marks.value("Ray Bob"), 100);
    }
};

MAXIMIN_TEST(SittingTest)
#include "SittingTest.moc"
