#include "ui/tabs/check/CheckTab.h"
#include "core/explain/check/CheckWords.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/messages/TableMessages.h"
#include "core/export/Clipboard.h"
#include "core/export/Formats.h"
#include "tests/support/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include "core/grading/check/Work.h"
#include "ui/tabs/check/ReadingDialog.h"
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>

using namespace maximin;

namespace {

constexpr char textbook[] = "n i B1 B2 j A1 A2 V\n1 1 2 -3 2 -3 4 0.5\n2 2 -1 1 1 -1 1 0\n3 2 -4 5 1 1 -2 -0.5\n"
                            "4 1 -2 2 1 3 -5 0.125\n5 1 0 -1 2 0 -1 -0.1\n6 1 2 -4 2 -3 3 -0.083\n"
                            "7 2 -1 0 1 -1 0 -0.071\n8 2 -4 4 1 1 -3 -0.188\n9 1 -2 1 1 3 -6 0.055\n"
                            "10 1 0 -2 2 0 -2 0\n";

/// "3B1! 4B1^ 9V~" for new, inherited and cut off; or the reader's message.
QString findingsIn(const QByteArray& bytes, const Game& game)
{
    const auto work = checkWork(bytes, {Problem(game)});
    if (!work)
        return describe(Voice(), work.error());
    const CheckedTable& checked = *work->tasks.front().table;
    QStringList words;
    for (const Finding& finding : checked.findings) {
        words << QString::number(finding.step) +
                     columnTitle(Voice(), checked.table.columns[finding.column], checked.table.layout).plain() +
                     "!^~"[static_cast<int>(finding.kind)];
    }
    return words.join(' ');
}

QList<QByteArray> exportsOf(const Table& table, const Voice& voice)
{
    QList<QByteArray> files{clippingOf(table, voice).text.toUtf8()};
    for (const Format::Writer write :
         {&writeText, formatByExtension(u"csv")->write, formatByExtension(u"xlsx")->write}) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        write({voice, {}, {table}}, buffer, {});
        files << buffer.data();
    }
    return files;
}

} // namespace

class CheckTabTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyForPastingLeavesTheMatrixAlone()
    {
        const test::Window window;
        window.press(Qt::Key_6, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(textbook);
        window.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(window.text("checkVerdict").startsWith("New mistakes: 1"));
        QVERIFY(window.workspace.document.problem().game() == edwardAndFiona());
    }

    void marksTables_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("findings");
        const auto add = [](const char* name, const QString& table, const QString& findings) {
            QTest::newRow(name) << table << findings;
        };
        add("the textbook", textbook, "9V~ 10V!");
        add("written out", "1 A1 2 -3 B2 -3 4 1/2\n2 x₂ 2-3=-1 -3 + 4 = 1 y1 -1 1 0", "");
        add("a carried sum", "1 1 2 -3 2 -3 5 1\n2 2 -1 1 1 -1 2 0,25\n3 2 -4 6 1 1 -1 -0,5",
            "1A2! 1V^ 2A2^ 2V^ 3B2! 3A2^");
        add("a wrong choice", "1 1 2 -3 2 -3 4\n2 1 4 -6 2 -6 8", "2i! 2B1^ 2B2^ 2j^ 2A1^ 2A2^");
        add("simultaneous", "1;1;2;-3;1;2;-3;-0,5\n2;1;4;-6;2;-1;1;-1,25", "");
        add("half to even", "1 1 2 -3 1 2 -3 -0.5\n2 1 4 -6 2 -1 1 -1.2", "");
        add("a word", QString(textbook).replace("1 1 2 -3", "1 1 2 oops"), "Line 2: “oops” in cell 4 is not a number.");
        add("no such row", QString(textbook).replace("1 1 2 -3", "1 3 2 -3"),
            "Line 2: “3” in cell 2 is not a strategy from 1 to 2.");
    }

    void marksTables()
    {
        QFETCH(QString, table);
        QTEST(findingsIn(table.toUtf8(), edwardAndFiona()), "findings");
    }

    void acceptsItsOwnExports()
    {
        Dice dice(7);
        for (int round = 0; round < 24; ++round) {
            const Game game = randomGame(dice, 2 + round % 2, 3, round < 12 ? 2 : 900);
            const Voice voice(round / 6 % 2 ? Language::Russian : Language::English, {round % 5 == 0});
            const IterationRun run =
                IterationRun(game, {.scheme = static_cast<Scheme>(round % 2), .ties = TieRule::Random}).playedTo({15});
            const Table table = iterationTable(voice, run, static_cast<TableLayout>(round % 3), Spelling::Decimal);
            for (const QByteArray& bytes : exportsOf(table, voice))
                QCOMPARE(findingsIn(bytes, game), "");
        }
    }

    void opensAFileOrSaysWhyNot()
    {
        const test::Window window;
        window.press(Qt::Key_6, Qt::ControlModifier);
        const auto verdictOnFile = [&](const QString& path) {
            window.main->findChild<CheckTab*>()->openTable(path);
            window.settle();
            return window.text("checkVerdict");
        };
        const QString path = test::writeFile(window.scratch, "table.txt", QString(textbook).toUtf8());
        QVERIFY(verdictOnFile(path).startsWith("New mistakes: 1"));
        QVERIFY(verdictOnFile(window.scratch.path()).startsWith("New mistakes: 1"));
        QCOMPARE(window.find<QLabel>("noticeText").text(), "This is a folder. Name a file inside it.");
    }

    void pastesAndContinues()
    {
        test::Window window;
        window.load(edwardAndFiona());
        window.press(Qt::Key_6, Qt::ControlModifier);
        QApplication::clipboard()->setText(textbook);
        window.click("pasteTable");
        QVERIFY(
            window.text("checkVerdict").contains("Step 10, column V: the table has 0, and the right value is −0.1"));
        window.click("continueTable");
        QCOMPARE(window.workspace.iterations.currentStep(), 10);
        QVERIFY(window.workspace.document.task().iterations == IterationSettings());
    }

    void continuesFromTheTablesOwnStartAndGame()
    {
        const test::Window window;
        window.press(Qt::Key_6, Qt::ControlModifier);
        QApplication::clipboard()->setText(
            "Matrix\n1 0\n0 2\nSteps\nk i j A1 A2 B1 B2\n1 2 2 0 2 0 2\n2 2 1 1 2 0 4\n3 2 1 2 2 0 6\n4 2 1 3 2 0 8");
        window.click("pasteTable");
        QVERIFY(window.text("checkReading")
                    .contains("the players move at once; the start is A2 and B2; ties go to the highest number"));
        window.click("continueTable");
        QCOMPARE(window.workspace.document.game(), gameOf("1 0 / 0 2"));
        QVERIFY(window.workspace.document.task().iterations ==
                (IterationSettings{Scheme::Simultaneous, Start::Given, {1, 1}, TieRule::Last}));
    }

    void letsTheReadingBeCorrected()
    {
        const test::Window window;
        window.press(Qt::Key_6, Qt::ControlModifier);
        QApplication::clipboard()->setText(textbook);
        window.click("pasteTable");
        QTimer::singleShot(0, window.main.get(), [] {
            auto* dialog = qobject_cast<ReadingDialog*>(QApplication::activeModalWidget());
            dialog->findChildren<QComboBox*>().back()->setCurrentText("not checked");
            dialog->accept();
        });
        window.click("checkedColumns");
        QVERIFY(window.text("checkVerdict").startsWith("The table is right"));
        QVERIFY(window.text("checkReading").contains("Columns left unchecked: “V”."));
    }
};

MAXIMIN_TEST(CheckTabTest)
#include "CheckTabTest.moc"
