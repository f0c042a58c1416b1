#include "core/report/Voice.h"
#include "core/report/Table.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

class VoiceTest : public QObject {
    Q_OBJECT

private slots:
    void spells_data()
    {
        const Voice english;
        const Voice russian(Language::Russian);
        const Voice fractions(Language::English, {true});
        const Formula v = math(u"v");
        QTest::addColumn<Formula>("formula");
        QTest::addColumn<QString>("expected");
        QTest::newRow("decimal comma") << russian.rounded(Rational(-3, 16)) << "−0,188";
        QTest::newRow("thousands") << english.count(20000) << "20\u202f000";
        QTest::newRow("four digits") << english.count(2000) << "2000";
        QTest::newRow("as typed") << english.exactDecimal(Rational(21, 10)) << "2.1";
        QTest::newRow("rounded") << english.is(v, Rational(-1, 12)) << "v ≈ −0.083";
        QTest::newRow("exact decimal") << english.is(v, Rational(-1, 10)) << "v = −0.1";
        QTest::newRow("fraction") << fractions.is(v, Rational(-1, 12)) << "v = −1/12";
        QTest::newRow("both") << russian.isExactly(v, Rational(-1, 12)) << "v = −1/12 ≈ −0,083";
        QTest::newRow("whole") << english.isExactly(v, 6) << "v = 6";
        QTest::newRow("Russian vector") << russian.is(math(u"p"), vectorOf("7/12 5/12")) << "p ≈ (0,583; 0,417)";
        QTest::newRow("sum over a bar") << math(u"p_1 = {a_{22} - a_{21}}/{2D}") << "p1 = (a22 − a21)/(2D)";
        QTest::newRow("fraction before a letter") << math(u"-{1}/{2}x") << "−(1/2)x";
        QTest::newRow("power") << math(u"A^{-1}") << "A⁻¹";
    }

    void spells()
    {
        QFETCH(Formula, formula);
        QTEST(Text(formula).plain(), "expected");
    }

    void argumentsAreNeverPatterns()
    {
        const QString name = "**%2** $x_1$";
        const Text text = sentence(u"**%1** and $%1$ and %2", name, QString("b"));
        QCOMPARE(text.plain(), name + " and " + name + " and b");
        QVERIFY(text.spans.front().emphasis.bold && !text.spans.back().emphasis.bold);
    }

    void listsInItsOwnLanguage()
    {
        const std::vector<Text> items{QString("a"), QString("b"), QString("c")};
        QCOMPARE(Voice(Language::Russian).list(items).plain(), "a, b и c");
        QCOMPARE(Voice().list(items).plain(), "a, b and c");
        QCOMPARE(Voice().list(std::vector<Text>(20, QString("x"))).plain(), "x, x, x, x, x, x, x, x and 12 more");
    }

    void sliceKeepsWithinItsTable()
    {
        const Table table = Table::of({}, {{}}, {{{QString("a")}}, {{QString("b")}}, {{QString("c")}}});
        QString seen;
        table.slice(1, 5).forEachRow([&](const TableRow& row) { seen += row.front().text.plain(); });
        QCOMPARE(seen, "bc");
    }
};

MAXIMIN_TEST(VoiceTest)
#include "VoiceTest.moc"
