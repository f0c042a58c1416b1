#include "core/explain/marking/GradeSheet.h"
#include "core/explain/marking/HandMarking.h"
#include "core/explain/methods/Methods.h"
#include "core/grading/marking/TaskMarking.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Registry.h"
#include <QTest>

using namespace maximin;

class ItemsTest : public QObject {
    Q_OBJECT

    static inline const QString answer = "Ответ: v = 5/2, p = (1/2; 1/2), q = (1/4; 3/4)\n";
    static inline const QString heading = "n\ti\tB1\tB2\tj\tA1\tA2\n";
    static inline const QStringList steps{"1\t1\t4\t2\t2\t2\t3\n", "2\t2\t5\t5\t1\t6\t4\n", "3\t1\t9\t7\t2\t8\t7\n",
                                          "4\t1\t13\t9\t2\t10\t10\n", "5\t1\t17\t11\t2\t12\t13\n"};

    static Deal dealOf(const QStringList& asked)
    {
        const AssignedTask task{.ownGames = {Problem(Game({{4, 2}, {1, 3}}))}, .asked = asked, .steps = 5};
        return deal({.students = {"Орлов"}, .count = 1, .tasks = {task}}, {}).value();
    }

    static MarkedWork marked(const Deal& dealt, const QByteArray& bytes)
    {
        const Watch watch;
        return withRulings({{"work"}, "Орлов", 0, true, HandedWork(bytes, watch).markAs(dealt, 0, examinerIn(Voice()))},
                           dealt.assignment);
    }

    static QString summary(const MarkedWork& work)
    {
        QStringList words{nameOf(work.verdict()), QString("%1-%2").arg(work.least()).arg(work.most())};
        for (const Item& item : work.tasks.front().items)
            words << item.expected.name + u':' + nameOf(item.status);
        return words.join(u' ');
    }

private slots:
    void settlesOnlyWhatItSees_data()
    {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& asked, const QString& text, const QString& expected) {
            QTest::newRow(name) << asked << text << expected;
        };
        row("no matrix", "exact", answer, "correct 100-100 v:right p:right q:right");
        row("no floor", "exact", "v = 999\n", "mistakes 0-67 v:wrong p:unseen q:unseen");
        row("no work", "exact", "Принесу завтра.\n", "review 0-100 v:unseen p:unseen q:unseen");
        row("no text", "exact", " \n", "unreadable 0-100 v:unseen p:unseen q:unseen");
        row("a picture", "graphical", answer, "review 75-100 v:right p:right q:right envelope:unseen");
        row("a miscopy followed", "exact", "5\t2\n1\t3\n\nОтвет: v = 13/5, p = (2/5; 3/5), q = (1/5; 4/5)\n",
            "mistakes 75-75 matrix:wrong v:right p:right q:right");
        row("a miscopy not followed", "exact", "5\t2\n1\t3\n\n" + answer, "correct 100-100 v:right p:right q:right");
        row("a whole table", "iterations", heading + steps.join(""), "correct 100-100 table:right");
        row("a slip", "iterations", heading + steps.join("").replace("17", "18"), "mistakes 80-80 table:wrong");
        row("a slip beside an unused miscopy", "iterations",
            "4\t2\n1\t7\n\n" + heading + steps.join("").replace("17", "18"), "mistakes 80-80 table:wrong");
        row("a second try", "iterations",
            "4\t2\n1\t3\n\n" + heading + steps.join("").replace("17", "18") + "\nЕщё раз\n" + heading + steps.join(""),
            "correct 100-100 table:right");
        row("a short table", "iterations", heading + steps.first(3).join(""), "incomplete 60-60 table:wrong");
        row("dots at the end", "iterations", heading + steps.first(3).join("") + "…\n", "review 0-100 table:unseen");
        row("dots inside", "iterations", heading + steps.first(2).join("") + "…\n" + steps.last(),
            "review 0-100 table:unseen");
    }

    void settlesOnlyWhatItSees()
    {
        QFETCH(QString, asked);
        QFETCH(QString, text);
        QTEST(summary(marked(dealOf({asked}), text.toUtf8())), "expected");
    }

    void creditsOnlyWhatIsTypedInAProject()
    {
        const Deal dealt = dealOf({"exact", "iterations"});
        Project project;
        project.tasks = {dealt.taskOf(0, 0)};
        project.tasks[0].position.steps = 5;
        QCOMPARE(summary(marked(dealt, writeProject(project))), "incomplete 0-0 v:blank p:blank q:blank table:blank");
        project.tasks[0].conclusions = answer;
        QCOMPARE(summary(marked(dealt, writeProject(project))), "review 75-100 v:right p:right q:right table:unseen");
    }

    void followsRulingsUntilTheFileChanges()
    {
        Deal dealt = dealOf({"graphical"});
        MarkingRecord& record = dealt.assignment.record;
        const QByteArray text = ("Работа\n" + answer).toUtf8();
        const MarkedWork before = marked(dealt, text);
        QCOMPARE(before.tasks[0].items[0].firstLine, 1);
        QCOMPARE(markOf(before, record), "");
        QCOMPARE(commentOn(Voice(), before, record).plain(), "The instructor has yet to see: picture.");

        record.rulings[before.keyOf(0, before.tasks[0].items[3])] = "wrong";
        dealt.assignment.tasks[0].weights["envelope"] = "3";
        const MarkedWork after = marked(dealt, text);
        QCOMPARE(after.verdict(), Verdict::Mistakes);
        QCOMPARE(markOf(after, record), "50");
        QCOMPARE(commentOn(Voice(), after, record).plain(), "Not accepted: picture.");
        QVERIFY(!marked(dealt, text + "\n").proposedMark());

        record.marks[after.key()] = "100";
        QCOMPARE(commentOn(Voice(), after, record).plain(), "The instructor has given the mark 100.");
    }
};

MAXIMIN_TEST(ItemsTest)
#include "ItemsTest.moc"
