#include "core/explain/Precision.h"
#include "core/project/file/Examples.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QScrollBar>

using namespace maximin;

class LongRunViewTest : public QObject {
    Q_OBJECT

private slots:
    void smallErrorKeepsTwoDigits()
    {
        const auto shown = [](const Rational& error) { return sharpEnoughFor(Voice(), error).rounded(error).text; };
        QCOMPARE(shown(0), "0.000");
        QCOMPARE(shown(Rational(1, 2000)), "0.001");
        QCOMPARE(shown(Rational(1, 2500)), "0.00040");
        QCOMPARE(shown(Rational(1, 700'000)), "0.0000014");
    }

    void everyColumnAndWholeNumbersStayInView()
    {
        test::Window window;
        window.load(loadExample("problem-8", "en")->task().problem.game());
        window.press(Qt::Key_G, Qt::ControlModifier);
        window.type("1000000000000\n");
        const auto& table = window.find<QTableView>("iterationTable");
        QTRY_VERIFY_WITH_TIMEOUT(!window.row("iterationTable", table.model()->rowCount() - 1).contains(u'…'), 60'000);
        QTRY_COMPARE(table.horizontalScrollBar()->maximum(), 0);
        QVERIFY(window.find<QLabel>("strip").text().contains(QString("1 000 000 000 000").replace(u' ', QChar::Nbsp)));
    }
};

MAXIMIN_TEST(LongRunViewTest)
#include "LongRunViewTest.moc"
