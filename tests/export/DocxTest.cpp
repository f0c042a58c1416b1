#include "core/export/docx/Docx.h"

#include "tests/export/Fixture.h"
#include "tests/support/Registry.h"

#include <QBuffer>
#include <QRegularExpression>

using namespace maximin;

namespace {

/// The fixture, then every mark and formulas far wider than a page.
Report crowdedReport(Language language)
{
    Report report = test::fixtureReport(language);
    std::vector<Formula> numbers;
    for (int k = 0; k < 40; ++k)
        numbers.push_back(report.voice.exact(Rational(70'001 + k)));
    const Formula sum = Formula::joined(numbers, Formula::operation("+"));
    TableRow marked;
    for (const Mark mark : {Mark::Minimum, Mark::Maximum, Mark::Chosen, Mark::Pivot, Mark::Struck, Mark::Highlighted})
        marked.push_back({report.voice.rounded(Rational(47) / 250), {}, mark});
    report.blocks +=
        {Equation{sum},
         Equation{Formula::system({sum, math(u"x = 1")})},
         Equation{Formula::matrix(20, numbers)},
         Paragraph{report.voice.tuple(numbers)},
         Paragraph{QString("bell\a!") + QChar(0xd800)},
         Table::of(QString("Marks"), std::vector<TableColumn>(marked.size(), {QString("column")}), {marked})};
    return report;
}

} // namespace

class DocxTest : public QObject {
    Q_OBJECT

private slots:
    void libreOfficePrintsIt()
    {
        const test::Bench bench;
        bench.write(crowdedReport(Language::Russian), writeDocx, "report.docx");
        bench.run("soffice", {"--convert-to", "pdf", "report.docx"});
        const QString text = bench.run("pdftotext", {"-layout", "report.pdf", "-"});
        for (const QString& expected :
             test::awkwardNames + QStringList{"Таблица 1 — ", "Рисунок 1 — ", "0,188", "bell!"})
            QVERIFY2(text.contains(expected), qPrintable(expected));
        QVERIFY2(!text.contains(u'¿'), "LibreOffice marks a formula that it cannot read");
        // A formula that ran off the page would lose its last term.
        QCOMPARE(QString(text).remove(QRegularExpression("[\\s\u202f]")).count("70040"), 4);
        const QStringList pages = text.split(u'\f');
        QVERIFY(pages[0].contains("R&D <game>"));
        QVERIFY(pages[0].trimmed().endsWith("2026"));
        QVERIFY(pages[1].trimmed().endsWith(" 2"));
    }

    void pandocReadsStylesAndEquations()
    {
        const test::Bench bench;
        bench.write(test::fixtureReport(Language::English), writeDocx, "report.docx");
        const QString html = bench.run("pandoc", {"report.docx", "--to=html", "--mathjax", "--wrap=none"});
        for (const char* expected :
             {"\\frac{7}{12}", "p_{1}", "\\left\\{", "matrix}", "<thead>", "<sub>", "<img", "&lt;b&gt;"})
            QVERIFY2(html.contains(expected), expected);
        QVERIFY(html.contains(QRegularExpression("<h[1-3]")));
    }

    void cancellingWritesNothing()
    {
        std::stop_source source;
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const Watch watch{source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeDocx(test::fixtureReport(Language::English), buffer, watch));
        QCOMPARE(buffer.size(), 0);
    }
};

MAXIMIN_TEST(DocxTest)
#include "DocxTest.moc"
