#include "core/games/read/GameReader.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

using namespace maximin;

namespace {

struct ProgramWindow : test::Window {
    ProgramWindow()
    {
        load(edwardAndFiona());
        press(Qt::Key_3, Qt::ControlModifier);
        auto& method = find<QComboBox>("method");
        method.setCurrentIndex(method.count() - 1);
        settle();
        find("program").setFocus();
        QObject::connect(&workspace, &Workspace::notice, main.get(),
                         [this](const Notice& notice) { said = notice.text; });
    }

    void paste(const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    [[nodiscard]] QString program() const
    {
        return spelled(workspace.document.task().program.value_or(Problem()).game());
    }

    QString said;
};

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void typesResizesAndUndoes()
    {
        ProgramWindow window;
        window.type("1/2\t3/0\n");
        QVERIFY2(window.said.contains("column 2") && window.said.contains("3/0"), qPrintable(window.said));
        window.press(Qt::Key_Backspace);
        window.type("4\n");
        QCOMPARE(window.program(), "1/2 3/4 4 / 3 1 7 / 4 3 0");
        window.find<QSpinBox>("variables").setValue(3);
        QCOMPARE(window.program(), "1/2 3/4 0 4 / 3 1 0 7 / 4 3 0 0");
        window.workspace.document.undo();
        window.settle();
        QCOMPARE(window.find<QSpinBox>("variables").value(), 2);
    }

    void pastesABlockOrSaysWhyNot()
    {
        ProgramWindow window;
        window.paste("1\t0\t4\n0\t2\t12\n3\t2\t18\n3\t5\t0\n");
        window.paste("1 1 1\n1 1 1\n1 1 1\n1 1 1\n");
        QVERIFY(window.said.startsWith("Nothing was pasted"));
        QCOMPARE(window.program(), "1 0 4 / 0 2 12 / 3 2 18 / 3 5 0");
        QCOMPARE(window.workspace.document.game(), edwardAndFiona());
    }

    void opensTheGameAsOneEdit()
    {
        ProgramWindow window;
        Document& document = window.workspace.document;
        window.click("openSymmetricGame");
        QCOMPARE(spelled(document.game().row(4)), "4 7 -4 -3 0");
        QVERIFY(document.problem().strategyName(Player::B, 2) == "x1");
        document.undo();
        QCOMPARE(document.game(), edwardAndFiona());
    }

    void isSavedWithTheProject()
    {
        const auto read = readGameFile(MAXIMIN_SOURCE_DIR "/tests/fixtures/program.maximin");
        QVERIFY(read);
        QCOMPARE(read->project.task().program.value().game(), gameOf("1/2 1 5/2 / 3 1 0"));
        QVERIFY(readProject(writeProject(read->project)) == read->project);
        const auto broken = readProject(R"({"format": 1, "payoffs": [["0"]], "program": [["1", "0"]]})");
        QVERIFY(!broken && broken.error().text == "program");
    }
};

MAXIMIN_TEST(ProgramTest)
#include "ProgramTest.moc"
