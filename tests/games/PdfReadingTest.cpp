#include "core/documents/pdf/Pdf.h"
#include "tests/support/Parsers.h"
#include "tests/support/Registry.h"

#include <QFile>
#include <QTest>

using namespace maximin;
using namespace maximin::test;

namespace {

QByteArray printedFixture(const QString& name)
{
    QFile file(MAXIMIN_SOURCE_DIR "/tests/fixtures/documents/" + name);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// A line to a line, with bars between cells. M marks the rows of matrices, T those of tables, and L listings.
QString printedLines(const QByteArray& pdf)
{
    QString text = "\n";
    for (ContentLine& line : readPdf(pdf, {})) {
        text += line.kind == ContentKind::MatrixRow  ? "M "
                : line.kind == ContentKind::TableRow ? "T "
                : line.kind == ContentKind::Listing  ? "L "
                                                     : "";
        text += line.text.replace(u'\t', u'|') + u'\n';
    }
    return text;
}

/// The rows 1 2 and 3 4, with a sign before the 2. Code 1 shows the given glyph and stands for the given character.
QByteArray withOddSign(const QByteArray& glyph, const QByteArray& character)
{
    const QByteArray map = "1 beginbfchar <01> <" + character + "> endbfchar";
    return pdfOf("BT /F 10 Tf 50 700 Td (1) Tj 30 0 Td (\\0012) Tj -30 -15 Td (3) Tj 30 0 Td (4) Tj ET")
        .replace("/Helvetica", "/Helvetica/Encoding<</Differences[1/" + glyph + "]>>/ToUnicode 5 0 R")
        .replace("trailer", "5 0 obj<</Length " + QByteArray::number(map.size()) + ">>stream\n" + map +
                                "\nendstream endobj\ntrailer");
}

} // namespace

class PdfReadingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifndef MAXIMIN_WITH_POPPLER
        QSKIP("Built without Poppler");
#endif
    }

    void readsWhatIsSeen_data()
    {
        QTest::addColumn<QByteArray>("pdf");
        QTest::addColumn<QString>("lines");
        const auto add = [](const char* name, const QByteArray& pdf, const QString& lines) {
            QTest::newRow(name) << pdf << lines;
        };
        const QByteArray tex = printedFixture("matrices.pdf");
        add("pieces of brackets", tex, "A =\nM 4|−7|10\nM −5|0|11\nM 6|9|−3\n(1)");
        add("two to a line, one in bars that are no text", tex, "B =\nM 1|−2\nM −3|4\nC =\nM 5|6|0\nM 7|−8|2");
        add("in a sentence", tex, "A game may stand in a sentence, as\nM 21|22\nM 23|−24\ndoes here, with words on");
        add("pairs", tex, "M (2, −2)|(0, 1)\nM (3, 10)|(−1, 4)");
        add("small fractions", tex, "M 1/2|−3/4\nM 2|1 5/12");
        add("nothing but fractions", tex, "M 1/3|2/5\nM −1/7|8/9");
        add("fractions in lines", tex, "v = 7/12, p = (1/3; 2/3)\nor v = −1/12 for x1 = 10^2.");
        add("a column", tex, "q =\nM 31\nM 32");
        add("names with spaces", tex, "T |Dry year|Wet year\nT Early wheat|12|−4\nT Late rye|3|8");
        add("a numbered listing", tex, "L game = [\nL [41 , -42] ,\nL [43 , 44] ,\nL ]");

        const QByteArray office = printedFixture("equations.pdf");
        add("stretched brackets", office, "M 4|−7|10\nM −5|0|11\nM 6|9|−3\nand it goes on.");
        add("stretched over fractions", office, "B=\nM 1/2|−3/4\nM 2|5");
        add("stretched over pairs", office, "M (2 ,−2)|(0 ,1)\nM (3 , 10)|(−1 , 4 )");
        add("stretched over an answer", office, "v=7/12 , p=( 1/3 ; 2/3 )");

        add("brackets as any letters",
            pdfOf("BT /F 10 Tf 80 700 Td (1) Tj 20 0 Td (2) Tj -26 -12 Td (^3) Tj 26 0 Td (4!) Tj -20 -12 Td (5) Tj "
                  "20 0 Td (6) Tj ET"),
            "M 1|2\nM 3|4\nM 5|6");
        add("brackets that are drawn",
            pdfOf("BT /F 10 Tf 50 700 Td (p =) Tj 21 7 Td (1) Tj 0 -14 Td (3) Tj 6 7 Td (;) Tj 6 7 Td (2) Tj "
                  "0 -14 Td (3) Tj ET"),
            "p = (1/3; 2/3)");
        add("a soft hyphen", withOddSign("minus", "00AD"), "1|-2");
        add("the minus of Symbol", withOddSign("minus", "F02D"), "1|−2");
        add("a control character that shows a minus", withOddSign("minus", "0002"), "1|−2");
        add("one that shows something else", withOddSign("plusminus", "0002"), "1|□2");
    }

    void readsWhatIsSeen()
    {
        QFETCH(QByteArray, pdf);
        QFETCH(QString, lines);
        const QString read = printedLines(pdf);
        QVERIFY2(read.contains(u'\n' + lines + u'\n'), qPrintable(read));
    }

    void placesEachLineOnItsPicture()
    {
        const QByteArray pdf = printedFixture("matrices.pdf");
        const PagePicture picture = pictureOfPage(pdf, 1, 72);
        QCOMPARE(picture.bytes.size(), 4 * picture.width * picture.height);
        for (const ContentLine& line : readPdf(pdf, {})) {
            const QRect box = line.box.toRect();
            QVERIFY2(QRect(0, 0, picture.width, picture.height).contains(box), qPrintable(line.text));
            QByteArray shown;
            for (int y = box.top(); y <= box.bottom(); ++y)
                shown += picture.bytes.mid(qsizetype{4} * (y * picture.width + box.left()), qsizetype{4} * box.width());
            QVERIFY2(shown.count('\xff') < shown.size(), qPrintable(line.text));
        }
        QVERIFY(pictureOfPage(pdf, 2, 72).bytes.isEmpty());
    }
};

MAXIMIN_TEST(PdfReadingTest)
#include "PdfReadingTest.moc"
