#include "core/project/MixtureReader.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

class MixtureTest : public QObject {
    Q_OBJECT

private slots:
    void forgivesOnlyRounding_data()
    {
        QTest::addColumn<QString>("shares"); // Empty if it is refused
        for (const char* thirds : {"0.333 0.333 0.333", "0,33; 0,33; 0,33", "33% 33% 33%", "0.3 0.3 0.3"})
            QTest::newRow(thirds) << "1/3 1/3 1/3";
        QTest::newRow("0.063 0.938 0") << "9/143 134/143 0";
        QTest::newRow("1/3 0.667 0") << "1000/3001 2001/3001 0";
        for (const char* wrong : {"0.330 0.330 0.330", "0.333 0.333 0.332", "0.5 0.25 0.2", "0.4 0.5 0", "1 1 0",
                                  "1/3 1/3 1/4", "0.0 0.0 1.1", "0.501 0.5 -0.002"})
            QTest::newRow(wrong) << "";
    }

    void forgivesOnlyRounding()
    {
        const auto mixture = readMixture(QTest::currentDataTag(), 3);
        QTEST(mixture ? spelled(mixture->shares) : QString(), "shares");
        QVERIFY(!mixture || mixture->isNormalized());
    }

    void takesAnyDistributionAsItIsShown()
    {
        Dice dice(3);
        for (int trial = 0; trial < 500; ++trial) {
            const Vector weights = randomGame(dice, 1, dice.between(1, 8), 20).row(0);
            Rational total;
            for (const Rational& weight : weights)
                total += weight.abs() + 1;
            QStringList shown;
            for (const Rational& weight : weights)
                shown << QString::fromStdString(((weight.abs() + 1) / total).toDecimalString(1 + trial % 4));
            const auto mixture = readMixture(shown.join(u' '), static_cast<int>(shown.size()));
            QVERIFY2(mixture && sum(mixture->shares) == 1, qPrintable(shown.join(u' ')));
        }
    }
};

MAXIMIN_TEST(MixtureTest)
#include "MixtureTest.moc"
