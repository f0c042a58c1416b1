#include "core/export/docx/Docx.h"
#include "core/export/docx/Forecast.h"
#include "core/export/paper/Breaks.h"
#include "core/export/paper/Manuscript.h"
#include "core/export/pdf/Pages.h"
#include "core/export/pdf/Pdf.h"
#include "core/export/tex/Latex.h"
#include "tests/export/Lab.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QRegularExpression>

#include <zip.h>

using namespace maximin;
using namespace maximin::test;

namespace {

QString writtenAs(const Report& report, const QString& extension)
{
    const Bench bench;
    bench.write(report, formatByExtension(extension)->write, "lab");
    return bench.read("lab");
}

QString partOfDocx(const Report& report, const char* name)
{
    const Bench bench;
    bench.write(report, writeDocx, "lab.docx");
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(qPrintable(bench.path("lab.docx")), ZIP_RDONLY, nullptr), zip_discard);
    zip_stat_t status;
    if (!archive || zip_stat(archive.get(), name, 0, &status) != 0)
        return {};
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive.get(), name, 0), zip_fclose);
    zip_fread(file.get(), bytes.data(), status.size);
    return QString::fromUtf8(bytes);
}

QStringList captured(const QString& text, const char* pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// The text of each page as `program` prints it.
QStringList printedLines(const Report& report, const QString& program)
{
    const Bench bench;
    if (program == "own") {
        bench.write(report, writePdf, "lab.pdf");
    } else if (program == "soffice") {
        bench.write(report, writeDocx, "lab.docx");
        bench.run(program, {"--convert-to", "pdf", "lab.docx"});
    } else {
        bench.write(report, writeLatex, "lab.tex");
        for (int run = 0; run < (report.hasContents ? 2 : 1); ++run)
            bench.run(program, {"-interaction=nonstopmode", "-halt-on-error", "lab.tex"});
        if (const QStringList lost = captured(bench.read("lab.log"), "(Missing character.*)"); !lost.isEmpty())
            QTest::qFail(qPrintable(lost.front()), __FILE__, __LINE__);
    }
    return bench.run("pdftotext", {"-layout", "lab.pdf", "-"}).split(u'\f', Qt::SkipEmptyParts);
}

/// The same with single spaces.
QStringList printed(const Report& report, const QString& program)
{
    QStringList pages = printedLines(report, program);
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

void addPrograms()
{
    QTest::addColumn<QString>("program");
    for (const char* program : {"own", "soffice", "pdflatex", "xelatex", "lualatex"})
        QTest::newRow(program) << program;
}

QString squeezed(QString text)
{
    return text.remove(u' ');
}

} // namespace

class FormalTest : public QObject {
    Q_OBJECT

private slots:
    void aLabFollowsGost_data() { addPrograms(); }

    void aLabFollowsGost()
    {
        QFETCH(QString, program);
        Report report = labReport();
        report.titlePage = fullTitlePage(8);
        const QStringList pages = printed(report, program);
        QVERIFY(pages.size() > 4);
        QVERIFY(pages[0].startsWith("Министерство") && pages[0].contains("R&D #1") && pages[0].endsWith("Энск 2026"));
        QVERIFY(pages[0].contains("Петров П. П."));
        QVERIFY(pages[1].startsWith("СОДЕРЖАНИЕ"));
        for (int page = 1; page < pages.size(); ++page)
            QVERIFY2(pages[page].endsWith(u' ' + QString::number(page + 1)), qPrintable(pages[page]));

        const QString contents = squeezed(pages[1]);
        for (const ContentsEntry& entry : manuscriptOf(report).contents) {
            const QString title = squeezed(entry.text.plain());
            int page = 2;
            while (page < pages.size() && !squeezed(pages[page]).contains(title))
                ++page;
            const QRegularExpression line(QRegularExpression::escape(title) + "\\.*" + QString::number(page + 1));
            QVERIFY2(contents.contains(line), qPrintable(line.pattern() + " in " + pages[1]));
            QVERIFY2(!squeezed(pages[page]).endsWith(title + QString::number(page + 1)), qPrintable(title));
            QVERIFY2(entry.level > 1 || squeezed(pages[page]).startsWith(title), qPrintable(title));
        }

        const QString text = pages.join(u' ');
        for (const char* expected :
             {"(1)", "(2)", "Рисунок 1 — ", "Таблица 2 — ", "Таблица А.1 — ", "\\input{x}", "<b>"})
            QVERIFY2(text.contains(expected), expected);
        QVERIFY(text.left(text.indexOf("Таблица 1 — ")).contains("в таблице 1."));
        QCOMPARE(pages.filter(QRegularExpression("^ПРИЛОЖЕНИЕ А")).size(), 1);
        QVERIFY(pages.back().startsWith("Продолжение таблицы А.1"));
        const QStringList continued = pages.filter("Продолжение таблицы");
        QVERIFY(continued.size() >= 3);
        for (const QString& page : continued)
            QCOMPARE(page.lastIndexOf("Продолжение таблицы"), 0);
    }

    void aHeadingStaysWithItsTable_data() { addPrograms(); }

    void aHeadingStaysWithItsTable()
    {
        QFETCH(QString, program);
        Report report{Voice(Language::Russian), {}, {}, {}, true};
        for (int k = 0; k < 12; ++k) {
            const std::vector<TableRow> rows(3 + 5 * k % 9, {{QString("cell")}});
            report.blocks += {Heading{QString("Heading")}, Table::of({}, {{QString("Name")}}, rows)};
        }
        for (const QString& page : printed(report, program))
            QVERIFY2(page.lastIndexOf("cell") > page.lastIndexOf("Heading"), qPrintable(page));
    }

    void longContentsCountTheirOwnPages()
    {
        Report report{Voice(Language::Russian), {}, {}, TitlePage(), true, true};
        for (int k = 0; k < 40; ++k)
            report.blocks += {Heading{QString("Глава"), 1, {}, QString::number(k)}, Paragraph{QString("Слово.")}};
        const Pages pages(report);
        QCOMPARE(pages.placeOf("0")->page, 3);
        QCOMPARE(pages.placeOf("0")->top, 20.0 / 297);
        QVERIFY(pages.placeOf("1")->top > pages.placeOf("0")->top);
        QCOMPARE(pages.placeOf("39")->page, pages.count() - 1);
        QVERIFY(!pages.placeOf("40") && !pages.placeOf({}));
        QCOMPARE(captured(printed(report, "own").join(u' '), R"( 1 Глава ?\.+ (\d+))"), QStringList{"4"});
    }

    void aFigureShrinksRatherThanLeaveAGap()
    {
        Report report{Voice(Language::Russian), {}, Blocks(18, Paragraph{QString("Слово.")}), {}, true};
        report.blocks.emplace_back(*firstOf<Figure>(labReport()));
        QCOMPARE(Pages(report).count(), 1);
        report.isFormal = false;
        QCOMPARE(Pages(report).count(), 2);
    }

    void docxNumbersAreFields()
    {
        const QString document = partOfDocx(labReport(), "word/document.xml");
        for (const char* field : {"SEQ Таблица", "SEQ Рисунок", "SEQ Формула", "TOC \\o", "REF _Ref_table1"})
            QVERIFY2(document.contains(field), field);
        QStringList bookmarks = captured(document, R"re(bookmarkStart w:id="\d+" w:name="(\w+)")re");
        QCOMPARE(bookmarks.removeDuplicates(), 0);
        for (const QString& target : captured(document, R"(REF (\w+))"))
            QVERIFY2(bookmarks.contains(target), qPrintable(target));
        QCOMPARE(document.count("\"begin\""), document.count("\"end\""));
        QVERIFY(!document.contains("w:dirty"));
        QVERIFY(!partOfDocx(labReport(), "word/settings.xml").contains("updateFields"));
        QVERIFY(partOfDocx(labReport(), "word/numbering.xml").contains("%1.%2.%3"));
    }

    void aLineTooLongByAHairIsForetold()
    {
        // In the metrics of Times its second line would take 467.79 points of 467.72, so it breaks and is loose.
        const Text text =
            QString("При любой чистой стратегии противника стратегия p\u00a0=\u00a0(3/11;\u00a08/11) "
                    "должна давать выигрыш не меньше ") +
            sentence(u"$v$\u00a0=\u00a049/11, а стратегия $q$\u00a0=\u00a0(0;\u00a09/11;\u00a02/11) — да.");
        const Report report{Voice(Language::Russian), {}, {Paragraph{text}}, {}, true};
        QVERIFY(docx::forecastOf(report, manuscriptOf(report), {}).front().isLoose);
    }

    void theMethodsOfALoneTaskRunOn()
    {
        const Paragraph word{QString("Слово.")};
        const Blocks blocks{structural("Цель"),
                            word,
                            Heading{QString("Метод")},
                            Heading{QString("Шаг"), 2},
                            word,
                            Heading{QString("Ответ")},
                            word,
                            structural("Вывод"),
                            word};
        QCOMPARE(printed({Voice(Language::Russian), {}, blocks, {}, true}, "own"),
                 (QStringList{"ЦЕЛЬ Слово. 1", "1 Метод 1.1 Шаг Слово. 2 Ответ Слово. 2", "ВЫВОД Слово. 3"}));
    }

    void aLoneLineStaysWithItsTable()
    {
        Report report{Voice(Language::Russian), {}, {}, {}, true};
        for (int k = 0; k < 12; ++k)
            report.blocks += {Table::of(QString("T"), {{}}, std::vector<TableRow>(3 + 5 * k % 9, {{QString("cell")}}))};
        for (const char* program : {"own", "soffice"}) {
            for (const QString& page : printed(report, program))
                QVERIFY2(page.count("в таблице") == page.count("Таблица"), qPrintable(page));
        }
    }

    void aProgramStaysOnOnePage_data() { addPrograms(); }

    void aProgramStaysOnOnePage()
    {
        QFETCH(QString, program);
        Report report{Voice(Language::Russian), {}, {}, {}, true};
        for (int k = 0; k < 12; ++k) {
            report.blocks += Blocks(1 + 5 * k % 7, Paragraph{QString("Word.")});
            report.blocks +=
                {Paragraph{QString("Solve")}, Equation{math(u"x → 'max'")},
                 Equation{Formula::system(std::vector(3, math(u"x ≤ 1")))}, Equation{math(u"x ≥ 777"), k % 2 == 0}};
        }
        const QStringList pages = printed(report, program);
        QCOMPARE(pages.join(u' ').count("777"), 12);
        for (const QString& page : pages)
            QVERIFY2(page.count("Solve") == page.count("777"), qPrintable(page));
    }

    void linesEndInGoodPlaces_data() { addPrograms(); }

    void linesEndInGoodPlaces()
    {
        QFETCH(QString, program);
        Report report{Voice(Language::Russian), {}, {}, {}, true};
        Dice dice(8);
        for (int k = 0; k < 60; ++k) {
            std::vector<Formula> numbers;
            for (int count = dice.between(2, 12); count > 0; --count)
                numbers.push_back(Formula::number(QString::number(dice.between(100, 999))));
            const Formula tuple = Formula::parentheses(Formula::joined(numbers, Formula::separator(";")));
            const Formula sum = Formula::joined(numbers, Formula::operation("+"));
            report.blocks.emplace_back(Paragraph{
                QString("и так ").repeated(dice.between(1, 12)) +
                sentence(
                    u"$q = %1$ — план, где $v = %2 ≥ 0$, а $w$ = 5 и остаток равен $0$. Всё $x = (1111; 2222; 3333; 444) ≈ (5555; 6666; 7777; 888)$.",
                    tuple, sum)});
        }
        static const QRegularExpression bad(R"((?m)^.*[=≈≥(] *$|^ *(?:[—=≥+;)]|0\.).*)");
        const QString text = printedLines(report, program).join(u'\n');
        QCOMPARE(text.count(u'≥'), 60);
        QCOMPARE(bad.match(text).captured(), QString());
    }

    void aBrokenFormulaRepeatsItsSignInRussian()
    {
        const Formula sum = Formula::joined(std::vector(12, math(u"11*22")), Formula::operation("+"));
        for (const Language language : {Language::English, Language::Russian}) {
            const std::vector<Formula> lines = displayedLines(sum, Paper::of(Voice(language)), true);
            QCOMPARE(lines.size(), 2U);
            QCOMPARE(lines[0].parts.back().text, language == Language::Russian ? "+" : "22");
            QCOMPARE(lines[1].parts.front().text, "+");
        }
    }

    void libreOfficeSetsFormulasAsLargeAsText()
    {
        const Bench bench;
        bench.write({Voice(Language::Russian), {}, {Paragraph{QString("7777")}, Equation{math(u"8888")}}}, writeDocx,
                    "lab.docx");
        bench.run("soffice", {"--convert-to", "pdf", "lab.docx"});
        const QString words = bench.run("pdftotext", {"-bbox", "lab.pdf", "-"});
        const auto widthOf = [&](const QString& digits) {
            const auto box = QRegularExpression(R"(xMin="([\d.]+)[^>]*xMax="([\d.]+)[^>]*>)" + digits).match(words);
            return box.captured(2).toDouble() - box.captured(1).toDouble();
        };
        QVERIFY2(std::abs(widthOf("8888") / widthOf("7777") - 1) < 0.03, qPrintable(words));
        QVERIFY(!words.contains("size"));
    }

    void latexTiesDashesAndShortFormulas()
    {
        const Report report{Voice(), {}, {Paragraph{sentence(u"So $v = 2$ — a draw.")}}};
        QVERIFY(writtenAs(report, "tex").contains(R"(\({v=2}\)~)"));
    }

    void latexTellsSeriesApartWithoutColour()
    {
        Figure figure;
        figure.curves = {{.series = 0, .legend = QString("First")}};
        for (int step = 0; step <= 20; ++step)
            figure.curves.front().points.emplace_back(step / 20.0, step / 20.0);
        // Four badges along the curve, and one in the legend.
        QCOMPARE(writtenAs({Voice(), {}, {figure}}, "tex").count("-- cycle"), 5);
    }

    void aLoneLetterIsTextInDocx()
    {
        const auto equations = [](QStringView pattern) {
            return partOfDocx({Voice(), {}, {Paragraph{sentence(pattern)}}}, "word/document.xml").count("<m:oMath>");
        };
        QCOMPARE(equations(u"Player $A$ picks $A_1$ with $p$."), 0);
        QCOMPARE(equations(u"So $v = {1}/{2}$."), 1);
    }

    void htmlLinksLeadSomewhere()
    {
        const QString html = writtenAs(labReport(), "html");
        const QStringList targets = captured(html, "<a href=\"#(\\w+)");
        QVERIFY(targets.contains("section1") && targets.contains("figure1") && targets.contains("appendix1table"));
        for (const QString& target : targets)
            QCOMPARE(html.count(" id=\"" + target + u'"'), 1);
    }

    void flatFormatsCarryTheNumbers()
    {
        for (const QString& extension : QStringList{"html", "md", "txt"}) {
            const QString text = writtenAs(labReport(), extension).simplified();
            for (const char* expected : {"СОДЕРЖАНИЕ", "ЦЕЛЬ РАБОТЫ", "2.1 Условие", "(1)", "Таблица А.1 — ",
                                         "ПРИЛОЖЕНИЕ А", "в таблице", "Петров П. П."})
                QVERIFY2(text.contains(expected), qPrintable(extension + expected));
            QCOMPARE(text.contains("на рисунке"), extension != "txt");
        }
    }

    void usersWordsStayWordsInHeadingsAndSignatures()
    {
        const QString odd = awkwardNames.join(' ') + " %1 %2";
        const Report report{Voice(), {}, {Heading{odd}, Paragraph{odd}}, TitlePage{{}, {}, {{odd, {}}}}, true, true};
        QCOMPARE(writtenAs(report, "html").count(odd.toHtmlEscaped()), 4);
        QCOMPARE(printed(report, "pdflatex").join(u' ').count("\\input{x}"), 4);
    }
};

MAXIMIN_TEST(FormalTest)
#include "FormalTest.moc"
