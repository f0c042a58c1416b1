#include "core/documents/NumberReader.h"
#include "core/documents/sheet/BinaryNumber.h"
#include "core/games/read/GameReader.h"
#include "core/math/Limits.h"
#include "tests/support/Files.h"
#include "tests/support/Registry.h"

#include <QFile>
#include <QMap>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <zip.h>

using namespace maximin;
using Parts = QMap<QByteArray, QByteArray>;

namespace {

QByteArray zipped(const Parts& parts)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.zip");
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        zip_source_t* source = zip_source_buffer(archive, part->constData(), part->size(), 0);
        zip_set_file_compression(archive, zip_file_add(archive, part.key().constData(), source, 0), ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return test::contentOf(path);
}

Parts xlsx(const QByteArray& rows, const QByteArray& after = {})
{
    return {
        {"xl/workbook.xml", "<workbook><sheet r:id='a'/><sheet state='hidden' r:id='h'/><sheet r:id='b'/></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         "<all><R Id='b' Type='/worksheet' Target='/xl/b.xml'/><R Id='a' Type='/worksheet' Target='a.xml'/>"
         "<R Id='h' Type='/worksheet' Target='h.xml'/><R Type='/styles' Target='styles.xml'/>"
         "<R Type='/sharedStrings' Target='strings.xml'/></all>"},
        {"xl/strings.xml", "<sst><si><r><t>1/</t></r><r><t>7</t></r><rPh><t>9</t></rPh></si></sst>"},
        {"xl/styles.xml",
         "<s><numFmt numFmtId='164' formatCode='d\\-mmm'/><numFmt numFmtId='165' formatCode='[Red]0\" days\"'/>"
         "<cellXfs><xf/><xf numFmtId='16'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></s>"},
        {"xl/a.xml", "<w><sheetData><row><c><v>2024</v></c></row></sheetData></w>"},
        {"xl/h.xml", "<w><sheetData><row><c><v>8</v></c><c><v>9</v></c></row></sheetData></w>"},
        {"xl/b.xml", "<w><sheetData>" + rows + "</sheetData>" + after + "</w>"}};
}

/// 7 and −1 over 0 and the given cell, from C5.
Parts xlsxEndingIn(const QByteArray& cell, const QByteArray& after = {})
{
    return xlsx("<row r='5'><c r='C5'><v>7</v></c><c><v>-1</v></c></row><row><c r='C6'><v>0</v></c>" + cell + "</row>",
                after);
}

Parts ods(const QByteArray& rows)
{
    return {{"content.xml", "<d><t:table>" + rows + "</t:table></d>"}};
}

QByteArray odsRows(const QByteArray& rows, const QByteArray& columns, const QByteArray& value,
                   const QByteArray& rest = {})
{
    return "<t:table-row t:number-rows-repeated='" + rows + "'><t:table-cell t:number-columns-repeated='" + columns +
           "' " + value + "/>" + rest + "</t:table-row>";
}

constexpr auto five = "o:value-type='float' o:value='5'";

QString payoffsOf(const Problem& problem)
{
    QStringList cells;
    for (int i = 0; i < problem.game().rows(); ++i) {
        for (int j = 0; j < problem.game().columns(); ++j)
            cells << writeNumber(problem.payoff({i, j}));
        cells << "|";
    }
    return cells.join(u' ').chopped(2);
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheIntendedNumber()
    {
        QCOMPARE(intendedNumber("0.10000000000000001"), "0.1");
        QCOMPARE(intendedNumber("0.30000000000000004"), "0.3");
        QCOMPARE(intendedNumber("3.1415926535897931"), "3.14159265358979");
        QCOMPARE(intendedNumber("0.3333"), "0.3333");
        QRandomGenerator dice(1);
        for (int k = 0; k < 5000; ++k) {
            const int top = dice.bounded(-99'999, 99'999);
            const int bottom = dice.bounded(1, 9999);
            const QString stored = QString::number(1.0 * top / bottom, 'g', 15 + k % 3);
            QVERIFY2(readNumber(intendedNumber(stored))->value == Rational(top) / bottom, qPrintable(stored));
        }
    }

    void reads_data()
    {
        QTest::addColumn<Parts>("parts");
        QTest::addColumn<QString>("payoffs");
        QTest::newRow("formula") << xlsxEndingIn("<c><f>1/3</f><v>0.333333333333333</v></c>") << "7 -1 | 0 1/3";
        QTest::newRow("rich string") << xlsxEndingIn("<c t='s'><v>0</v></c>") << "7 -1 | 0 1/7";
        QTest::newRow("inline") << xlsxEndingIn("<c t='inlineStr'><is><t>2,5</t></is></c>") << "7 -1 | 0 2.5";
        QTest::newRow("format with words") << xlsxEndingIn("<c s='3'><v>6</v></c>") << "7 -1 | 0 6";
        QTest::newRow("far away") << xlsx("<row><c r='XFC1048576'><v>1</v></c><c><v>2</v></c></row>") << "1 2";
        QTest::newRow("repeats") << ods(odsRows("2", "3", five) + odsRows("1048000", "16384", "")) << "5 5 5 | 5 5 5";
    }

    void reads()
    {
        QFETCH(Parts, parts);
        const auto game = readGame(zipped(parts), {});
        QVERIFY(game);
        QTEST(payoffsOf(game->project.task().problem), "payoffs");
    }

    void readsWhatLibreOfficeSaved()
    {
        for (const QString extension : {"xlsx", "ods"}) {
            const auto game =
                readGame(test::contentOf(MAXIMIN_SOURCE_DIR "/tests/fixtures/games/crops." + extension), {});
            QVERIFY(game);
            const Problem& problem = game->project.task().problem;
            QCOMPARE(payoffsOf(problem), "1/3 -3 0.1 | 4 4 -22/7");
            QCOMPARE(problem.title, "Crops and weather");
            QCOMPARE(problem.strategyName(Player::A, 1), "Рожь");
            QCOMPARE(problem.strategyName(Player::B, 2), "Wet");
        }
    }

    void refuses_data()
    {
        QTest::addColumn<Parts>("parts");
        QTest::addColumn<ReadCause>("cause");
        QTest::addColumn<QPoint>("cell");
        const QPoint last(4, 6);
        QTest::newRow("built-in date") << xlsxEndingIn("<c s='1'><v>45323</v></c>") << ReadCause::Date << last;
        QTest::newRow("custom date") << xlsxEndingIn("<c s='2'><v>45323</v></c>") << ReadCause::Date << last;
        QTest::newRow("no result") << xlsxEndingIn("<c><f>1/3</f><v/></c>") << ReadCause::FormulaWithoutResult << last;
        QTest::newRow("error") << xlsxEndingIn("<c t='e'><v>#DIV/0!</v></c>") << ReadCause::NotANumber << last;
        QTest::newRow("short row") << xlsxEndingIn("") << ReadCause::RaggedRow << last;
        QTest::newRow("merged") << xlsxEndingIn("<c><v>6</v></c>", "<mergeCell ref='C6:D6'/>") << ReadCause::MergedCell
                                << QPoint(3, 6);
        QTest::newRow("lost string") << xlsxEndingIn("<c t='s'><v>1</v></c>") << ReadCause::BrokenWorkbook << QPoint();
        QTest::newRow("ODS date") << ods(odsRows("2", "2", five,
                                                 "<t:table-cell o:value-type='date' o:date-value='2024-02-01'/>"))
                                  << ReadCause::Date << QPoint(3, 1);
        QTest::newRow("1001 rows") << ods(odsRows("1001", "3", five)) << ReadCause::TooManyStrategies
                                   << QPoint(1, 1001);
        QTest::newRow("huge repeats") << ods(odsRows("9999999999", "9999999999", five)) << ReadCause::SheetTooLarge
                                      << QPoint();
        QTest::newRow("too large") << ods(QByteArray(limits::fileBytes, ' ')) << ReadCause::SheetTooLarge << QPoint();
        QTest::newRow("deep") << ods(QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200))
                              << ReadCause::TooDeep << QPoint();
        QTest::newRow("empty") << ods("") << ReadCause::NoNumbers << QPoint(1, 1);
        QTest::newRow("no workbook") << Parts{{"word/document.xml", "<d/>"}} << ReadCause::UnknownForm << QPoint();
    }

    void refuses()
    {
        QFETCH(Parts, parts);
        QFETCH(ReadCause, cause);
        const auto game = readGame(zipped(parts), {});
        QVERIFY(!game);
        QCOMPARE(game.error().cause, cause);
        QTEST(QPoint(game.error().place.column, game.error().place.line), "cell");
    }

    void namesCellsDespiteMutations()
    {
        QRandomGenerator dice(2);
        const QByteArray alphabet = "0123456789-.eAZ<>/' ";
        for (int k = 0; k < 600; ++k) {
            Parts parts = k % 2 == 0 ? ods(odsRows("2", "3", five) + odsRows("10", "3", five))
                                     : xlsxEndingIn("<c t='s'><v>0</v></c>", "<mergeCell ref='A1:B2'/>");
            QByteArray& part = *std::next(parts.begin(), dice.bounded(parts.size()));
            part.replace(dice.bounded(part.size()), dice.bounded(2), alphabet.mid(dice.bounded(alphabet.size()), 1));
            const auto game = readGame(zipped(parts), {});
            QVERIFY(game || game.error().place.line == 0 || game.error().place.isSheetCell);
        }
    }
};

MAXIMIN_TEST(WorkbookTest)
#include "WorkbookTest.moc"
#include "core/games/read/GameReader.h"
