#include "core/explain/iterations/IterationWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

/// Marks are spelled as _ for a minimum, ^ for a maximum and ! for the chosen one.
QString spelledRow(const Table& table, std::int64_t row)
{
    QStringList cells;
    for (const TableCell& cell : table.open()(row, {})) {
        cells << cell.text.plain() + (cell.marks & Mark::Minimum ? "_" : "") + (cell.marks & Mark::Maximum ? "^" : "") +
                     (cell.marks & Mark::Chosen ? "!" : "");
    }
    return cells.join(' ');
}

} // namespace

class IterationWordsTest : public QObject {
    Q_OBJECT

private slots:
    void laysOut_data()
    {
        QTest::addColumn<TableLayout>("layout");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Table 10") << TableLayout::Table10 << "8 2 −4_! 4 1 1^! −3 −0.188";
        QTest::newRow("with bounds") << TableLayout::WithBounds << "8 2 −4_! 4 1 1^! −3 −0.500 0.125 −0.188";
        QTest::newRow("with error") << TableLayout::WithError << "8 2 1 1^! −3 −4_! 4 0.125 −0.500 0.143";
    }

    void laysOut()
    {
        QFETCH(TableLayout, layout);
        const IterationRun run = IterationRun(edwardAndFiona(), {}).playedTo({10});
        QTEST(spelledRow(iterationTable(Voice(), run, layout, Spelling::Decimal), 7), "expected");
    }

    void givesSpreadsheetsTheNumbersThatItShows()
    {
        const IterationRun run = IterationRun(edwardAndFiona(), {}).playedTo({30});
        for (const TableLayout layout : {TableLayout::Table10, TableLayout::WithBounds, TableLayout::WithError}) {
            const Table table = iterationTable(Voice(), run, layout, Spelling::Decimal).slice(6, 20);
            for (int row = 0; row < table.rowCount; ++row) {
                QVERIFY(std::ranges::equal(table.open(Table::Detail::Numbers)(row, {}), table.open()(row, {}), {},
                                           &TableCell::number, &TableCell::number));
            }
            QCOMPARE(table.everyNth(3).open(Table::Detail::Numbers)(2, {})[0].number, Rational(9));
        }
    }

    void marksAndNamesATie()
    {
        const IterationRun run = IterationRun(gameOf("1 1 / 0 2"), {.ties = TieRule::Last}).playedTo({1});
        QCOMPARE(spelledRow(iterationTable(Voice(), run, TableLayout::Table10, Spelling::Decimal), 0),
                 "1 1 1_ 1_! 2 1 2^! 1.500");
        const Text words = explainStep(Voice(), run.settings(), {}, run.stepAt(1));
        QCOMPARE(words.plain(), "Step 1. A starts with A1. Against the frequencies p = (1, 0), B loses least with B2: "
                                "on average 1. It ties with B1.");
        const auto choice = readTieLink(words.spans[words.spans.size() - 2].emphasis.link);
        QVERIFY(choice && choice->player == Player::B && choice->strategy == 0);
    }

    void countsStepsInRussian_data()
    {
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("words");
        QTest::newRow("one") << 21 << "21 партию";
        QTest::newRow("few") << 1002 << "1002 партии";
        QTest::newRow("many") << 111 << "111 партий";
    }

    void countsStepsInRussian()
    {
        QFETCH(int, steps);
        QFETCH(QString, words);
        const Blocks summary = summarizeIterations(Voice(Language::Russian),
                                                   IterationRun(edwardAndFiona(), {}).playedTo({steps}).stepAt(steps));
        QVERIFY(std::get<Paragraph>(summary.front()).text.plain().contains(words));
    }
};

MAXIMIN_TEST(IterationWordsTest)
#include "IterationWordsTest.moc"
