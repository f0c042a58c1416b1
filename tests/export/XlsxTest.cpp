#include "core/export/xlsx/Xlsx.h"

#include "core/explain/live/LiveIterations.h"
#include "core/report/LiveSheet.h"
#include "tests/export/Fixture.h"
#include "tests/support/Registry.h"

#include <QBuffer>
#include <QDir>
#include <QScopeGuard>

#include <cmath>

using namespace maximin;

namespace {

constexpr StepCount steps = 30;

Table tableOf(const Game& game, const IterationSettings& settings, TableLayout layout, StepCount length = steps)
{
    const IterationRun run = IterationRun(game, settings).playedTo({length});
    return withLiveFormulas(iterationTable(Voice(), run, layout, Spelling::Decimal), Voice(), run, layout);
}

/// `table` as a user leaves it who has typed in the payoffs of `edited`, with every computed value stale.
Table withInputsOf(Table table, const Table& edited)
{
    LiveSheet live = *table.live;
    live.inputs = edited.live->inputs;
    table.live = std::make_shared<const LiveSheet>(live);
    return table;
}

void forceRecalculation(const test::Bench& bench)
{
    QVERIFY(QDir().mkpath(bench.path("profile/user")));
    QFile file(bench.path("profile/user/registrymodifications.xcu"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write("<oor:items xmlns:oor='http://openoffice.org/2001/registry'>"
               "<item oor:path='/org.openoffice.Office.Calc/Formula/Load'>"
               "<prop oor:name='OOXMLRecalcMode' oor:op='fuse'><value>0</value></prop></item></oor:items>");
}

double numberOf(const QString& field)
{
    const QStringList parts = field.split('/');
    bool isNumber = false;
    const double top = parts[0].toDouble(&isNumber);
    return isNumber ? top / parts.value(1, "1").toDouble() : NAN;
}

void compareNumbers(const QString& csv, const Table& table, int headerRows)
{
    const QStringList lines = csv.split('\n');
    QVERIFY(lines.size() > headerRows + table.rowCount);
    const Table::Reader read = table.open();
    for (int row = 0; row < table.rowCount; ++row) {
        const QString& line = lines[headerRows + row];
        const TableRow cells = read(row, {});
        for (int k = 0; k < std::ssize(cells); ++k) {
            const double miss = numberOf(line.section('\t', k, k)) - cells[k].number.value_or(0).toDouble();
            QVERIFY2(std::abs(miss) < 1e-9, qPrintable(QString("Column %1 of %2").arg(k).arg(line)));
        }
    }
}

} // namespace

class XlsxTest : public QObject {
    Q_OBJECT

    test::Bench bench_;
    std::map<QString, Table> expected_;

    void addLive(const QString& name, const Table& written, const Table& expected)
    {
        bench_.write({Voice(), {}, {withInputsOf(written, expected)}}, writeXlsx, name + ".xlsx");
        expected_[name] = expected;
    }

    void addLiveSheets()
    {
        // Tenths and thirds tie only if the sums shed their binary error.
        const Game games[] = {gameOf("1/10 2/10 3/10 1/10 / 3/10 1/10 0 3/10 / 2/10 2/10 1/10 2/10"),
                              gameOf("1/3 -2/3 1 0 / 0 1 -1/3 0 / 1/3 -2/3 1 2/3")};
        for (const Scheme scheme : allSchemes) {
            for (const TieRule ties : {TieRule::First, TieRule::Last, TieRule::Keep, TieRule::Switch}) {
                for (const Game& game : games) {
                    const int number = static_cast<int>(expected_.size());
                    IterationSettings settings{scheme, Start::Given, {1, 2}, ties};
                    if (number % 5 == 0)
                        settings.ownMoves = {{2, {2, std::nullopt}}, {5, {0, 3}}};
                    const auto layout = static_cast<TableLayout>(number % 3);
                    const Game before = game.restrictedTo({{2, 0, 1}, {1, 3, 0, 2}}).shiftedBy(1);
                    addLive(QString("live%1").arg(number), tableOf(before, settings, layout),
                            tableOf(game, settings, layout));
                }
            }
        }
        const Table random = tableOf(games[0], {.ties = TieRule::Random}, TableLayout::WithError);
        QVERIFY(random.note.plain().contains("fixed numbers"));
        addLive("random", random, random);
        const Table single = tableOf(gameOf("3"), {.ties = TieRule::Switch}, TableLayout::Table10);
        addLive("single", tableOf(gameOf("2"), {.ties = TieRule::Switch}, TableLayout::Table10), single);
        const Table sliced = tableOf(games[1], {}, TableLayout::Table10).slice(0, 2);
        addLive("sliced", sliced, sliced);
    }

private slots:
    void initTestCase()
    {
        forceRecalculation(bench_);
        bench_.write(test::fixtureReport(Language::Russian), writeXlsx, "fixture.xlsx");
        addLiveSheets();
        // Tabs, UTF-8, full precision, and a file for each sheet.
        const QString filter = "csv:Text - txt - csv (StarCalc):9,34,76,1,,1033,false,true,false,false,false,-1";
        bench_.run("soffice", QStringList{"--convert-to", filter} + QDir(bench_.path("")).entryList({"*.xlsx"}));
    }

    void fixtureComesBack()
    {
        const QString front = bench_.read("fixture-Отчёт.csv");
        for (const QString& name : test::awkwardNames + QStringList{"R&D <game>", "Group_5", "Рисунок 1"})
            QVERIFY2(front.contains(name), qPrintable(name));
        const QStringList tables = QDir(bench_.path("")).entryList({"fixture-Таблица*"});
        QCOMPARE(tables.size(), 1);
        compareNumbers(bench_.read(tables[0]), std::get<Table>(test::fixtureReport(Language::Russian).blocks.back()),
                       3);
    }

    void liveSheetRecalculates_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& entry : expected_)
            QTest::newRow(qPrintable(entry.first)) << entry.first;
    }

    void liveSheetRecalculates()
    {
        QFETCH(QString, name);
        compareNumbers(bench_.read(name + "-Table 1.csv"), expected_[name], LiveSheet::headerRows);
    }

    void printsALongCommentInItsCell()
    {
        const Table table =
            Table::of({}, {{QString("Comment"), {}, TableColumn::Align::Left}}, {{{QString("lengthy ").repeated(30)}}});
        bench_.write({Voice(), {}, {table}}, writeXlsx, "comment.xlsx");
        bench_.run("soffice", {"--convert-to", "pdf", "comment.xlsx"});
        const QString printed = bench_.run("pdftotext", {"-layout", "comment.pdf", "-"});
        QCOMPARE(printed.count("lengthy"), 30);
        QVERIFY(printed.split(u'\n').filter("lengthy").size() >= 3);
    }

    void refusesWhatASheetCannotHold()
    {
        const auto objection = [](int columns, std::int64_t rows) {
            return objectToXlsx({Voice(), {}, {Table{{}, {}, std::vector<TableColumn>(columns), rows}}}).plain();
        };
        QCOMPARE(objection(16'384, 1'000'000), "");
        QVERIFY(objection(2, 1'048'576).contains("CSV"));
        QVERIFY(objection(16'385, 1).contains("columns"));
    }

    void cancellingLeavesNothing()
    {
        const QTemporaryDir scratch;
        const auto restore = qScopeGuard([before = QDir::tempPath()] { qputenv("TMPDIR", QFile::encodeName(before)); });
        qputenv("TMPDIR", QFile::encodeName(scratch.path()));
        std::stop_source source;
        const Watch watch{source.get_token(), [&](double share) {
                              if (share > 0.5)
                                  source.request_stop();
                          }};
        QBuffer buffer;
        QVERIFY(buffer.open(QIODevice::WriteOnly));
        const Report report{Voice(), {}, {tableOf(edwardAndFiona(), {}, TableLayout::Table10, 200)}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeXlsx(report, buffer, watch));
        QCOMPARE(buffer.size(), 0);
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
};

MAXIMIN_TEST(XlsxTest)
#include "XlsxTest.moc"
