#include "ui/dialogs/report/Printing.h"
#include "tests/export/Fixture.h"
#include "tests/support/Registry.h"

#include <QPrinter>

using namespace maximin;

class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void honoursTheDialog_data()
    {
        QTest::addColumn<QString>("ranges");
        QTest::addColumn<bool>("isReversed");
        QTest::addColumn<int>("copies");
        QTest::addColumn<bool>("isCollated");
        QTest::addColumn<QString>("printed");
        QTest::newRow("a list") << "1,3-4" << false << 1 << true << "134";
        QTest::newRow("reversed") << "1,3-4" << true << 1 << true << "431";
        QTest::newRow("collated") << "2-3" << false << 2 << true << "2323";
        QTest::newRow("not collated") << "2-3" << true << 2 << false << "3322";
        QTest::newRow("partly past the end") << "2,90-99" << false << 1 << true << "2";
        QTest::newRow("past the end") << "90-99" << false << 1 << true << "";
    }

    void honoursTheDialog()
    {
        QFETCH(QString, ranges);
        QFETCH(bool, isReversed);
        QFETCH(int, copies);
        QFETCH(bool, isCollated);
        QFETCH(QString, printed);
        const test::Bench bench;
        QPrinter printer;
        printer.setOutputFileName(bench.path("printed.pdf"));
        printer.setPageRanges(QPageRanges::fromString(ranges));
        printer.setPageOrder(isReversed ? QPrinter::LastPageFirst : QPrinter::FirstPageFirst);
        printer.setCopyCount(copies);
        printer.setCollateCopies(isCollated);
        const Notice notice = printReport({Voice(), QString("Long"), Blocks(200, Paragraph{QString("line")})}, printer);
        QCOMPARE(notice.kind == Notice::Kind::Done, !printed.isEmpty());
        if (printed.isEmpty()) {
            QVERIFY(notice.text.contains("ends on page") && !QFile::exists(bench.path("printed.pdf")));
            return;
        }
        // The pages' numbers are the only digits.
        QString text = bench.run("pdftotext", {"printed.pdf", "-"});
        QCOMPARE(text.removeIf([](QChar sign) { return !sign.isDigit(); }), printed);
    }
};

MAXIMIN_TEST(PrintingTest)
#include "PrintingTest.moc"
