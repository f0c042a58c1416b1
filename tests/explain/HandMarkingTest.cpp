#include "core/explain/marking/HandMarking.h"
#include "core/explain/marking/GradeSheet.h"
#include "core/explain/marking/Slips.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/grading/marking/Marking.h"
#include "core/grading/marking/TaskMarking.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Registry.h"
#include "tests/support/WorksheetStudent.h"

using namespace maximin;

class HandMarkingTest : public QObject {
    Q_OBJECT

    static inline const QString soundBounds = "2 1|4 3|2|1|3|2|";

    static Deal dealOf(const QStringList& methods, ByHand setting = ByHand::WithoutFeedback)
    {
        Assignment assignment{.students = {"Орлов Олег", "Белов Иван", "Титов Лев"}, .count = 1, .tasks = {}};
        for (const QString& method : methods) {
            const int more = assignment.taskCount();
            assignment.tasks.push_back(
                {.ownGames = {Problem(Game({{4 + more, 2}, {1, 3}})), Problem(Game({{7 + more, 2}, {1, 5}})),
                              Problem(Game({{9 + more, 3}, {1, 6}}))},
                 .asked = {method},
                 .steps = 5,
                 .byHand = setting});
        }
        return deal(assignment, {}).value();
    }

    /// Answers are parted by bars. One that starts with a question mark is a draft, with commas between its blanks.
    static Project withAnswers(const Deal& dealt, int variant, const QString& sheet, const QString& answers)
    {
        Project project = studentProject(Voice(), dealt, variant);
        for (const QString& typed : answers.isEmpty() ? QStringList() : answers.split(u'|'))
            project.tasks[0].handWork.entries[sheet].push_back(
                typed == "shown"         ? Entry{Entry::Kind::Shown}
                : typed.startsWith(u'?') ? Entry{Entry::Kind::Draft, typed.mid(1).split(u',')}
                                         : Entry{Entry::Kind::Answer, typed.split(u' ', Qt::SkipEmptyParts)});
        return project;
    }

    static MarkedWork marked(const Deal& dealt, const QByteArray& bytes)
    {
        const Watch watch;
        return withRulings({{"work"}, "Орлов", 0, true, HandedWork(bytes, watch).markAs(dealt, 0, examinerIn(Voice()))},
                           dealt.assignment);
    }

    static QString summary(const MarkedWork& work) { return nameOf(work.verdict()) + u' ' + markOf(work, {}); }

    static int markFor(const Deal& dealt, const Task& task)
    {
        return marked(dealt, writeProject(Project(task))).proposedMark().value_or(-1);
    }

private slots:
    void paysForWhatTheEntriesEarn_data()
    {
        QTest::addColumn<bool>("hasFeedback");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, bool hasFeedback, const QString& answers, const QString& expected) {
            QTest::newRow(name) << hasFeedback << answers << expected;
        };
        row("sound", false, soundBounds, "correct 100");
        row("never begun", false, "", "incomplete 0");
        row("unfinished", false, "2 1|4 3|2", "incomplete 47");
        row("the last step filled but not entered", false, "2 1|4 3|?2", "incomplete 47");
        row("half a step", false, "2 1|?4,", "incomplete 7");
        row("a draft that is no number", false, "2 1|?4,x", "incomplete 7");
        row("a draft that feedback has not checked", true, "2 1|?4,3", "incomplete 7");
        row("a slip that is followed", false, "1 1|4 3|1|1 2|3|2|", "mistakes 93");
        row("a wrong result", false, "2 1|4 3|1|2|3|2|", "mistakes 67");
        row("zeros that are followed", false, "0 0|0 0|0|1 2|0|1 2|", "mistakes 7");
        row("one row of zeros", false, "0 0|4 3|0|1 2|3|2|", "mistakes 60");
        row("two slips that change nothing", false, "2 0|5 3|2|1|3|2|", "mistakes 87");
        row("a second try", true, "4 3|" + soundBounds, "mistakes 93");
        row("a shown answer", true, "2 1|4 3|shown|2|1|3|2|", "mistakes 67");
        row("not a number", false, "2 1|4 x|2|1|3|2|", "edited 7");
        row("an entry past the end", false, soundBounds + "|1", "edited 100");
    }

    void paysForWhatTheEntriesEarn()
    {
        QFETCH(bool, hasFeedback);
        QFETCH(QString, answers);
        const Deal dealt = dealOf({"bounds"}, hasFeedback ? ByHand::WithFeedback : ByHand::WithoutFeedback);
        QTEST(summary(marked(dealt, writeProject(withAnswers(dealt, 0, "saddle", answers)))), "expected");
    }

    void tellsUnfinishedWorkFromWrong()
    {
        const Deal dealt = dealOf({"bounds"});
        const auto wordFor = [&](const QString& answers) {
            const MarkedTask task = marked(dealt, writeProject(withAnswers(dealt, 0, "saddle", answers))).tasks[0];
            return describe(Voice(), task, task.items.back()).plain();
        };
        QCOMPARE(wordFor("2 1"), "unfinished");
        QCOMPARE(wordFor("2 2"), "wrong");
        const MarkedWork stopped = marked(dealt, writeProject(withAnswers(dealt, 0, "saddle", "2 2")));
        QVERIFY(commentOn(Voice(), stopped, {}).plain().contains("is not finished."));
    }

    void trustsOnlyTheEntries()
    {
        const Deal dealt = dealOf({"bounds", "iterations"});
        const auto check = [&](const QByteArray& bytes, const QString& expected, const QString& words) {
            const MarkedWork work = marked(dealt, bytes);
            QCOMPARE(summary(work), expected);
            const QString comment = commentOn(Voice(), work, {}).plain();
            QVERIFY2(comment.contains(words), qPrintable(comment));
        };
        const Project honest = withAnswers(dealt, 0, "saddle", soundBounds);
        check(writeProject(honest), "incomplete 75", "Not done: The Brown–Robinson method");
        check(writeProject(honest).chopped(40), "unreadable 0", "damaged");
        check(writeProject(withAnswers(dealt, 1, "saddle", soundBounds)), "other-variant 0", "variant 2");

        Project moved = honest;
        std::swap(moved.tasks[0], moved.tasks[1]);
        check(writeProject(moved), "incomplete 75", "In the file this is task 2.");

        Project easier = withAnswers(dealt, 0, "saddle", "0 0|0 0|0|1 2|0|1 2|1 2 3 4");
        easier.tasks[0].problem = Problem(Game({{0, 0}, {0, 0}}));
        check(writeProject(easier), "edited 0", "not the one that was set");

        Project helped = withAnswers(dealt, 0, "saddle", "2 1|4 3|2|1|3|1|2|");
        helped.tasks[0].handWork.setting = ByHand::WithFeedback;
        check(writeProject(helped), "edited 65", "settings");

        check("α = 2, β = 3\n", "review ", "yet to see");
    }

    void saysOnceWhenATestWasSat()
    {
        const Deal dealt = dealOf({"bounds", "bounds"});
        const QDateTime began({2027, 3, 1}, {10, 2});
        for (const auto& [sitting, words] :
             {std::pair(Sitting{}, ""), std::pair(Sitting{45}, "The test was not started."),
              std::pair(Sitting{45, began}, "The test was started on 2027-03-01 10:02 and not finished."),
              std::pair(Sitting{45, began, began.addSecs(601)},
                        "The test was started on 2027-03-01 10:02 and took 11 min.")}) {
            Project project = withAnswers(dealt, 0, "saddle", soundBounds);
            project.sitting = sitting;
            const MarkedWork work = marked(dealt, writeProject(project));
            QCOMPARE(summary(work), "incomplete 50");
            const QString comment = commentOn(Voice(), work, {}).plain();
            QVERIFY2(comment.endsWith(words), qPrintable(comment));
            QCOMPARE(comment.count("The test"), sitting.minutes > 0 ? 1 : 0);
        }
    }

    void marksTheMethodThatTheStudentWasGiven()
    {
        const AssignedTask drawn{.request = {.kind = VariantKind::Graphical}, .byHand = ByHand::WithoutFeedback};
        const Deal dealt = deal({.count = 1, .isFair = false, .tasks = {drawn}}, {}).value();
        Task task = studentProject(Voice(), dealt, 0).task();
        for (const WorksheetKind* kind : worksheetsAsked(task)) {
            test::WorksheetStudent student(Voice(), task, *kind, 1);
            QVERIFY(student.goOn());
            task = student.task();
        }
        QCOMPARE(markFor(dealt, task), 100);
    }

    void oneSlipCostsOneStepAndSilenceNeverPays_data()
    {
        QTest::addColumn<QString>("method");
        for (const char* method : {"bounds", "iterations", "graphical", "simplex", "formula", "inverse"})
            QTest::newRow(method) << method;
    }

    void oneSlipCostsOneStepAndSilenceNeverPays()
    {
        QFETCH(QString, method);
        const Deal dealt = dealOf({method});
        const Task given = dealt.taskOf(0, 0);
        QCOMPARE(worksheetsAsked(given).size(), 1);
        for (const WorksheetKind* kind : worksheetsAsked(given)) {
            test::WorksheetStudent sound(Voice(), given, *kind, 1);
            while (sound.sheet().open()) {
                if (test::WorksheetStudent other = sound; other.depart(WorksheetStep::Status::Wrong)) {
                    QCOMPARE(markFor(dealt, other.task()), markFor(dealt, sound.task()));
                    QVERIFY(other.goOn());
                    const MarkedTask task = marked(dealt, writeProject(Project(other.task()))).tasks.front();
                    QCOMPARE(task.verdict, Verdict::Mistakes);
                    if (other.sheet().steps.size() >= sound.sheet().steps.size())
                        QCOMPARE(std::ranges::count(task.items, Item::Status::Wrong, &Item::status), 1);
                }
                QVERIFY(sound.goOn(true, sound.sheet().done + 1));
            }
            QCOMPARE(markFor(dealt, sound.task()), 100);

            test::WorksheetStudent idler(Voice(), given, *kind, 1);
            while (const WorksheetStep* step = idler.sheet().open()) {
                const QStringList zeros(std::ssize(step->blanks), "0");
                QVERIFY(idler.enter(step->options.empty() ? Entry{Entry::Kind::Answer, zeros} : Entry(step->key)));
            }
            QVERIFY2(markFor(dealt, idler.task()) <= 25, qPrintable(QString::number(markFor(dealt, idler.task()))));
        }
    }

    void paysForNoMethodThatWasSkipped()
    {
        const Deal dealt = dealOf({"simplex"});
        const Task given = dealt.taskOf(0, 0);
        test::WorksheetStudent sound(Voice(), given, *worksheetsAsked(given).front(), 1);
        int stops = 0;
        for (; sound.sheet().open(); sound.goOn(false, sound.sheet().done + 1)) {
            if (!sound.sheet().open()->takesNone || sound.sheet().open()->key.typed.isEmpty())
                continue;
            test::WorksheetStudent hasty = sound;
            QVERIFY(hasty.enter({}) && hasty.goOn());
            const std::vector<Item> items = marked(dealt, writeProject(Project(hasty.task()))).tasks.front().items;
            QVERIFY(items.back().share == Rational(sound.sheet().done) / (std::ssize(sound.sheet().steps) - 3));
            for (const Item& item : std::span(items).first(3))
                QCOMPARE(item.status == Item::Status::Right, item.numbers == item.expected.numbers);
            ++stops;
        }
        QCOMPARE(stops, 2);
    }

    void countsWhatTheClassGotWrong()
    {
        const Deal dealt = dealOf({"iterations"});
        const QTemporaryDir folder;
        const QStringList answers{"4 3", "7 1", "9 1"};
        for (int k = 0; k < answers.size(); ++k)
            test::writeFile(folder, QString("%1.maximin").arg(k),
                            writeProject(withAnswers(dealt, k, "iterations", answers[k])));
        const auto works = markWorks(folder.path(), dealt, examinerIn(Voice())).value();
        const std::vector<ClassMistake> mistakes = classMistakes(works);
        QCOMPARE(mistakes.size(), 2);
        QCOMPARE(mistakes[0].kind, "You added a column in place of a row.");
        QCOMPARE(mistakes[0].students, QStringList({"Белов Иван", "Титов Лев"}));
        QCOMPARE(std::get<Table>(gradeSheet(Voice(), works, {}).blocks.back()).rowCount, 2);
        QVERIFY(placeOfFirstMistake(Voice(), works[1]).plain().contains("Step 1."));
        QVERIFY(commentOn(Voice(), works[1], {}).plain().contains("“7; 1” in place of “7; 2”. You added a column"));

        const Task task = withAnswers(dealt, 1, "iterations", answers[1]).task();
        const SheetInView view = showSlips(Voice(), workByHand(Voice(), task, *worksheetNamed("iterations")));
        const TableRow row = std::get<Table>(view.blocks[view.firstSlip.value() + 1]).open()(0, {});
        QCOMPARE(std::ranges::count(row, Tone::Mistake, &TableCell::tone), 1);
        QCOMPARE(std::ranges::find(row, Tone::Mistake, &TableCell::tone)->text.plain(), "1");
    }
};

MAXIMIN_TEST(HandMarkingTest)
#include "HandMarkingTest.moc"
