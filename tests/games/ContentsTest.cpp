#include "core/documents/contents/Contents.h"
#include "core/documents/NumberReader.h"
#include "core/explain/messages/Messages.h"
#include "tests/support/Parsers.h"
#include "tests/support/Registry.h"

#include <QFile>
#include <QTest>

using namespace maximin;
using namespace maximin::test;

namespace {

/// A line for each block: the first letter of its kind ("I" for a picture), and its rows. Or else the message.
QString outlineOf(const QByteArray& bytes)
{
    const auto contents = readContents(identify(bytes));
    if (!contents)
        return describe(Voice(), contents.error());
    QStringList blocks;
    for (const ContentLines block : blocksOf(*contents)) {
        QStringList rows;
        for (const ContentLine& line : block) {
            QStringList cells;
            for (int k = 0; k < line.cellCount(); ++k)
                cells << line.cell(k).toString().simplified();
            rows << cells.join(u'|');
        }
        blocks << QString("PHLTMI"[static_cast<int>(block.front().kind)]) + u' ' + rows.join("; ");
    }
    return blocks.join(u'\n');
}

QByteArray wordFile(const QByteArray& paragraph, const QByteArray& styles = {})
{
    return zipped(
        "word/_rels/document.xml.rels\n<Relationships><Relationship Target='s.xml' Type='/styles'/>"
        "<Relationship Target='n.xml' Type='/numbering'/></Relationships>\fword/s.xml\n<styles>" +
        styles +
        "</styles>\fword/n.xml\n<numbering><num numId='1'><lvl ilvl='0'><numFmt val='bullet'/><lvlText val='–'/></lvl></num></numbering>"
        "\fword/document.xml\n<document><body><p>" +
        paragraph + "</p></body></document>");
}

QByteArray openFile(const QByteArray& body, const QByteArray& styles = {})
{
    return zipped("content.xml\n<document-content>" + styles + "<body>" + body + "</body></document-content>");
}

QByteArray excelFile(const QByteArray& sheet)
{
    return zipped(
        "xl/workbook.xml\n<workbook><sheet name='S' id='r'/></workbook>\fxl/_rels/workbook.xml.rels\n<Relationships>"
        "<Relationship Id='r' Target='s.xml' Type='/worksheet'/></Relationships>\fxl/s.xml\n<worksheet>" +
        sheet + "</worksheet>");
}

} // namespace

class ContentsTest : public QObject {
    Q_OBJECT

private slots:
    /// Pandoc made these from the Markdown file, and LibreOffice made the last from the ODT.
    void readsOneHomeworkInEveryFormat()
    {
        for (const QString ending : {".md", ".tex", ".ipynb", ".html", ".odt", ".docx", "-libreoffice.docx"}) {
            QFile file(MAXIMIN_SOURCE_DIR "/tests/fixtures/documents/homework" + ending);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString outline = outlineOf(file.readAll()).replace(u'−', u'-').replace("- 1/3", "-1/3");
            for (const char* part : {"H Task 1\n", "the □ prices", "T |Dry|Wet; Oats|2|-3; Rye|-4|1 1/2\nH Task 2\n",
                                     "Find α and β", "P A =\nM 5|-1/3|0; 1|6|7\n", "L a = [[8, 1],; [3, 9]]"})
                QVERIFY2(outline.contains(part), qPrintable(ending + ": " + part + " in " + outline));
        }
    }

    void showsWhatAPersonSees_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        const QByteArray third = "<oMath><f><num><r><t>1</t></r></num><den><r><t>3</t></r></den></f></oMath>";
        const QByteArray styled = "<r><t>3</t></r><r><rPr><rStyle val='b'/></rPr><t>7</t></r>";
        const auto style = [](const QByteArray& look) {
            return QByteArray("<style styleId='a'><rPr>" + look +
                              "</rPr></style><style styleId='b'><basedOn val='a'/></style>");
        };
        const auto field = [](const QByteArray& code) {
            return QByteArray("<r><fldChar/><instrText>" + code + "</instrText><fldChar/></r>");
        };
        row("a style hides", wordFile(styled, style("<vanish/>")), "P 3");
        row("a style strikes", wordFile(styled, style("<strike/>")), "P 3□");
        row("a style raises", wordFile(styled, style("<vertAlign val='superscript'/>")), "P 3^7");
        row("styles in a ring", wordFile(styled, "<style styleId='b'><basedOn val='b'/></style>"), "P 37");
        row("Symbol font", wordFile("<r><rPr><rFonts ascii='Symbol'/></rPr><t>a=\uf02d\uf033</t></r>"), "P α=−3");
        row("a dash before a digit", wordFile("<pPr><numId val='1'/></pPr><r><t>3</t></r>"), "P - 3");
        row("a dash before a word", wordFile("<pPr><numId val='1'/></pPr><r><t>Rye</t></r>"), "P Rye");
        row("a list from a parent style",
            wordFile("<pPr><pStyle val='b'/></pPr><r><t>3</t></r>", style("<numId val='1'/>")), "P - 3");
        row("digits beside a fraction", wordFile("<r><t>-2</t></r>" + third + "<r><t>5</t></r>"), "P -2 1/3 5");
        row("a fraction field", wordFile("<r><t>1</t></r>" + field("EQ \\f(1;2)")), "P 1 1/2");
        row("a matrix field", wordFile(field("EQ \\b\\bc\\[(\\a\\ac\\co2\\hs4(1;\\f(1;2);-3;4))")), "M 1|1/2; -3|4");
        row("another field", wordFile("<r><t>2</t></r>" + field("EQ \\r(2)") + field("PAGE")), "P 2□");
        row("an array of equations",
            wordFile("<oMath><eqArr><e><t>2&amp;-3</t></e><e><t>5&amp;4</t></e></eqArr></oMath>"), "M 2|-3; 5|4");
        row("struck in an equation", wordFile("<oMath><r><t>3</t></r><r><rPr><strike/></rPr><t>7</t></r></oMath>"),
            "P 3□");
        row("a bar", wordFile("<oMath><bar><barPr><pos val='top'/></barPr><e><t>v</t></e></bar></oMath>"), "P v\u0305");
        row("a picture", wordFile("<r><drawing><blip/></drawing></r>"), "I ▣");
        row("repeated cells",
            openFile("<text><table><table-row number-rows-repeated='2'><table-cell number-columns-repeated='2'><p>1</p>"
                     "</table-cell><table-cell><p>5</p></table-cell></table-row></table></text>"),
            "T 1|1|5; 1|1|5");
        row("a parent style and a dash",
            openFile(
                "<text><list style-name='l'><list-item><p>3<span style-name='b'>7</span></p></list-item></list></text>",
                "<style name='a'><text-properties display='none'/></style><style name='b' parent-style-name='a'/>"
                "<list-style name='l'><list-level-style-bullet level='1' bullet-char='-'/></list-style>"),
            "P - 3");
        row("hidden in ODS",
            openFile(
                "<spreadsheet><table><table-column/><table-column visibility='collapse'/><table-row visibility='filter'>"
                "<table-cell value='9'/></table-row><table-row><table-cell value='1' number-columns-repeated='3'/></table-row></table></spreadsheet>"),
            "T 1|1");
        row("binary noise",
            excelFile("<sheetData><row><c><f/><v>0.20000000000000107</v></c><c><f/><v>5.5511151231257827E-17</v></c>"
                      "<c><v>0.200000000001</v></c></row></sheetData>"),
            "T 0.2|0|0.200000000001");

        const auto latex = [](const QByteArray& body) {
            return QByteArray("\\begin{document}" + body + "\\end{document}x");
        };
        const QByteArray matrix = "\\begin{pmatrix}1&2\\\\3&4\\\\\\end{pmatrix}";
        row("a factor", latex("Take $2" + matrix + "$"), "P Take 2\nM 2(1)|2(2); 2(3)|2(4)");
        row("a number in prose", latex("Game 2 $" + matrix + "$ % 5\n"), "P Game 2\nM 1|2; 3|4");
        row("matrices in a table", latex("\\begin{tabular}{cc}$" + matrix + "$&\\includegraphics{m}\\end{tabular}"),
            "M 1|2; 3|4\nI ▣");
        row("never closed", "\\section{A}\n\\begin{pmatrix}1&2", "What starts with “\\begin{pmatrix}” is never closed");
        row("too deep", latex(QByteArray("\\begin{tabular}{c}").repeated(40)), "nested too deeply");
        row("HTML in Markdown", "It costs $5 or $6*.\n<table><tr><td>1<td>2</table>\n![](m.png)",
            "P It costs $5 or $6*.\nT 1|2\nI ▣");
        row("pictures and formulas in HTML",
            "<p><svg></svg>1<del>2</del><span>3</span><math><msup><mn>4</mn><mn>5</mn></msup></math>", "P ▣1□34^5");
        row("a late caption", "<table><tr><td>1<td>2</tr><caption>Crops</caption></table>", "P Crops\nT 1|2");
        row("a table alone is text", "# Crops\n|1|2|\n|--|--|", "P # Crops\nP |1|2|\nP |--|--|");
        row("outputs",
            QByteArray("{'cells':[{'source':'go','outputs':[{'text':'\\u001b[1m1 2\\n'},{'data':{'text/plain':'x',"
                       "'text/html':'<table><td>3</table>'}},{'data':{'image/png':''}}]}]}")
                .replace("'", "\""),
            "L go; 1 2\nT 3\nI ▣");
        row("a notebook cut short", "{\"cells\":[", "notebook is damaged");
        row("RTF", "{\\rtf1 1 2}", "save it as DOCX");
    }

    void showsWhatAPersonSees()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        if (readContents(identify(bytes)))
            QCOMPARE(outlineOf(bytes), expected);
        else
            QVERIFY2(outlineOf(bytes).contains(expected), qPrintable(outlineOf(bytes)));
    }

    void namesACellPastHiddenOnes()
    {
        const QByteArray numbers = "<c><v>1</v></c><c><v>2</v></c><c><v>3</v></c>";
        const QByteArray book = excelFile("<cols><col min='2' max='3' hidden='1'/></cols><sheetData><row>" + numbers +
                                          "<c><v>4</v></c></row><row hidden='1'>" + numbers + "</row><row>" + numbers +
                                          "<c><v>5</v></c></row></sheetData>");
        QCOMPARE(outlineOf(book), "T 1|4; 1|5");
        Place place = readContents(identify(book))->back().place;
        ++place.column;
        QCOMPARE(describePlace(Voice(), place), "Cell D3");
    }

    void passesOverThePlayersBesideTheirStrategies()
    {
        const auto game = readGame("<table><tr><td colspan=2 rowspan=2><td colspan=2>Player B<tr><td>Dry<td>Wet"
                                   "<tr><td rowspan=2>Player A<td>Oats<td>2<td>-3<tr><td>Rye<td>5<td>4</table>",
                                   {});
        QVERIFY(game);
        QCOMPARE(game->project.task().problem.game().rows(), 2);
        QCOMPARE(game->project.task().problem.strategyNameOrUsual(Player::A, 0), std::string("Oats"));
    }

    void takesNoSectionForADate()
    {
        QCOMPARE(readNumber(u"1.1.1").error().cause, ReadCause::NotANumber);
        QCOMPARE(readNumber(u"01.02.24").error().cause, ReadCause::Date);
    }
};

MAXIMIN_TEST(ContentsTest)
#include "ContentsTest.moc"
