#include "core/documents/Saving.h"
#include "core/explain/messages/Messages.h"
#include "core/games/read/GameReader.h"
#include "core/math/Watch.h"
#include "core/project/deal/Deal.h"
#include "core/project/file/Examples.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace maximin;

namespace {

/// A later format may add keys at any depth.
bool isPartOf(const QJsonValue& part, const QJsonValue& whole)
{
    if (part.isObject())
        return std::ranges::all_of(part.toObject().keys(),
                                   [&](const QString& key) { return isPartOf(part[key], whole[key]); });
    if (!part.isArray())
        return part == whole;
    bool isKept = part.toArray().size() == whole.toArray().size();
    for (qsizetype k = 0; isKept && k < part.toArray().size(); ++k)
        isKept = isPartOf(part[k], whole[k]);
    return isKept;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void readsFormatOneAndWritesItBack()
    {
        const auto game = readGameFile(MAXIMIN_SOURCE_DIR "/tests/fixtures/format-1.maximin");
        QVERIFY(game && game->isProjectFile);
        Task expected{Problem(gameOf("21/10 -3 1/2 / -3 4 1"))};
        Problem& problem = expected.problem;
        problem.setPayoffs({0, 0}, {{{Rational(21, 10), Spelling::Decimal}}});
        problem.title = "Посевы";
        problem.statement = "Что посеять?";
        problem.playerNames = {"Фермер", "Погода"};
        problem.setStrategyName(Player::A, 0, "Рожь");
        for (int j = 0; const char* name : {"Засуха", "Норма", "Дожди"})
            problem.setStrategyName(Player::B, j++, name);
        expected.iterations = {
            Scheme::Simultaneous, Start::Given,      {1, 2},
            TieRule::Random,      ~std::uint64_t{0}, {{2, {0, std::nullopt}}, {5'000'000'000, {std::nullopt, 1}}}};
        expected.layout = TableLayout::WithError;
        expected.position.steps = 1'000'000'000'000;
        expected.position.currentStep = 7;
        expected.experiment() = {
            {MoveSource::Person, MoveSource::Given}, {{}, vectorOf("1/2 0 1/2")}, 5, 30, {{1, 2}, {0, 0}}};
        expected.asked =
            QString(
                "statement rule matrix bounds dominance exact graphical iterations charts comparison experiment conclusions")
                .split(u' ');
        Project project(expected);
        project.conventions.play = {Scheme::Simultaneous, Start::Given, TieRule::Random, StopRule::Best,
                                    TableLayout::WithError};
        QVERIFY(game->project == project);
        QVERIFY(readProject(writeProject(project)) == project);
    }

    void formatOneGivesNoMeaningToLaterKeys()
    {
        QVERIFY(readProject(R"({"format": 1, "payoffs": [["0"]], "epsilon": 5, "tasks": 1, "position": []})") ==
                readProject(R"({"format": 1, "payoffs": [["0"]]})").value());
    }

    /// The fixture has every key, so what is written must be the same JSON.
    void readsFormatSixAndWritesItBack()
    {
        QFile fixture(MAXIMIN_SOURCE_DIR "/tests/fixtures/format-6.maximin");
        QVERIFY(fixture.open(QIODevice::ReadOnly));
        const QByteArray file = fixture.readAll();
        const Project project = readProject(file).value();
        QCOMPARE(project.taskCount(), 2);
        QCOMPARE(project.task().problem.game(), gameOf("21/10 -3 1/2 / -3 4 1"));
        QCOMPARE(project.task().checkedTable, "1 1 2");
        QCOMPARE(project.task().comparison.runs.size(), 1);
        QCOMPARE(project.titlePage["student"], "Иванова А. А.");
        QVERIFY(project.task().epsilon == Payoff{Rational(1, 10)});
        QCOMPARE(project.tasks.front().keptPayoffsOfB.value().game(), gameOf("1 1/2 / 1/3 0"));
        const Rule rule = project.task().rule.value();
        QVERIFY(rule.data.at(0) == (Datum{"цена", "2,5"}) && rule.payoffOfB == "-b" && rule.story == "crops");
        QJsonObject kept = QJsonDocument::fromJson(file).object();
        QJsonObject written = projectToJson(project);
        QCOMPARE(written.take("tasks")[1], kept.take("tasks")[1]);
        QCOMPARE(written, kept);
    }

    void readsFormatsThreeToFiveWhole()
    {
        for (const int format : {3, 4, 5}) {
            QFile fixture(QString(MAXIMIN_SOURCE_DIR "/tests/fixtures/format-%1.maximin").arg(format));
            QVERIFY(fixture.open(QIODevice::ReadOnly));
            QByteArray file = fixture.readAll();
            QJsonObject written = projectToJson(readProject(file).value());
            written["format"] = format;
            file.replace(R"("word_problem": 3)", R"("story": "problem-3")");
            QVERIFY(isPartOf(QJsonDocument::fromJson(file).object(), written));
        }
    }

    void readsFormatTwoWhole()
    {
        const Project old = readGameFile(MAXIMIN_SOURCE_DIR "/tests/fixtures/format-2.maximin")->project;
        Project same = readGameFile(MAXIMIN_SOURCE_DIR "/tests/fixtures/format-3.maximin")->project;
        // Only the later format can say these.
        same.task().stepsAsked = 0;
        same.assignment.record = {.marks = same.assignment.record.marks};
        same.assignment.tasks.front().weights.clear();
        same.assignment.title.clear();
        same.tasks.front().position.worksheet.clear();
        same.assignment.hasQuestionBank = false;
        same.task().problem.nature.confidence = Nature().confidence;
        QCOMPARE(projectToJson(old), projectToJson(same));
        QCOMPARE(old.assignment.tasks.front().dealtGames.size(), 2);
    }

    void formatTwoKeepsItsSections_data()
    {
        QTest::addColumn<QByteArray>("task");
        QTest::addColumn<QString>("sections");
        QTest::newRow("untouched") << QByteArray(R"("title": "")") << "bounds dominance exact graphical";
        QTest::newRow("seen")
            << QByteArray(R"("position": {"seen_geometry": true, "seen_experiment": true, "picture": "triangle"})")
            << "bounds dominance exact graphical triangle experiment";
        QTest::newRow("played, with no charts")
            << QByteArray(R"("method": "simplex", "position": {"steps": 3})") << "bounds simplex iterations comparison";
        QTest::newRow("picture unticked")
            << QByteArray(R"("outline": {"ticks": {"graphical": false}})") << "bounds dominance simplest";
        QTest::newRow("arranged")
            << QByteArray(R"("method": "lp", "outline": {"order": ["statement", "rule", "matrix", "lp"]})")
            << "lp bounds";
    }

    void formatTwoKeepsItsSections()
    {
        QFETCH(QByteArray, task);
        QFETCH(QString, sections);
        const auto project = readProject(
            R"({"format": 2, "report": {"sections": {"charts": false}}, "tasks": [{"payoffs": ["2 3 11", "7 5 2"], )" +
            task + "}]}");
        QCOMPARE(project->task().asked->join(u' '), "statement rule matrix " + sections + " conclusions");
    }

    void anAssignmentKeepsTheGamesThatItStored()
    {
        Assignment assignment =
            readProject(R"({"format": 2, "tasks": [{"payoffs": ["1"]}], "assignment": {"count": 2, "seed": "7",
            "tasks": [{"bounds": true, "simplex": true, "steps": 5}]}})")
                ->assignment;
        QCOMPARE(assignment.tasks.front().asked.join(u' '), "bounds simplex iterations");
        std::vector<Problem>& games = assignment.tasks.front().dealtGames;
        QVERIFY(
            games ==
            deal({.count = 2, .seed = 7, .tasks = {{.asked = {"simplex"}}}}, {})->assignment.tasks.front().dealtGames);
        games.front() = Problem(gameOf("1 2 / 3 4"));
        assignment.count = 3;
        const Deal more = deal(assignment, {}).value();
        QVERIFY(more.variantCount() == 3 && more.games[0][0] == games[0] && more.games[1][0] == games[1]);
        QVERIFY(std::exchange(assignment.isHandedOut, false));
        Assignment reseeded = assignment;
        reseeded.seed = 8;
        QVERIFY(settled(reseeded, assignment).tasks.front().dealtGames.empty());
    }

    void refusesToSaveWhatItCouldNotOpen()
    {
        const QTemporaryDir folder;
        const Project huge(Task{.checkedTable = QByteArray(50 << 20, 'x')});
        const auto saved =
            saveAtomically(folder.filePath("a"), [&](QIODevice& file) { file.write(writeProject(huge)); });
        QCOMPARE(saved.error().cause, WriteCause::TooLarge);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void fillsInMissingKeysAndIgnoresUnknownOnes()
    {
        QVERIFY(readProject(R"({"format": 3, "tasks": [{"payoffs": ["0"]}], "colour": 5})") ==
                Project(Task{Problem(Game())}));
    }

    void namesTheWrongField_data()
    {
        QTest::addColumn<QString>("field");
        QTest::newRow("title") << R"("title": 5)";
        QTest::newRow("steps") << R"("steps": 1.5)";
        QTest::newRow("current_step") << R"("current_step": 1)";
        QTest::newRow("row_names") << R"("row_names": ["a", "b"])";
        QTest::newRow("method") << R"("method": [])";
        QTest::newRow("ties") << R"("method": {"ties": "best"})";
        QTest::newRow("seed") << R"("method": {"seed": "-1"})";
        QTest::newRow("first_row") << R"("method": {"first_row": 2})";
        QTest::newRow("column") << R"("method": {"own_moves": [{"step": 1, "column": 0}]})";
    }

    void namesTheWrongField()
    {
        QFETCH(QString, field);
        const auto project = readProject(R"({"format": 1, "payoffs": [["0"]], )" + field.toUtf8() + "}");
        QVERIFY(!project);
        QCOMPARE(project.error().text, QTest::currentDataTag());
    }

    void namesTheLimit_data()
    {
        QTest::addColumn<QByteArray>("field");
        QTest::newRow("“steps” is past its limit of 1000000000000.") << QByteArray(R"("steps": 1000000000001)");
        QTest::newRow("limit of 1000000000000.") << QByteArray(R"("steps": 1e30)");
        QTest::newRow("“step” is past its limit of 1000000000000.")
            << QByteArray(R"("method": {"own_moves": [{"step": 2e12}]})");
        QTest::newRow("“rounds” is past its limit of 100000000.")
            << QByteArray(R"("experiment": {"rounds": 100000001})");
        QTest::newRow("at most 50 variables") << R"("program": [[)" + QByteArray(R"("1", )").repeated(51) + R"("1"]])";
    }

    void namesTheLimit()
    {
        QFETCH(QByteArray, field);
        const auto project = readProject(R"({"format": 1, "payoffs": [["0"]], )" + field + "}");
        QVERIFY(!project);
        const QString message = describe(Voice(), project.error()).remove(u'\u202f');
        QVERIFY2(message.contains(QTest::currentDataTag()), qUtf8Printable(message));
    }

    void refusesDamagedAndNewerFiles()
    {
        QCOMPARE(readProject("{\n\"format\": 1,").error().cause, ReadCause::BrokenProject);
        QCOMPARE(readProject(R"({"format": 1, "payoffs": [["1", "2"], ["3"]]})").error().text, "payoffs");
        QVERIFY(readProject(R"({"format": 7})").error() == (ReadError{.cause = ReadCause::NewerFormat, .found = 7}));
        QCOMPARE(readProject(R"({"format": 2, "tasks": []})").error().text, "tasks");
        QCOMPARE(readProject(R"({"format": 2, "tasks": [{"payoffs": ["1"]}], "position": {"task": 2}})").error().text,
                 "task");
    }

    void keepsTheOldFileWhenSavingIsCancelled()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.txt");
        QVERIFY(saveAtomically(path, [](QIODevice& device) { device.write("5"); }));
        const auto cancel = [](QIODevice& device) {
            device.write("6");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = saveAtomically(path, cancel));
        QCOMPARE(readGameFile(path)->project.task().problem.game(), gameOf("5"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"game.txt"});
        QCOMPARE(saveAtomically(folder.filePath("absent/a"), cancel).error().cause, WriteCause::NoSuchFolder);
    }

    void noteOnTheBookStaysOutOfTheStatement()
    {
        const Project example = loadExample("edward-fiona", "en").value();
        const QString note = noteOn(example.task(), "en");
        QVERIFY(note.contains("two slips") && example.task().problem.statement.find("slips") == std::string::npos);
        Project released = example;
        released.task().problem.statement += "\n\n" + note.toStdString();
        translateExamples(released, "en");
        QVERIFY(released == example);
        released.task().problem.setPayoffs({0, 0}, {{{Rational(5)}}});
        QCOMPARE(noteOn(released.task(), "en"), "");
    }

    void retellsOnlyWhatTheUserLeftAlone()
    {
        Project project = loadExample("edward-fiona", "en").value();
        QCOMPARE(project.task().problem.game(), edwardAndFiona());
        QCOMPARE(project.task().position.currentStep, 10);
        project.task().problem.title = "Mine";
        translateExamples(project, "ru");
        Task expected = loadExample("edward-fiona", "ru").value().task();
        QCOMPARE(expected.problem.playerNames.b, "Фиона");
        expected.problem.title = "Mine";
        QVERIFY(project.task() == expected);
        QVERIFY(!loadExample("absent", "en"));
    }
};

MAXIMIN_TEST(ProjectTest)
#include "ProjectTest.moc"
