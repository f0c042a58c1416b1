#pragma once

#include "core/documents/NumberReader.h"
#include "core/explain/notes/NoteBlocks.h"
#include "core/games/read/GameReader.h"
#include "core/games/search/Matrices.h"
#include "core/math/Limits.h"
#include "core/math/Mixture.h"
#include "core/project/MixtureReader.h"
#include "core/project/MoveList.h"
#include "core/project/file/ProjectFile.h"
#include "core/project/rule/Rule.h"

#include <QByteArrayList>

#include <zip.h>

#include "core/grading/check/Work.h"
#include <variant>

namespace maximin::test {

/// What a parser made of some bytes.
struct Verdict {
    bool accepted = false;
    const char* fault = nullptr; ///< The invariant that the result breaks
    std::variant<std::monostate, ReadError, RuleError, TableError> refusal;
};

struct Parser {
    const char* name;
    Verdict (*parse)(const QByteArray& bytes);
    QByteArrayList seeds; ///< All are accepted
};

inline Verdict acceptance(bool sound, const char* fault)
{
    return {true, sound ? nullptr : fault};
}

inline Verdict judgeGame(const Project& project)
{
    const Game& game = project.task().problem.game();
    if (game.rows() > limits::strategies || game.columns() > limits::strategies || game.cellCount() == 0)
        return {true, "The game is outside the limits"};
    for (int i = 0; i < game.rows(); ++i) {
        if (std::ssize(game.row(i)) != game.columns())
            return {true, "The game is not rectangular"};
    }
    const QByteArray saved = writeProject(project);
    const auto back = readProject(saved);
    return acceptance(back && back->task().problem.game() == game && writeProject(*back) == saved,
                      "The game does not survive a project file");
}

inline Verdict parseGame(const QByteArray& bytes)
{
    if (const auto contents = readContents(identify(bytes))) {
        for (const DocumentTask& task : findTasks(*contents)) {
            const auto isOutside = [&](const FoundMatrix& found) {
                return found.firstLine < task.firstLine || found.endLine > task.endLine;
            };
            if (task.endLine > contents->size() || std::ranges::any_of(task.matrices, isOutside))
                return {true, "A matrix lies outside its task"};
        }
    }
    const auto game = readGame(bytes);
    return game ? judgeGame(game->project) : Verdict{.refusal = game.error()};
}

/// Form feeds split the entries, and the first line of each is its name. Thus a mutation reaches the XML, where in
/// a finished archive it would only break a checksum.
inline QByteArray zipped(const QByteArray& entries)
{
    const QByteArrayList parts = entries.split('\f');
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    zip_source_keep(memory);
    for (const QByteArray& part : parts) {
        const qsizetype start = part.indexOf('\n') + 1;
        zip_source_t* content = zip_source_buffer(archive, part.constData() + start, part.size() - start, 0);
        const zip_int64_t index = zip_file_add(archive, part.left(start).trimmed().constData(), content, 0);
        if (index < 0)
            zip_source_free(content);
        else
            zip_file_set_mtime(archive, index, 1'000'000'000, 0); // The same bytes in every run
    }
    if (zip_close(archive) < 0)
        zip_discard(archive);
    QByteArray bytes;
    if (zip_stat_t stat; zip_source_stat(memory, &stat) == 0 && zip_source_open(memory) == 0) {
        bytes.resize(static_cast<qsizetype>(stat.size));
        zip_source_read(memory, bytes.data(), stat.size);
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return bytes;
}

inline Verdict parseEntries(const QByteArray& entries)
{
    return parseGame(zipped(entries));
}

inline Verdict parseWork(const QByteArray& bytes)
{
    const auto work = checkWork(bytes, {});
    if (!work)
        return {.refusal = work.error()};
    for (const CheckedTask& task : work->tasks) {
        for (const Finding& finding : task.table ? task.table->findings : std::vector<Finding>()) {
            const WrittenTable& table = task.table->table;
            const std::size_t row = table.rowOf(finding.step);
            if (row >= table.size() || finding.column >= std::ssize(table.row(row)))
                return {true, "A finding lies outside its table"};
        }
    }
    return acceptance(!work->tasks.empty(), "The work has no task");
}

inline Verdict parseNumber(const QByteArray& bytes)
{
    const auto number = readNumber(QString::fromUtf8(bytes));
    if (!number)
        return {.refusal = number.error()};
    const auto back = readNumber(writeNumber(*number));
    return acceptance(back && back->value == number->value, "The number does not read back");
}

inline Verdict parseMixture(const QByteArray& bytes)
{
    const auto mixture = readMixture(QString::fromUtf8(bytes), 3);
    return mixture ? acceptance(mixture->shares.size() == 3 && isDistribution(mixture->shares), "It is no distribution")
                   : Verdict();
}

inline Verdict parseMoves(const QByteArray& bytes)
{
    const Game game(std::vector<Vector>(3, Vector(12)));
    const auto moves = readMoveList(QString::fromUtf8(bytes), game);
    if (!moves)
        return {};
    const auto back = readMoveList(writeMoveList(*moves), game);
    return acceptance(back && *back == *moves, "The moves do not read back");
}

/// The lines are A's choices, B's choices and the payoff.
inline Verdict parseRule(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const auto problem = buildFromRule({{text.section('\n', 0, 0), text.section('\n', 1, 1)}, text.section('\n', 2)});
    return problem ? judgeGame(Project(Task{*problem})) : Verdict{.refusal = problem.error()};
}

inline constexpr char xlsxEntries[] =
    "xl/workbook.xml\n"
    R"(<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
    R"(<sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>)"
    "\fxl/_rels/workbook.xml.rels\n"
    R"(<Relationships><Relationship Id="r1" Target="worksheets/sheet1.xml" )"
    R"(Type="/worksheet"/>)"
    R"(<Relationship Id="r2" Target="sharedStrings.xml" Type="/sharedStrings"/>)"
    R"(<Relationship Id="r3" Target="styles.xml" Type="/styles"/></Relationships>)"
    "\fxl/sharedStrings.xml\n<sst><si><t>Oats</t></si><si><r><t>1/</t></r><r><t>7</t></r></si></sst>"
    "\fxl/styles.xml\n"
    R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0"/></numFmts>)"
    R"(<cellXfs><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>)"
    "\fxl/worksheets/sheet1.xml\n"
    R"(<worksheet><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" s="0"><f>1/3</f>)"
    R"(<v>0.333333333333333</v></c><c r="D2"><v>-2E3</v></c></row><row r="3"><c r="B3" t="inlineStr">)"
    R"(<is><t>Rye</t></is></c><c r="C3" t="s"><v>1</v></c><c r="D3"><v>4</v></c></row></sheetData></worksheet>)";

inline constexpr char odsEntries[] =
    "mimetype\napplication/vnd.oasis.opendocument.spreadsheet\fcontent.xml\n"
    R"(<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" )"
    R"(xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" )"
    R"(xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>)"
    R"(<table:table table:name="S"><table:table-row table:number-rows-repeated="2">)"
    R"(<table:table-cell office:value-type="float" office:value="0.25" table:number-columns-repeated="3"/>)"
    R"(<table:table-cell office:value-type="string"><text:p>1<text:s/>1/2</text:p></table:table-cell>)"
    R"(<table:table-cell table:number-columns-repeated="1020"/></table:table-row></table:table>)"
    R"(</office:spreadsheet></office:body></office:document-content>)";

inline constexpr char docxEntries[] =
    "word/_rels/document.xml.rels\n"
    R"(<Relationships><Relationship Id="r1" Target="numbering.xml" Type="/numbering"/></Relationships>)"
    "\fword/numbering.xml\n"
    R"(<numbering><abstractNum abstractNumId="0"><lvl ilvl="0"><start val="7"/><lvlText val="Вариант %1"/></lvl>)"
    R"(</abstractNum><num numId="1"><abstractNumId val="0"/></num></numbering>)"
    "\fword/document.xml\n"
    R"(<document><body><p><pPr><numPr><numId val="1"/></numPr></pPr></p><tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr>)"
    R"(<p><r><t>Oats</t></r></p></tc></tr><tr><tc><p><r><t>1</t></r></p></tc><tc><p><r><t>2</t></r></p></tc></tr>)"
    R"(<tr><tc><p><r><t>3</t></r></p></tc><tc><p><r><t>4</t></r></p></tc></tr></tbl>)"
    R"(<p><pPr><numPr><numId val="1"/></numPr></pPr></p><p><oMath><d><e><m><mr><e><f><num><r><t>7</t></r></num><den>)"
    R"(<r><t>12</t></r></den></f></e><e><r><t>0</t></r></e></mr><mr><e><r><t>-1</t></r></e><e><r><t>5</t></r></e></mr>)"
    R"(</m></e></d></oMath></p></body></document>)";

inline constexpr char odtEntries[] =
    "content.xml\n"
    R"(<document-content><style name="T1"><text-properties text-position="sub 58%"/></style><body><text><h>Task 1</h>)"
    R"(<table><table-row><table-cell/><table-cell><p>x<span style-name="T1">1</span></p></table-cell><table-cell><p>y</p>)"
    R"(</table-cell></table-row><table-row><table-cell><p>a</p></table-cell><table-cell><p>1<s/>1/2</p></table-cell>)"
    R"(<table-cell><p>2</p></table-cell></table-row></table><h>Task 2</h><p><frame><object href="./Object 1"/><image/>)"
    R"(</frame></p></text></body></document-content>)"
    "\fObject 1/content.xml\n"
    "<math><semantics><mfenced><mtable><mtr><mtd><mfrac><mn>1</mn><mn>3</mn></mfrac></mtd><mtd><mn>2</mn></mtd></mtr><mtr>"
    "<mtd><mo>−</mo><mn>3</mn></mtd><mtd><mn>4</mn></mtd></mtr></mtable></mfenced><annotation>9</annotation></semantics></math>";

/// One page, with no table of offsets, which a reader rebuilds.
inline QByteArray pdfOf(const QByteArray& drawing)
{
    return "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
           "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<</Type/Font"
           "/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n4 0 obj<</Length " +
           QByteArray::number(drawing.size()) + ">>stream\n" + drawing +
           "\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF";
}

inline constexpr char pdfDrawing[] =
    "BT /F 10 Tf 50 700 Td (Task 1) Tj 0 -20 Td (1) Tj 30 0 Td (-2) Tj -30 -15 Td (3) Tj 30 0 Td (4) Tj ET";

inline Verdict parsePdfDrawing(const QByteArray& drawing)
{
    return parseGame(pdfOf(drawing));
}

inline bool isSound(const Formula& formula)
{
    using enum Formula::Kind;
    const auto count = std::ssize(formula.parts);
    const int wanted = formula.kind == Limits                                                                 ? 3
                       : formula.kind == Fraction || formula.kind == Subscript || formula.kind == Superscript ? 2
                       : formula.kind == Root || formula.kind == Accent || formula.kind == Parentheses        ? 1
                                                                                                              : 0;
    return (wanted == 0 || count == wanted) &&
           (formula.kind != Matrix || (count > 0 && count % formula.columns == 0)) &&
           (formula.kind != System || count > 0) && std::ranges::all_of(formula.parts, isSound);
}

inline Verdict parseNote(const QByteArray& bytes)
{
    const Note note{QString::fromUtf8(bytes), {{"p", "file"}}};
    const auto [blocks, faults] = readNote(note);
    if (std::ranges::any_of(faults,
                            [&](const NoteFault& each) { return each.offset < 0 || each.offset > note.text.size(); }))
        return {true, "A fault lies outside the note"};
    const Overloaded isWhole{
        [](const Equation& equation) { return isSound(equation.formula) && isSound(equation.formula.alongLine()); },
        [](const Paragraph& paragraph) {
            return !paragraph.text.runs().empty() && isSound(paragraph.text.asFormula());
        },
        [](const Table& table) { return table.rowCount == 0 || table.open()(0, {}).size() == table.columns.size(); },
        [](const auto&) { return true; }};
    const bool areWhole = std::ranges::all_of(blocks, [&](const Block& block) { return std::visit(isWhole, block); });
    return {faults.empty(), areWhole ? nullptr : "A block is not whole"};
}

inline const std::vector<Parser>& parsers()
{
    static const std::vector<Parser> all{
        {"number", parseNumber, {"-1 1/2", "0,5e-3", "2½", "12 500", "25%", "−7/12"}},
        {"text",
         parseGame,
         {"2 3\n1 2 3\n4 5 6\n", "Посевы\nA\\B;\"x; y\";z;min\nОвёс;1,5;-2;-2\n'=r;1/3;4;1/3\n# note\n",
          "| | B1 | B2 |\n|---|---|---|\n| A1 | 2 | -3 |\n| A2 | -3 | 4 |\n", "sep=,\r\n1,2,3\r\n4,5,6\r\n"}},
        {"brackets",
         parseGame,
         {"[[2,-3],[-3,4]]", "[2 -3; -3 4]", "{{2,-3},{-3,1/4}}", "np.array([[1., 2.5], [3., 4.]])",
          R"(\begin{pmatrix} 2 & -\frac{1}{3} \\ -3 & 4 \end{pmatrix})"}},
        {"html",
         parseGame,
         {"<html><body><!-- c --><table><tr><th></th><th>B<sub>1</sub></th><th>R&amp;D</th></tr><tr><td>x</td>"
          "<td colspan=\"1\"><p>&minus;3</p></td><td>1&nbsp;000</td></tr><tr><td>y<td>&#49;<td>2</table></body></html>"}},
        {"markdown",
         parseGame,
         {"# Task 1\n\nSolve *the* game ![x](x.png)\n\n| | B<sub>1</sub> | y |\n|--|--|--|\n| a | **1** | $\\frac12$ |\n| b | 3 | 4 |\n\n"
          "# Task 2\n$$A=\\begin{pmatrix}1&2\\\\3&0\\end{pmatrix}$$\n```\n5 6\n7 0\n```\n<table><tr><td>1<td>9<tr><td>8<td>2</table>"}},
        {"latex",
         parseGame,
         {"\\documentclass{article}\\newtheorem{t}{Task}\n\\begin{document}\\section{Games} % c\n\\begin{t}\\begin{enumerate}"
          "\\item $\\alpha=\\begin{bmatrix}1&2\\\\3&0\\end{bmatrix}$\\end{enumerate}\\end{t}\\begin{tabular}{ccc}&\\multicolumn{2}{c}{B}"
          "\\\\x&5&$\\frac{1}{2}$\\\\y&0&7\\end{tabular}\\begin{verbatim}\n5 6\n7 0\n\\end{verbatim}\\end{document}"}},
        {"notebook",
         parseGame,
         {R"({"cells":[{"cell_type":"markdown","source":["# Task 1\n"]},{"cell_type":"code","source":"a = [[1, 2], [3, 0]]",)"
          R"("outputs":[{"text":["5 6\n","7 0"]},{"data":{"text/html":"<table><tr><td>1<td>9<tr><td>8<td>2</table>"}}]}],"nbformat":4})"}},
        {"nfg",
         parseGame,
         {R"(NFG 1 R "t" { "A" "B" } { 2 2 } 2 -2 -3 3 1/2 -1/2 0.5 -0.5)",
          R"(NFG 1 R "a \"b\"" { "P" "Q" } { { "x" "y" } { "z" } } "c" { { "o" 1, -1 } { "" -2, 2 } } 2 1)"}},
        {"xlsx", parseEntries, {xlsxEntries}},
        {"ods", parseEntries, {odsEntries}},
        {"docx", parseEntries, {docxEntries}},
        {"odt", parseEntries, {odtEntries}},
        {"zip", parseGame, {zipped(xlsxEntries), zipped(odsEntries), zipped(docxEntries)}},
#ifdef MAXIMIN_WITH_POPPLER
        {"pdf", parseGame, {pdfOf(pdfDrawing)}},
        {"pdf-page", parsePdfDrawing, {pdfDrawing}},
#endif
        {"games",
         parseGame,
         {"# Вариант 1\n1 2\n3 4\n\nВариант 2. Решите игру.\n⎛5 6⎞\n⎝7 8⎠\n", "Task 1;;;Task 2\n1;2;;5;6\n3;4;;7;8\n",
          "A\n1 2\n3 4\nB\n4 3\n2 1\n", "(2, -2) (1; -1)\n(0,0) (3,-3)\n",
          ",B1,B2,worst\n#1,4,1,1\n#2,0,2,0\nbest,4,2\n",
          R"({"matrix": [[1, "1/2"], [0.1, 4]], "row_names": ["x", "y"]})",
          ("<h1>Task 1</h1><table><tr><td>1<td><math><mtable><mtr><mtd>1</mtd><mtd><mfrac><mn>1</mn><mn>2</mn></mfrac></mtd></mtr>"
           "<mtr><mtd>3</mtd><mtd>4</mtd></mtr></mtable></math></table><pre>5 6\n7 0</pre>")}},
        {"project",
         parseGame,
         {R"({"format":1,"title":"t","payoffs":[["2.1","1/2"],["-3","4"]],"row_names":["x",""],"layout":"bounds",)"
          R"("method":{"ties":"random","seed":"7","first_row":2,"own_moves":[{"step":2,"row":1,"column":2}]},)"
          R"("steps":20,"current_step":3,"program":[["1","2"],["3","0"]]})"}},
        {"work",
         parseWork,
         {"2 -3\n-3 4\nn\ti\tB1\tB2\tj\tA1\tA2\tV\n1\t1\t2\t-3\t2\t-3\t4\t0,5\n2\t2\t-1\t1\t1\t-1\t1\t0\n"
          "3\t2\t-4\t5\t1\t1\t-2\t-0,5\n…\n7\t2\t-1\t0\t1\t-1\t0\t-0,071\nОтвет: v = -1/12, p = (7/12; 5/12)\n",
          "Task 1\n[[2,-3],[-3,4]]\n| k | A | B | sums of A | sums of B |\n| 1 | x1 | y2 | [-3, 4] | [2, -3] |\n"
          "| 2 | x2 | y1 | [-1, 1] | [-1, 1] |\n| 3 | x2 | y1 | [1, -2] | [-4, 5] |\nTask 2\n1 2\n0 3\nα = 1, β = 1\n"}},
        {"note",
         parseNote,
         {"# Ввод\n\n**a** *b* `c` [d](e) ![f $x$](p)\n\n1. g\n   - h\n\n```\n\ti\n```\nTable: j\n\n| k | $|l|$ |\n|---|--:|\n| 1 | 2 |\n",
          R"($p_1^* \le \sqrt[3]{\bar x}$ $$\max_i \sum_{j=1}^n \frac{a}{2} \left\{\begin{array}{l} 1 \\ \text{б} \end{array}\right.$$)",
          R"($$\begin{vmatrix} 1 & -2 \\ 0{,}5 \end{vmatrix} \begin{cases} x, & \hat{y} \\ \left[ z \right) \end{cases}$$)"}},
        {"mixture", parseMixture, {"1/2 1/3 1/6", "(0,25; 0,75; 0)", "0.2, 0.3, 0.5"}},
        {"moves", parseMoves, {"1:2, 2:1,3:12"}},
        {"rule",
         parseRule,
         {"2 4 7\n1 3 4 8\nif(even(a+b), a+b, -(a+b))", "1 2\n1/2 3\nmax(abs(a-b), 1)/min(a, b) * if(a >= b, 2, -1)"}}};
    return all;
}

} // namespace maximin::test
