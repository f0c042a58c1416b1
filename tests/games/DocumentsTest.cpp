#include "core/explain/messages/Messages.h"
#include "tests/support/Parsers.h"
#include "tests/support/Registry.h"

#include <QTest>

using namespace maximin;
using namespace maximin::test;

namespace {

QByteArray docx(const QByteArray& body)
{
    return zipped("word/document.xml\n<document><body>" + body + "</body></document>");
}

QByteArray paragraph(const QByteArray& text)
{
    return "<p><r><t>" + text + "</t></r></p>";
}

/// Bars part the rows, and commas the cells. A cell that starts with a tag stays as it is.
QByteArray wordTable(const QByteArray& rows)
{
    QByteArray xml = "<tbl>";
    for (const QByteArray& row : rows.split('|')) {
        xml += "<tr>";
        for (const QByteArray& cell : row.split(','))
            xml += "<tc>" + (cell.startsWith('<') ? cell : paragraph(cell)) + "</tc>";
        xml += "</tr>";
    }
    return xml + "</tbl>";
}

QByteArray wordMatrix(const QByteArray& a, const QByteArray& b, const QByteArray& c, const QByteArray& d)
{
    const auto cell = [](const QByteArray& text) {
        return "<e>" + (text.startsWith('<') ? text : "<r><t>" + text + "</t></r>") + "</e>";
    };
    return "<m><mr>" + cell(a) + cell(b) + "</mr><mr>" + cell(c) + cell(d) + "</mr></m>";
}

QByteArray equation(const QByteArray& inside)
{
    return "<p><oMath>" + inside + "</oMath></p>";
}

/// As LibreOffice prints it: each bracket is one letter, stretched over the rows.
[[maybe_unused]] QByteArray pdfEquation(int left, const QByteArray& lead, const QByteArray& firstCell)
{
    return "BT /F 10 Tf " + QByteArray::number(left) + " 693 Td (" + lead + ") Tj 55 7 Td (" + firstCell +
           ") Tj 20 0 Td (2) Tj -20 -14 Td (3) Tj 20 0 Td (0) Tj /F 30 Tf 30 Tz -30 2 Td (\\() Tj 45 0 Td (\\)) Tj 100 Tz ET ";
}

/// Each sheet is written like a table of Word's. The workbook is not where it usually is.
QByteArray workbookOf(const QByteArrayList& sheets)
{
    QByteArray list;
    QByteArray relations;
    QByteArray parts;
    for (qsizetype k = 0; k < sheets.size(); ++k) {
        const QByteArray name = "S" + QByteArray::number(k + 1);
        list += "<sheet name='" + name + "' id='" + name + "'/>";
        relations += "<Relationship Id='" + name + "' Target='" + name + ".xml' Type='/worksheet'/>";
        parts += "\fbook/" + name + ".xml\n<worksheet><sheetData>";
        for (const QByteArray& row : sheets[k].split('|')) {
            parts += "<row>";
            for (const QByteArray& cell : row.split(','))
                parts += cell.startsWith('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
            parts += "</row>";
        }
        parts += "</sheetData></worksheet>";
    }
    return zipped(
        "_rels/.rels\n<Relationships><Relationship Target='book/main.xml' Type='/officeDocument'/></Relationships>"
        "\fbook/main.xml\n<workbook>" +
        list + "</workbook>\fbook/_rels/main.xml.rels\n<Relationships>" + relations + "</Relationships>" + parts);
}

/// "Title: 1 2; 3 4 | …", or the message.
QString gamesIn(const QByteArray& bytes, const ReadOptions& options = {})
{
    const auto read = readGame(bytes, options);
    if (!read)
        return describeWithPlace(Voice(Language::English), read.error());
    QStringList games;
    for (const Task& task : read->project.tasks) {
        QStringList rows;
        for (int i = 0; i < task.problem.game().rows(); ++i) {
            QStringList cells;
            for (const Rational& payoff : task.problem.game().row(i))
                cells << QString::fromStdString(payoff.toString());
            rows << cells.join(u' ');
        }
        games << QString::fromStdString(task.problem.title.empty() ? "" : task.problem.title + ": ") + rows.join("; ");
    }
    return games.join(" | ");
}

QString textOf(const QByteArray& bytes)
{
    QStringList lines;
    for (const ContentLine& line : readContents(identify(bytes)).value_or(Contents()))
        lines << line.text;
    return lines.join(u'\n');
}

void add(const char* name, const QByteArray& bytes, const QString& expected)
{
    QTest::newRow(name) << bytes << expected;
}

void addColumns()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void givesLines_data()
    {
        addColumns();
        add("plain text", "a  b\r\n\r\n# c\t1", "a  b\n\n# c\t1");
        add("merged cells",
            "<table><tr><th rowspan=2>n<th colspan=2>B<th>V<tr><th>B<sub>1</sub><th>B<sub>2</sub></table>",
            "n\tB\t\tV\n\tB1\tB2");
        add("MathML",
            "<p>So <math><msub><mi>v</mi><mi>min</mi></msub><mo>=</mo><mfrac><mn>7</mn><mn>12</mn></mfrac></math>.",
            "So vmin = 7/12.");
        add("an equation on Word's clipboard",
            "<p><!--[if gte msEquation 12]><m:oMath><m:r>v=</m:r><m:f><m:num><m:r>1</m:r></m:num><m:den><m:r>2</m:r></m:den></m:f></m:oMath><![endif]--><![if !msEquation]><img src=a><![endif]>!",
            "v = 1/2!");
        add("brackets in Word",
            docx(equation(
                "<r><t>p=</t></r><d><e><f><num><r><t>a+1</t></r></num><den><r><t>2</t></r></den></f><r><t>;0</t></r></e></d>")),
            "p = ((a+1)/2; 0)");
        add("changes and hidden text",
            docx(
                "<p><del><r><delText>9</delText></r></del><ins><r><t>1</t></r></ins><r><rPr><vanish/></rPr><t>0</t></r></p>"),
            "1");
        add("a long decimal",
            workbookOf({",<c><v>0.33333333333333331</v></c>|a_x000D_b,<c t='inlineStr'><v>1</v><is><t>2</t></is></c>"}),
            "\t0.333333333333333\na b\t2");
#ifdef MAXIMIN_WITH_POPPLER
        add("scripts and gaps in a PDF",
            pdfOf(
                "BT /F 10 Tf 50 700 Td (the B) Tj /F 7 Tf -2 Ts (1) Tj /F 10 Tf 0 Ts 60 0 Td (10) Tj /F 7 Tf 4 Ts (2) Tj ET"),
            "the B1\t10^2");
        add("a fraction in a PDF", pdfOf("BT /F 10 Tf 50 700 Td (v =) Tj 20 7 Td (7) Tj -2.8 -14 Td (12) Tj ET"),
            "v = 7/12");
#endif
    }

    void givesLines()
    {
        QFETCH(QByteArray, bytes);
        QTEST(textOf(bytes), "expected");
    }

    void findsGames_data()
    {
        addColumns();
        const QString two = "Вариант 1: 1 2; 3 4 | Вариант 2: 5 0; 7 8";
        const QByteArray first = equation(wordMatrix("1", "2", "3", "4"));
        const QByteArray second = equation(wordMatrix("5", "0", "7", "8"));
        add("DOCX", zipped(docxEntries), "Вариант 7: 1 2; 3 4 | Вариант 8: 7/12 0; -1 5");
        add("ODT", zipped(odtEntries), "Task 1: 3/2 2 | Task 2: 1/3 2; -3 4");
        add("headings in comments", "# Вариант 1\n1 2\n3 4\n# Вариант 2\n5 0\n7 8", two);
        add("words after commented headings", "# Task 1 by hand\n1 2\n3 4\n# Task 2, group 7\n5 0\n7 8",
            "Task 1 by hand: 1 2; 3 4 | Task 2, group 7: 5 0; 7 8");
        add("ruled headings", "# --- Вариант 1 ---\n1 2\n3 4\n=== Вариант 2 ===\n5 0\n7 8", two);
        add("short headings", "Вар. 1\n1 2\n3 4\nВар. 2\n5 0\n7 8", "Вар. 1: 1 2; 3 4 | Вар. 2: 5 0; 7 8");
        add("LaTeX in one line", "Вариант 1\n1 2\n3 4\nВариант 2\n$$A=\\begin{pmatrix}5&0\\\\7&8\\end{pmatrix}$$", two);
        add("other comments", "# part 1\n1 2\n3 4\n# part 2\n5 0\n7 8", "1 2; 3 4; 5 0; 7 8");
        add("brackets after headings", "Вариант 1: [[1,2],[3,4]]\nВариант 2: [[5,0],[7,8]]", two);
        add("side by side in a text", "Вариант 1    Вариант 2\n  1 2          5 0\n  3 4          7 8", two);
        add("side by side on a sheet", workbookOf({"Вариант 1,,Вариант 2|1,2,5,0|3,4,7,8"}), two);
        add("side by side in Word", docx(wordTable("Вариант 1,Вариант 2|" + first + ',' + second)), two);
        add("numbers beside equations", docx(wordTable("1," + first + ",2," + second)),
            "№ 1: 1 2; 3 4 | № 2: 5 0; 7 8");
        add("a column of variants", docx(wordTable("Вариант,B1,B2|1,1,2|,3,4|2,5,0|,7,8")), two);
        add("variants as names", ";Вариант 1;Вариант 2\nВариант 1;1;2\nВариант 2;3;4", "1 2; 3 4");
        add("tasks of variants", "Вариант 1\nЗадача 1\n1 2\n3 4\nЗадача 2\n5 0\n7 8",
            "Вариант 1. Задача 1: 1 2; 3 4 | Вариант 1. Задача 2: 5 0; 7 8");
        add("labels", "а)\n1 2\n3 4\nб)\n5 0\n7 8", "а): 1 2; 3 4 | б): 5 0; 7 8");
        add("sheets and blocks", workbookOf({"1,2,,5,0|3,4,,7,8", "9,1|0,6"}),
            "S1: 1 2; 3 4 | S1: 5 0; 7 8 | S2: 9 1; 0 6");
        add("workings",
            docx(wordTable("1,2|3,4") + paragraph("Add 1") + wordTable("2,3|4,5") +
                 wordTable("n,i,B1,B2,j,A1,A2|1,1,1,2,1,1,3|2,2,4,6,1,2,6")),
            "1 2; 3 4");
        add("a matrix of matrices", docx(equation(wordMatrix("1", "2", "3", "4") + wordMatrix("5", "0", "7", "8"))),
            "1 2 5 0; 3 4 7 8");
        add("typed rows", docx(paragraph("Solve the game.") + paragraph("1 2") + paragraph("3 4")), "1 2; 3 4");

        add("numbered names", ",x,y\n#1,1,2\n#2,3,4", "1 2; 3 4");
        add("numbered names after a figure", ",x,y\n5 kg,1,2\n#2,3,4", "1 2; 3 4");
        add("number signs side by side", "№1;;;№2\n1;2;;5;0\n3;4;;7;8", "№1: 1 2; 3 4 | №2: 5 0; 7 8");
        add("a stop inside a title", "Task 1 (gr. 2)\n1 2\n3 4\nTask 2\n5 0\n7 8",
            "Task 1 (gr. 2): 1 2; 3 4 | Task 2: 5 0; 7 8");
        add("one title on all sheets", workbookOf({"Payoffs|1,2|3,4", "Payoffs|5,0|7,8"}),
            "S1: 1 2; 3 4 | S2: 5 0; 7 8");
        add("a row in a comment", "1 2 3\n#4 5 6\n7 8 9", "1 2 3; 7 8 9");
        add("worded margins", "B1 B2 MIN выигрыш A\nA1 4 1 1\nA2 0 2 0\nMAX проигрыш B 4 2", "4 1; 0 2");
        add("scores after margins", ";x;y;worst;Z\na;4;1;1;7\nb;0;2;0;9", "4 1; 0 2");
        add("a heading alone", ";x;y;worst\na;4;1;2\nb;0;2;0", "4 1 2; 0 2 0");
        add("figures alone", "4 1 1\n0 2 0\n4 2 9", "4 1 1; 0 2 0; 4 2 9");
        add("pairs", "(2, −2) (1; −1)\n(0,0) (3,-3)", "2 1; 0 3");
        add("pairs in cells", docx(wordTable("(7; 3),(6; 4)|(5; 5),(1; 9)")), "7 6; 5 1");
        add("pairs as names", "A\\B;(2,0);(1,1)\n(2,0);1;2\n(1,1);3;4", "1 2; 3 4");
        add("both players' matrices", "A =\n1 2\n3 4\nB =\n4 3\n2 1", "1 2; 3 4");
        add("JSON", R"({"title": "T", "matrix": [[0.1, "1/3"], [3, 4]]})", "T: 1/10 1/3; 3 4");
        add("a size on two lines", "2\n3\n1 2 3\n4 5 6", "1 2 3; 4 5 6");
        add("one column", "2\n2\n1\n2\n3\n4", "2; 2; 1; 2; 3; 4");
        add("a tall bracket", "    ⎛1 2⎞\nA = ⎜3 4⎟,\n    ⎝5 6⎠", "1 2; 3 4; 5 6");
        add("hidden parts and a foot",
            "<style>.k{display:none}</style><table><tfoot><tr><td>3<td>4</tfoot><tr><td><i class=k>0</i>1<td>2<b hidden>5</b></table>",
            "1 2; 3 4");
#ifdef MAXIMIN_WITH_POPPLER
        add("PDF", pdfOf(pdfDrawing), "Task 1: 1 -2; 3 4");
        add("equations in a line of a PDF", pdfOf(pdfEquation(50, "1\\) A=", "1") + pdfEquation(200, "; 2\\) A=", "9")),
            "1): 1 2; 3 0 | 2): 9 2; 3 0");
        add("a short bracket in a PDF",
            pdfOf(
                "BT /F 10 Tf 80 700 Td (1) Tj 20 0 Td (2) Tj -50 -7 Td (A = \\() Tj 60 0 Td (\\)) Tj -30 -7 Td (3) Tj 20 0 Td (4) Tj ET"),
            "1 2; 3 4");
#endif
    }

    void findsGames()
    {
        QFETCH(QByteArray, bytes);
        QTEST(gamesIn(bytes), "expected");
    }

    void refuses_data()
    {
        addColumns();
        add("a power on a sheet",
            workbookOf(
                {"1,2|3,<c t='inlineStr'><is><r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r></is></c>"}),
            "Cell B2: “10^2” is not");
        add("a slip in a text", "Task 1\n1 2\n3 4\nTask 2\n1 2\n3 x", "Line 6, column 3");
        add("a damaged later sheet", workbookOf({"1,2|3,4", "<c"}), "The workbook is damaged");
        add("a factor", docx(equation("<r><t>A=2</t></r><d><e>" + wordMatrix("1", "2", "3", "4") + "</e></d>")),
            "“2(1)” is not");
        add("a lone payoff", "(2, 1) (0, 0)\n(0, 0) 1", "Line 2, column 1: In row 2, column 2 there is one payoff");
        add("a picture", docx("<p><r><object><OLEObject/></object></r></p>"), "seems to be a picture");
        add("a password", zipped("META-INF/manifest.xml\n<manifest><encryption-data/></manifest>\fcontent.xml\n?"),
            "has a password");
        add("cut short", zipped(docxEntries).chopped(40), "The document is damaged");
        add("broken after a table", docx(wordTable("1,2|3,4") + "<p></r>"),
            "Table 1, row 2, cell 1: The document is damaged");
        add("nesting", docx(QByteArray("<sdt>").repeated(200)), "nested too deeply");
        add("unpacked size", docx(QByteArray(limits::fileBytes, ' ')), "too long");
        add("too many games", QByteArray("Task 1\n1 2\n3 4\n").repeated(Project::mostTasks + 1), "more than 200 games");
#ifdef MAXIMIN_WITH_POPPLER
        add("a factor in a PDF", pdfOf(pdfEquation(50, "A=2", "1")), "“2(1)” is not");
        add("a scan", pdfOf("0 0 100 100 re f"), "a scan");
#endif
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QVERIFY2(gamesIn(bytes).contains(expected), qPrintable(gamesIn(bytes)));
    }

    void keepsTheWordsOfEachGame()
    {
        const auto read =
            readGame("Task 1. Solve the game.\n1 2\n3 4\nFind its value.\nTask 2\n5 0\n7 8\nTask 3\nDraw a picture.");
        QVERIFY(read);
        QCOMPARE(read->project.tasks.front().problem.title, "Task 1");
        QCOMPARE(read->project.tasks.front().problem.statement, "Solve the game.\nFind its value.");
        QCOMPARE(read->notices.back().text, "Task 3");
    }

    void offersToDropUnnamedMargins()
    {
        const QByteArray table = "4 1 1\n0 2 0\n4 2 9";
        QCOMPARE(gamesIn(table, readGame(table)->notices.at(0).otherReading.value()), "4 1; 0 2");
    }

    void findsTheGameBesideALongTable()
    {
        const auto contents = readContents(identify(workbookOf(
            {"1,2,,n,i,B1,B2,j,A1,A2|3,4,,1,1,1,2,1,1,3" + QByteArray("|,,,2,2,4,6,1,2,6").repeated(2000)})));
        const std::vector<DocumentTask> tasks = findTasks(contents.value());
        QCOMPARE(tasks.at(0).matrices.size(), 1U);
        QCOMPARE(tasks[0].matrices[0].endLine, 2U);
    }
};

MAXIMIN_TEST(DocumentsTest)
#include "DocumentsTest.moc"
