#include "core/explain/messages/TableMessages.h"
#include "core/grading/check/Headings.h"
#include "core/grading/check/Work.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/StudentTable.h"
#include <QRegularExpression>

using namespace maximin;

namespace {

const char* const game3 = "4 1 5 / 6 0 2 / 2 4 3";
const QString opening =
    "n i B1 B2 B3 j A1 A2 A3 V\n1 1 4 1 5 2 1 0 4 2,50\n2 3 6 5 8 2 2 0 8 3,25\n3 3 8 9 11 1 6 6 10 3,00\n4 3 10 13 14 1 10 12 12 2,75\n";

/// "4B1! 5B1^ 9V~ v!" for new, inherited and cut off, and for wrong answers; or the reader's message.
QString findingsIn(const QString& text, const QString& matrix = game3)
{
    const auto work =
        checkWork(text.toUtf8(), {matrix.isEmpty() ? std::nullopt : std::optional(Problem(gameOf(matrix)))});
    if (!work)
        return describe(Voice(), work.error());
    QStringList words;
    for (const CheckedTask& task : work->tasks) {
        const QString prefix = work->tasks.size() > 1 ? QString::number(task.number) + u':' : QString();
        for (const Finding& finding : task.table ? task.table->findings : std::vector<Finding>())
            words << prefix + QString::number(finding.step) + nameOf(task.table->table.columns[finding.column]) +
                         "!^~"[static_cast<int>(finding.kind)];
        for (const StatedAnswer& answer : task.answers)
            words << prefix + nameOf(answer.kind) + (answer.isRight ? "" : "!");
    }
    return words.join(u' ');
}

const QString matrix3 = "4 1 5\n6 0 2\n2 4 3\n";

} // namespace

class WrittenTableTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAStepHoweverItIsWritten()
    {
        for (const char* text :
             {"1 1 2000 -3 2 -3 4 0,5", "k1 A1 2\u00a0000 -3 B2 -3 2 + 2 = 4 1/2", "   1  1  2 000  -3  2  -3  4  0,5",
              "1, 1, 2000 -3, 2, -3 4, 0,5", "1,1,2000,-3,2,-3,4,\"0,5\"", ";;1;1;2 000;-3;2;-3;4;=\"1/2\";;",
              "|---|---|\n| 1 | 1 | 2000 | -3 | 2 | -3 | 4 | 0.5 |",
              "\"step\nnumber\"\ti\r1\t1\t2000\t-3\t2\t-3\t4\t0,5\r", "1\t1.0\t2,000\t-3*\t2.0\t-3.0\t4.0\t0.5",
              "1 α [2000, -3] b (-3; 4) 0,5"}) {
            const auto work = checkWork(text, {Problem(gameOf("2000 -3 / -3 4"))});
            QVERIFY2(work && work->tasks.front().isRight(), text);
            QVERIFY2(work->tasks.front().table->table.columns == quantitiesOf(TableLayout::Table10, edwardAndFiona()),
                     text);
        }
    }

    void marks_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("findings");
        const auto add = [](const char* name, const QString& table, const QString& findings) {
            QTest::newRow(name) << table << findings;
        };
        add("dots", opening + "…\n8 3 22 25 25 1 20 24 24 2,88\n9 2 28 25 27 2 21 24 28 2,94", "");
        add("a slip after dots", opening + "... ... ...\n8 3 22 25 26 1 20 24 24 2,88", "8B3!");
        add("a page break",
            opening + "7\nПродолжение таблицы 2\nn i B1 B2 B3 j A1 A2 A3 V\n5 2 16 13 16 2 11 12 16 2,80", "5V!");
        add("a lost row", opening + "5 2 16 13 16 2 11 12 16 2,90\n7 3 20 21 22 1 16 18 22 3,00",
            "Line 7: step 6 should come next, but the row has “7”.");
        add("a word", opening + "5 2 16 oops 16 2 11 12 16 2,90", "Line 6: “oops” in cell 4 is not a number.");
        add("no such row", opening + "5 4 16 13 16 2 11 12 16 2,90",
            "Line 6: “4” in cell 2 is not a strategy from 1 to 3.");
        add("a headed column that is wrong throughout", "n i j V\n1 1 2 5\n2 3 2 6.5\n3 3 1 6", "1V! 2V! 3V!");
        add("answers",
            opening +
                "α = max(1; 0; 2) = 2, β = 5. Цена игры v = 2,96.\nОтвет: p = (2/25; 0,2; 0,72), q = (0,9; 0,1; 0)",
            "alpha beta! v p q!");
        add("estimates", opening + "v ≈ 2,75; p = (1/4; 0; 3/4); 2 ≤ v ≤ 4; w = v + 1", "v p");
    }

    void marks()
    {
        QFETCH(QString, table);
        QTEST(findingsIn(table), "findings");
    }

    void judgesOnlyOnEvidence_data()
    {
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("passedOver");
        const auto add = [](const char* name, const QString& work, const QString& findings,
                            const QString& passed = {}) {
            QTest::newRow(name) << matrix3 + work << findings << passed;
        };
        add("plans",
            "Поиск решения\nx1 x2 x3 F y1 y2 y3\n0,03 0,07 0,24 0,34 0,1 0,2 0,04\n4 6 2 1 4 1 5\n1 0 4 1 6 0 2\n5 2 3 1 2 4 3\nv = 2,96",
            "v", "do not read as an iteration table");
        add("B first",
            "Партии\nn j A1 A2 A3 i B1 B2 B3\n1 1 4 6 2 2 6 0 2\n2 2 5 6 6 2 12 0 4\n3 2 6 6 10 3 14 4 7\n4 2 7 6 14 3 16 8 11",
            "4B3!");
        add("numbered columns",
            "Партии\nn i B1 B2 B3 j A1 A2 A3 V\n1 2 3 4 5 6 7 8 9 10\n" + opening.section(u'\n', 1) +
                "Продолжение\n1 2 3 4 5 6 7 8 9 10\n5 2 16 13 16 2 11 12 16 2,80",
            "5V!");
        add("two tables", "Партии\n" + opening + "Приложение\n" + opening + "5 2 16 13 16 2 11 12 16 2,80", "1:5V!");
        add("a table of another game", "Партии\nn i B1 B2 j A1 A2\n1 1 2 -3 2 -3 4\n2 2 -1 1 1 -1 1\nv = 2,96", "v",
            "does not fit");
        add("an estimate", "α = 2. После 900 итераций v = 2,993", "alpha", "an estimate from play");
        add("no estimate", "После 900 итераций v = 4,75", "v!");
        add("a weight", "β = 4. По Гурвицу при α = 1 берём A1", "beta", "something else");
        add("lost bars", "α = 2. Ответ: v = 2, v = 4", "alpha", "something else");
        add("bars", "Ответ: v\u0332 = 2, v\u0305 = 5", "alpha beta!");
        add("a bound for the value", "Ответ: v = 2", "v!");
        add("a mixed number", "Ответ: v = 2 24/25", "v");
        add("a wrong mixed number", "Ответ: v = 2½", "v!");
        add("a later game", "α = 2\nА теперь другая игра\n9 7\n6 8\nβ = 8", "alpha", "another game");
        add("chances", "α = 2. Погода: p1 = 0,5; p2 = 0,3; p3 = 0,2", "alpha", "something else");
        add("a share to a line", "Стратегии:\np1 = 0,08\np2 = 0,2\np3 = 0,72\nСтратегия B: q1 = 0,9; q2 = 0,1; q3 = 0",
            "p q!");
    }

    void judgesOnlyOnEvidence()
    {
        QFETCH(QString, work);
        QFETCH(QString, passedOver);
        QTEST(findingsIn(work, ""), "findings");
        const QString said = Text::joined(listPassedOver(Voice(), checkWork(work.toUtf8(), {})->passedOver, 9)).plain();
        QVERIFY2(passedOver.isEmpty() ? said.isEmpty() : said.contains(passedOver), qPrintable(said));
    }

    void readsTheShareOfEachNamedStrategy()
    {
        const QString page = "<table><tr><td>1<td>4<tr><td>0<td>0<tr><td>3<td>2</table><p>S_A =</p>"
                             "<table><tr><td>A1<td>A3<tr><td>%1<td>%2</table>";
        QCOMPARE(findingsIn(page.arg("1/4", "3/4"), ""), "p");
        QCOMPARE(findingsIn(page.arg("1/2", "1/2"), ""), "p!");
    }

    void readsATableBesideItsMatrix()
    {
        const QStringList beside{"\tB1\tB2\tB3", "A1\t4\t1\t5", "A2\t6\t0\t2", "A3\t2\t4\t3", "\t\t\t"};
        QStringList lines = opening.trimmed().replace(u' ', u'\t').split(u'\n');
        for (int k = 0; k < lines.size(); ++k)
            lines[k].prepend(beside[k] + "\t\t");
        const auto work = checkWork(lines.join(u'\n').toUtf8(), {Problem(gameOf(game3))});
        QVERIFY(work && work->isRight());
        QVERIFY(work->tasks.front().table->table.columns == quantitiesOf(TableLayout::Table10, gameOf(game3)));
    }

    void takesNoOtherGamesTableForRight()
    {
        for (const QString& table : {opening, opening.section(u'\n', 1)})
            QVERIFY(findingsIn(table, "13 4 16 / 19 1 7 / 7 13 10").startsWith("1B1! 1B2!"));
        QVERIFY(findingsIn(opening.section(u'\n', 1), "1 2 / 3 4").contains("does not fit the game"));
    }

    void saysWhatItCouldNotCheckAcrossDots()
    {
        const auto work =
            checkWork((opening + "…\n1000000 3 3000000 3000001 3666667 1 3000000 2999998 3000002 3,00").toUtf8(),
                      {Problem(gameOf(game3))});
        QVERIFY(work && work->tasks.front().isRight());
        QCOMPARE(work->tasks.front().table->trustedSteps, std::vector<StepCount>{1'000'000});
    }

    void findsEachTasksOwnGame()
    {
        const QString first = "Задача 1\n4 1 5\n6 0 2\n2 4 3\nПосле сдвига\n5 2 6\n7 1 3\n3 5 4\nИтерации\n" + opening;
        QCOMPARE(
            findingsIn(first + "Задача 2\n2 -3\n-3 4\n\nn i B1 B2 j A1 A2\n1 1 2 -3 2 -3 4\n2 2 -1 1 1 -1 2\nv = -1/12",
                       ""),
            "2:2A2! 2:v");
        QVERIFY(findingsIn(opening, "").contains("no payoff matrix"));
    }

    void followsTheUsersCorrection()
    {
        const QByteArray bare = (opening.section(u'\n', 1).replace(QRegularExpression(R"(\d,\d+)"), "9")).toUtf8();
        QVERIFY(checkWork(bare, {Problem(gameOf(game3))})->tasks.front().isRight());
        const QStringList columns = QString("n i B1 B2 B3 j A1 A2 A3 V").split(u' ');
        QCOMPARE(checkWork(bare, {Problem(gameOf(game3)), {columns}})->tasks.front().table->count(Finding::Kind::New),
                 4);
    }

    void refusesTooManyLinesAtOnce()
    {
        QVERIFY(findingsIn(QString("1\n").repeated(TableError::mostLines + 1)).startsWith("A work may have at most"));
    }

    void readsAnyLayout()
    {
        const int tables =
            qEnvironmentVariableIsSet("MAXIMIN_TABLES") ? qEnvironmentVariableIntValue("MAXIMIN_TABLES") : 10'000;
        Dice dice(15);
        int located = 0;
        int slips = 0;
        int excused = 0; // Twins, and tables whose slip leaves too little evidence for a verdict
        QStringList faults;
        for (int round = 0; round < tables; ++round) {
            const Game game = randomGame(dice, dice.between(2, 4), dice.between(2, 4), round % 7 == 0 ? 2 : 9);
            test::StudentTable student(game, dice);
            const int steps = dice.between(8, 14);
            test::StudentTable::Slip slip{
                round % 2 == 0 ? 0 : dice.between(1, steps),
                student.columns[dice.between(0, static_cast<int>(student.columns.size()) - 1)]};
            const QString text = student.lines(steps, slip).join(u'\n');
            const auto work = checkWork(text.toUtf8(), {Problem(game)});
            const CheckedTable* checked = work ? work->tasks.front().table.get() : nullptr;
            const auto isAtSlip = [&](const CheckedTable* reading) {
                const Finding* first = reading ? reading->firstMistake() : nullptr;
                return first && first->step == slip.step && student.columns[first->column] == slip.quantity;
            };
            const Finding* first = checked ? checked->firstMistake() : nullptr;
            // A slip that is a legal move under another convention leaves the table right for longer.
            const bool isLegal = checked && (!first || first->step >= slip.step) &&
                                 (checked->scheme != student.scheme || checked->table.columns != student.columns) &&
                                 !slip.quantity.isAverage() && checked->table.columnOf(slip.quantity);
            // With no column of choices, a slip at a tie is as well one in another sum, after the other choice.
            const bool isTwin = first && first->step == slip.step && slip.quantity.kind == Quantity::Kind::Sum &&
                                student.columns[first->column].kind == Quantity::Kind::Sum &&
                                student.columns[first->column].player == slip.quantity.player &&
                                checked->count(Finding::Kind::New) == 1 &&
                                !checked->table.columnOf({Quantity::Kind::Choice, opponent(slip.quantity.player)});
            excused += student.hasSlipped && !isAtSlip(checked) && !isLegal && (!checked || isTwin) ? 1 : 0;
            slips += student.hasSlipped ? 1 : 0;
            located += student.hasSlipped && isAtSlip(checked) ? 1 : 0;
            if (student.hasSlipped ? checked && !isAtSlip(checked) && !isLegal && !isTwin : !checked || first)
                faults << QString("%1; slip %2 %3; found %4\n%5")
                              .arg(spelled(game), QString::number(student.hasSlipped ? slip.step : 0),
                                   nameOf(slip.quantity), findingsIn(text, spelled(game)).left(60), text);
        }
        qInfo("%d of %d slips located", located, slips);
        for (const QString& fault : faults.mid(0, 6))
            qInfo("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
        QVERIFY2(excused <= 2, qPrintable(QString::number(excused)));
        QVERIFY(100 * located > 97 * slips);
    }
};

MAXIMIN_TEST(WrittenTableTest)
#include "WrittenTableTest.moc"
