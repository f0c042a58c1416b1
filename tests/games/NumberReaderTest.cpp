#include "core/documents/NumberReader.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

class NumberReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        const std::pair<const char*, const char*> cases[] = {{"+3", "3"},
                                                             {" – 3 ", "-3"},
                                                             {"—3", "-3"},
                                                             {"−3", "-3"},
                                                             {"010", "10"},
                                                             {"-0", "0"},
                                                             {"0,1", "0.1"},
                                                             {".5", "0.5"},
                                                             {"2.", "2"},
                                                             {"2.10", "2.1"},
                                                             {"1e3", "1000"},
                                                             {"-2,5E-2", "-0.025"},
                                                             {"14/24", "7/12"},
                                                             {"1 / 2", "1/2"},
                                                             {"-1 1/2", "-3/2"},
                                                             {"1 100/300", "4/3"},
                                                             {"½", "1/2"},
                                                             {"-2 ¾", "-11/4"},
                                                             {"25%", "0.25"},
                                                             {"12,5 %", "0.125"},
                                                             {"1 234 567", "1234567"},
                                                             {"1\u00a0000,5", "1000.5"},
                                                             {"12\u202f500/7", "12500/7"}};
        for (const auto& [typed, written] : cases)
            QTest::newRow(typed) << typed << written;
        QTest::newRow("100 digits") << "1e99" << QString("1").leftJustified(100, u'0');
    }

    void readsAsTyped()
    {
        QFETCH(QString, typed);
        const auto payoff = readNumber(typed);
        QVERIFY(payoff);
        QTEST(writeNumber(*payoff), "written");
        QCOMPARE(readNumber(writeNumber(*payoff))->value, payoff->value);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<ReadCause>("cause");
        const std::pair<ReadCause, QStringList> cases[] = {
            {ReadCause::EmptyCell, {" "}},
            {ReadCause::NotANumber,
             {"-", ".", "--3", "2O", "1 2", "1 3/2", "1,234.5", "1e", "nan", "1/", "/2", "0x1f", "1,"}},
            {ReadCause::ZeroDenominator, {"5/0", "0/00"}},
            {ReadCause::Date, {"01.фев", "2-Jan", "Jan-02", "01.02.2024", "1/2/2024", "2024-01-02"}},
            {ReadCause::TooManyDigits, {"1e100", "1e-101", "1e99999999999999999999", QString(101, u'7')}}};
        for (const auto& [cause, texts] : cases) {
            for (const QString& typed : texts)
                QTest::newRow(qUtf8Printable(typed)) << typed << cause;
        }
    }

    void refuses()
    {
        QFETCH(QString, typed);
        const auto payoff = readNumber(typed);
        QVERIFY(!payoff);
        QTEST(payoff.error().cause, "cause");
    }
};

MAXIMIN_TEST(NumberReaderTest)
#include "NumberReaderTest.moc"
