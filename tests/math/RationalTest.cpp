#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

class RationalTest : public QObject {
    Q_OBJECT

private slots:
    void roundsAsPeopleDo_data()
    {
        QTest::addColumn<Rational>("number");
        QTest::addColumn<int>("places");
        QTest::addColumn<QString>("expected");
        QTest::newRow("half away from zero") << Rational(-3, 16) << 3 << "-0.188";
        QTest::newRow("not cut off") << Rational(1, 18) << 3 << "0.056";
        QTest::newRow("no negative zero") << Rational(-1, 10000) << 3 << "0.000";
        QTest::newRow("carry") << Rational(19999, 2000) << 3 << "10.000";
        QTest::newRow("no places") << Rational(5, 2) << 0 << "3";
    }

    void roundsAsPeopleDo()
    {
        QFETCH(Rational, number);
        QFETCH(int, places);
        QTEST(QString::fromStdString(number.toDecimalString(places)), "expected");
    }

    void knowsWhichDecimalsAreExact()
    {
        QCOMPARE(Rational(21, 10).exactPlaces(), 1);
        QCOMPARE(Rational(-3, 16).exactPlaces(), 4);
        QCOMPARE(Rational(7).exactPlaces(), 0);
        QVERIFY(!Rational(1, 3).exactPlaces());
    }

    void convertsWideIntegers()
    {
        for (const Int128 number : {Int128{0}, Int128{-1}, Int128{1} << 64, -(Int128{1} << 126) - 5})
            QVERIFY(toInt128(toInteger(number)) == number);
        QCOMPARE(toInteger(Int128{1} << 64).get_str(), "18446744073709551616");
    }
};

MAXIMIN_TEST(RationalTest)
#include "RationalTest.moc"
