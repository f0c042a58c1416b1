#include "core/explain/document/FullReport.h"
#include "core/explain/notes/NoteBlocks.h"
#include "core/export/paper/Images.h"
#include "core/project/ProjectEdits.h"
#include "core/project/TaskEdits.h"
#include "tests/export/Fixture.h"
#include "tests/support/Registry.h"

using namespace maximin;
using namespace maximin::test;

namespace {

QString sketchOf(const Blocks& blocks)
{
    const Overloaded sketch{
        [](const Heading& heading) -> QString { return QString(heading.level, u'#') + heading.text.plain(); },
        [](const Paragraph& paragraph) -> QString {
            return (paragraph.isListing ? "code " : "") + paragraph.text.plain();
        },
        [](const Equation& equation) -> QString { return "$$" + Text(equation.formula).plain(); },
        [](const Table& table) -> QString {
            return "table " + table.caption.plain() + table.open()(0, {}).back().text.plain();
        },
        [](const Figure& figure) -> QString { return "figure " + figure.caption.plain(); }};
    QStringList all;
    for (const Block& block : blocks)
        all << std::visit(sketch, block);
    return all.join(u'¶');
}

/// The headings that are one letter long stand for notes.
QString orderOfNotes(const Project& project)
{
    QString order;
    for (const Block& block : composeReport(Voice(Language::English), project).blocks) {
        const auto* heading = std::get_if<Heading>(&block);
        if (heading && heading->text.plain().size() == 1)
            order += heading->text.plain();
        else if (heading && heading->anchor.endsWith(u'/'))
            order += u'|';
    }
    return order;
}

} // namespace

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void readsMarkdown_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("faultAt");
        const auto row = [](const char* name, const QString& text, const QString& expected, int faultAt = -1) {
            QTest::newRow(name) << text << expected << faultAt;
        };
        row("lists", "## a\n3. b\n   - c\n4. d", "##a¶3. b¶    – c¶4. d");
        row("stars", "$p^*$ и $q^*$", "p* и q*");
        row("money", "$5 or $6", "$5 or $6");
        row("html", "<script>x</script> <img src=y>", "<script>x</script> <img src=y>");
        row("link", "[a](http://b) <http://c>", "a (http://b) http://c");
        row("code", "```sh\n$a\tb $c\n  $$\n```", "code $a  b $c\n  $$");
        row("table", "Table: t\n\n| a | b |\n|---|---|\n| 1 | $|x|$ |", "table t|x|");
        row("picture", "a ![b](p) c", "a ¶figure b¶c");
        row("foreign picture", "![b](/etc/x.png)", "![b](/etc/x.png)", 5);
        row("matrix", "$$\n\\begin{bmatrix} 1 & 2 \\\\\n- 3 & 4 \\end{bmatrix}\n$$", "$$[1  2; −3  4]");
        row("fraction", R"($\frac12 + \frac{a-b}{2} \le \sqrt{x+1}$)", "1/2 + (a − b)/2 ≤ √(x + 1)");
        row("cases", R"($$\begin{cases} 0{,}5, & x \ge 0 \\ \text{иначе } 1 \\ \end{cases}$$)",
            "$$0,5,   x ≥ 0; иначе 1");
        row("unknown", R"(я $a + \foo{b}$)", R"(я a + \foo{b})", 7);
        row("unclosed", R"($\frac{a}{b$)", R"(\frac{a}{b)", 11);
        const QString deep = QString(40, u'{') + QString(40, u'}');
        row("deep", u'$' + deep + u'$', deep, 17);
        const QString many = QString("![](p)").repeated(200);
        row("too many pictures", many, "code " + many, 0);
    }

    void readsMarkdown()
    {
        QFETCH(QString, text);
        const auto [blocks, faults] = readNote({text, {{"p", "file"}}});
        QTEST(sketchOf(blocks), "expected");
        QTEST(faults.empty() ? -1 : static_cast<int>(faults.front().offset), "faultAt");
    }

    void notesKeepTheirPlaces()
    {
        Project project(Task{Problem(edwardAndFiona())});
        project.task().notes = {{"# c", {}, "bounds"}, {"# b"}, {"# d", {}, "inverse"}};
        project.tasks.push_back({Problem(edwardAndFiona())});
        project.report.notes = {
            {"# g", {}, Note::afterConclusion}, {"# a"}, {"# e", {}, "1"}, {"# f", {}, Note::afterTasks}};
        project.report.conclusion = "Done.";
        QCOMPARE(orderOfNotes(project), "a|bcde|f|g");
        QCOMPARE(orderOfNotes(withTasks(project, {project.tasks[1]}, 0)), "a||bcde|f|g");
        QCOMPARE(orderOfNotes(withoutTask(project, 0)), "aef|g");
        project.task() = withKind(project.task(), GameKind::Nature);
        QCOMPARE(orderOfNotes(project), "a|bcde|f|g");
    }

    void reachesEveryFormat()
    {
        QImage image(300, 200, QImage::Format_ARGB32);
        image.fill(Qt::red);
        const Note note{R"(*Слово* ***и*** `<код>` $i = \overline{1,m}$

$$\max_i \sum_{j=1}^n \sqrt{\hat a_j} \in \mathbb{R} \begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix} \left[\frac12\right)$$

![Подпись](p)

```
if (a < b) \input{x} // да
```)",
                        {{"p", packedPicture(image, Note::mostPictureBytes)}}};
        const Report report{.voice = Voice(Language::Russian), .blocks = readNote(note).blocks, .isFormal = true};
        const Bench bench;
        for (const QString ending : {"docx", "pdf", "tex", "html", "md", "txt", "xlsx"})
            bench.write(report, formatByExtension(ending)->write, "note." + ending);
        bench.run("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", "-jobname=tex", "note.tex"});
        QStringList texts{bench.read("note.txt")};
        for (const QString name : {"note.pdf", "tex.pdf"}) {
            texts << bench.run("pdftotext", {name, "-"});
            QVERIFY2(bench.run("pdfimages", {"-list", name}).simplified().contains("image 300 200"), qPrintable(name));
        }
        for (const QString name : {"note.docx", "note.html", "note.md"})
            texts << bench.run("pandoc", {"-t", "plain", name});
        for (const QString& text : texts) {
            for (const QString part : {"Слово", "<код>", "Подпись", R"(if (a < b) \input{x} // да)"})
                QVERIFY2(text.simplified().contains(part), qPrintable(part + " in " + text));
        }
    }
};

MAXIMIN_TEST(NotesTest)
#include "NotesTest.moc"
