#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/dialogs/help/HelpDialog.h"
#include "ui/tabs/compare/CompareTab.h"
#include "ui/widgets/ReportView.h"

#include "ui/shell/Tabs.h"
#include <QAction>
#include <QComboBox>
#include <QTimer>

using namespace maximin;
using namespace maximin::test;

class CompareAndHelpTest : public QObject {
    Q_OBJECT

private slots:
    void runsAreAddedOnceAndRemoved()
    {
        Window window;
        window.load(edwardAndFiona());
        CompareTab panel(window.workspace);
        panel.show();
        window.settle();
        const auto click = [&](const char* button) {
            QTest::mouseClick(panel.findChild<QAbstractButton*>(button), Qt::LeftButton);
            window.settle();
        };
        const auto runs = [&] { return panel.table().value_or(Table{}).rowCount; };
        QCOMPARE(runs(), 3);
        click("addRun");
        click("addRun");
        QCOMPARE(runs(), 4);
        for (int rule = 1; rule < 5; ++rule) {
            panel.findChild<QComboBox*>("compareTies")->setCurrentIndex(rule);
            click("addRun");
        }
        QCOMPARE(runs(), 6);
        for (int count = 0; count < 7; ++count)
            click("removeRun");
        QCOMPARE(runs(), 1);
    }

    void theKeysPageKnowsTabsThatWereNeverShown()
    {
        Window window;
        QStringList listed{""};
        QTimer::singleShot(0, window.main.get(), [&listed] {
            QWidget& dialog = *QApplication::activeModalWidget();
            for (const Block& block : dialog.findChild<ReportView*>()->blocks()) {
                if (const auto* table = std::get_if<Table>(&block))
                    table->forEachRow([&listed](const TableRow& row) { listed << row.front().text.plain(); });
            }
            dialog.close();
        });
        window.main->findChild<QAction*>("keys")->trigger();
        QCOMPARE(listed.count("Ctrl+S"), 1);
        for (const QAction* action : window.main->findChildren<QAction*>()) {
            const QString keys = action->shortcut().toString().replace("Return", "Enter");
            QVERIFY2(listed.contains(keys), qPrintable(keys));
        }
    }

    void everyTabHasAPageInBothLanguages()
    {
        const auto english = helpPages(Voice(), {});
        const auto russian = helpPages(Voice(Language::Russian), {});
        QStringList names;
        for (std::size_t k = 0; k < english.size(); ++k) {
            QVERIFY(english[k].second.title != russian[k].second.title);
            names << english[k].first;
        }
        const Window window;
        const auto& tabs = window.find<Tabs>("tabs");
        for (const Qt::Key kind : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            window.press(kind, Qt::ControlModifier | Qt::AltModifier);
            for (QAction* show : tabs.showingActions()) {
                if (show->isVisible())
                    show->trigger();
                QVERIFY2(names.contains(tabs.theoryName()), qPrintable(tabs.theoryName()));
            }
        }
    }
};

MAXIMIN_TEST(CompareAndHelpTest)
#include "CompareAndHelpTest.moc"
