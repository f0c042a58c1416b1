#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/dialogs/variants/VariantsDialog.h"
#include "ui/shell/Fitting.h"
#include "ui/shell/OutlinedStyle.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QSet>
#include <QToolButton>

using namespace maximin;

class AppearanceTest : public QObject {
    Q_OBJECT

    static int meanLightness(QWidget& widget)
    {
        return widget.grab().toImage().scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).lightness();
    }

private slots:
    /// Windows gives them a smaller font of their own.
    void tablesTakeTheCommonFont()
    {
        QFont small = QApplication::font();
        small.setPointSize(5);
        QApplication::setFont(small, "QAbstractItemView");
        OutlinedStyle().polish(qApp);
        QCOMPARE(QTableView().font().pointSizeF(), QApplication::font().pointSizeF());
    }

    void cleanup()
    {
        qApp->setStyleSheet({});
        QApplication::setPalette(QPalette());
    }

    void everyTabFollowsTheChoiceAtOnce()
    {
        const test::Window window;
        for (const QString name : {"lightAppearance", "darkAppearance", "systemAppearance"}) {
            window.main->findChild<QAction*>(name)->trigger();
            for (QAction* tab : window.main->findChildren<QAction*>(QRegularExpression("^tab\\d$"))) {
                tab->trigger();
                window.settle();
                const int lightness = meanLightness(*window.main);
                QVERIFY2(name == "darkAppearance" ? lightness < 60 : lightness > 200, qPrintable(name + tab->text()));
            }
        }
    }

    void theChoiceIsRemembered()
    {
        const QTemporaryDir folder;
        Preferences(folder.path()).setAppearance(Appearance::Dark);
        const test::Window window(folder.path());
        QVERIFY(meanLightness(*window.main) < 60);
        QVERIFY(window.main->findChild<QAction*>("darkAppearance")->isChecked());
    }

    void menuItemsHaveDistinctMnemonics()
    {
        test::Window window;
        for (const Language language : {Language::English, Language::Russian}) {
            window.workspace.preferences.setLanguage(language);
            window.settle();
            for (const QAction* title : window.main->menuBar()->actions()) {
                emit title->menu()->aboutToShow();
                QSet<QKeySequence> taken{QKeySequence()};
                for (const QAction* item : title->menu()->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(item->text());
                    QVERIFY2(item->isSeparator() || !taken.contains(key), qPrintable(item->text()));
                    taken << key;
                }
            }
        }
    }

    void aDialogInHugeTypeStaysOnTheScreen()
    {
        test::Window window;
        keepDialogsOnScreen(*window.main);
        VariantsDialog dialog(window.workspace, window.main.get());
        dialog.setFont(QFont(QString(), 40));
        dialog.show();
        window.settle();
        QCOMPARE(dialog.size().boundedTo(dialog.screen()->availableSize()), dialog.size());
        const QWidget& save = window.find("variantsSave");
        QCOMPARE(save.visibleRegion(), QRegion(save.rect()));
        QVERIFY(window.find("variantCount").isVisible());
    }

    void aNarrowToolBarKeepsEveryButton()
    {
        test::Window window;
        window.workspace.preferences.setLanguage(Language::Russian);
        for (const int width : {800, 1366}) {
            window.main->resize(width, 540);
            window.settle();
            QVERIFY(window.find("presentButton").isVisible());
            QCOMPARE(window.find<QToolButton>("presentButton").toolButtonStyle() == Qt::ToolButtonIconOnly,
                     width == 800);
        }
    }
};

MAXIMIN_TEST(AppearanceTest)
#include "AppearanceTest.moc"
