#include "core/export/tex/Latex.h"
#include "core/export/tex/Markdown.h"
#include "tests/export/Fixture.h"
#include "tests/support/Registry.h"

#include <QRegularExpression>

using namespace maximin;
using namespace maximin::test;

namespace {

/// The text of the compiled pages. An error, a lost character or a box that sticks out fails the test.
QString compiled(const Bench& bench, const QString& name)
{
    static const QRegularExpression fault(R"(Overfull \\hbox \((\d\d+|[4-9])\..*|Missing character.*)");
    bench.run("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", name + ".tex"});
    if (const QRegularExpressionMatch match = fault.match(bench.read(name + ".log")); match.hasMatch())
        QTest::qFail(qPrintable(match.captured()), __FILE__, __LINE__);
    return bench.run("pdftotext", {"-layout", name + ".pdf", "-"});
}

Table wideTable()
{
    const TableCell cell{
        Voice().exact(-12345), {}, Mark::Minimum | Mark::Chosen | Mark::Pivot | Mark::Struck | Mark::Highlighted};
    std::vector<TableRow> rows(2, TableRow(44, cell));
    rows[0][0] = {QString(90, u'W')};
    rows[1][0] = {QString("[中é😀] Имя")};
    return Table::of(QString("Wide"), std::vector<TableColumn>(44, {Formula::indexed("B", 0)}), rows);
}

} // namespace

class TexTest : public QObject {
    Q_OBJECT

private slots:
    void latexCompiles()
    {
        for (const Language language : {Language::Russian, Language::English}) {
            const Bench bench;
            Report report = fixtureReport(language);
            report.blocks.emplace_back(wideTable());
            bench.write(report, writeLatex, "report.tex");
            const QString text = compiled(bench, "report");
            for (const QString& name :
                 {QString("=1+1"), QString("<b>"), QString("\\input{x}"), QString("U+4E2D"), QString("Имя")})
                QVERIFY2(text.contains(name), qPrintable(name));
        }
    }

    void tableAloneIsFragment()
    {
        const Bench bench;
        bench.write({Voice(), {}, {wideTable()}}, writeLatex, "table.tex");
        const QString packages = bench.read("table.tex").section(u'\n', 0, 1).remove(u'%');
        QFile host(bench.path("host.tex"));
        QVERIFY(host.open(QIODevice::WriteOnly));
        host.write("\\documentclass{article}\\textwidth=137mm" + packages.toUtf8() +
                   "\\begin{document}\\input{table}\\end{document}");
        host.close();
        QVERIFY(compiled(bench, "host").contains("Wide"));
    }

    void markdownReadsBack()
    {
        for (const Language language : {Language::Russian, Language::English}) {
            const Bench bench;
            bench.write(fixtureReport(language), writeMarkdown, "report.md");
            const QString html = bench.run("pandoc", {"--from=gfm+tex_math_dollars", "--mathml", "--wrap=none",
                                                      "--fail-if-warnings", "report.md"});
            QVERIFY(html.contains(awkwardNames.join(' ').toHtmlEscaped()));
            for (const char* piece :
                 {"<table>", "<mfrac>", "<mtable>", "<munder>", "<mover>", "src=\"data:image/svg+xml"})
                QVERIFY2(html.contains(piece), piece);
        }
    }
};

MAXIMIN_TEST(TexTest)
#include "TexTest.moc"
