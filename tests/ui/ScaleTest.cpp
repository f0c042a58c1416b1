#include "core/project/file/Examples.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/shell/Fitting.h"
#include "ui/widgets/TableView.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

using namespace maximin;

class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void scrollsATrillionRows()
    {
        test::Window window;
        auto& view = window.find<TableView>("iterationTable");
        window.press(Qt::Key_G, Qt::ControlModifier);
        window.type("1e12\n");
        const auto rowAt = [&](std::int64_t row) {
            return window.row("iterationTable", static_cast<int>(row - view.tableModel().firstRow())).remove(u'\u202f');
        };
        QTRY_VERIFY(rowAt(999'999'999'999).startsWith("1000000000000 1 −83333333335 −83333333331"));
        view.rowScrollBar()->setValue(view.rowScrollBar()->maximum() / 2);
        QVERIFY(std::abs(view.topRow() - 500'000'000'000) < 100);
        QTRY_VERIFY(rowAt(view.topRow()).startsWith(QString::number(view.topRow() + 1)));
    }

    void longNamesFitANarrowWindow()
    {
        test::Window window;
        window.main->resize(984, 720);
        window.workspace.document.load(*loadExample("story-crops", "ru"));
        window.settle();
        QTRY_COMPARE(window.find<QTableView>("grid").horizontalScrollBar()->maximum(), 0);
    }

    void largeTypeCrushesNoButton()
    {
        test::Window window;
        window.main->resize(984, 720);
        window.workspace.setZoom(200);
        window.settle();
        const QWidget& step = window.find("stepButton");
        QTRY_VERIFY(step.width() >= step.sizeHint().width());
    }

    void aDialogThatOutgrowsTheScreenScrollsOnce()
    {
        const test::Window window;
        keepDialogsOnScreen(*window.main);
        for (const int widthOfButtons : {100, 10'000}) {
            QDialog dialog(window.main.get());
            auto* page = new QWidget;
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::Reset);
            buttons->setMinimumWidth(widthOfButtons);
            auto* column = new QVBoxLayout(&dialog);
            column->addWidget(page);
            column->addWidget(buttons);
            buttons->button(QDialogButtonBox::Reset)->hide();
            dialog.show();
            page->setMinimumHeight(10'000);
            QTest::qWait(100);
            QTRY_VERIFY(dialog.height() <= dialog.screen()->availableSize().height());
            QCOMPARE(dialog.findChildren<QScrollArea*>().size(), 1);
            QVERIFY(buttons->isVisible() && !buttons->button(QDialogButtonBox::Reset)->isVisible());
        }
    }

    void layoutChangedDuringALongRunIsShown()
    {
        test::Window window;
        Workspace& workspace = window.workspace;
        window.load(gameOf("0 0 / 0 0"));
        workspace.document.edit({}, [](Task& task) { task.iterations.ties = TieRule::Random; });
        window.press(Qt::Key_PageDown);
        const QAbstractItemModel& model = *window.find<QTableView>("iterationTable").model();
        const int columns = model.columnCount();
        workspace.iterations.playTo(1'000'000'000'000);
        workspace.document.edit({}, [](Task& task) { task.layout = TableLayout::WithError; });
        workspace.iterations.work().cancel();
        window.settle();
        QVERIFY(model.columnCount() > columns);
    }

    void editCancelsALongRun()
    {
        test::Window window;
        window.load(gameOf("0 0 / 0 0"));
        window.workspace.document.edit({}, [](Task& task) { task.iterations.ties = TieRule::Random; });
        window.settle();
        window.workspace.iterations.playTo(1'000'000'000'000);
        QTRY_VERIFY(window.find("activity").isVisible());
        QTest::keyClick(QApplication::focusWidget(), '7');
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(!window.workspace.activity.isBusy());
        QCOMPARE(window.workspace.iterations.run().length(), 0);
        QVERIFY(!window.find("activity").isVisible());
    }
};

MAXIMIN_TEST(ScaleTest)
#include "ScaleTest.moc"
