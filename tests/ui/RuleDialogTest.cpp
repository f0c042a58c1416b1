#include "ui/dialogs/rule/RuleDialog.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/widgets/TableView.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace maximin;

namespace {

struct OpenDialog {
    explicit OpenDialog(Language language = Language::English)
    {
        window.workspace.preferences.setLanguage(language);
        dialog = std::make_unique<RuleDialog>(window.workspace, std::nullopt, nullptr);
        dialog->show();
    }

    QLineEdit* retype(const QString& name, const QString& keys) const
    {
        auto* editor = dialog->findChild<QLineEdit*>(name);
        editor->selectAll();
        QTest::keyClicks(editor, keys);
        return editor;
    }

    test::Window window;
    std::unique_ptr<RuleDialog> dialog;
};

} // namespace

class RuleDialogTest : public QObject {
    Q_OBJECT

private slots:
    void onlyDiceAreLeftToChance()
    {
        const OpenDialog open;
        auto* list = open.dialog->findChild<QComboBox*>("ruleTemplate");
        for (int k = 0; k < list->count(); ++k) {
            list->setCurrentIndex(k);
            const MoveSource expected =
                list->currentText().contains("dice") ? MoveSource::Uniform : MoveSource::Optimal;
            open.window.settle();
            QVERIFY(open.dialog->applyTo({}).experiment().sources == (PerPlayer<MoveSource>{expected, expected}));
        }
    }

    void buildsATemplateWithTheTypedNumbers()
    {
        const OpenDialog open;
        open.dialog->findChild<QComboBox*>("ruleTemplate")->setCurrentIndex(0);
        QTest::keyClick(open.retype("ruleChoicesA", "1 2 5"), Qt::Key_Return);
        QTRY_COMPARE(open.dialog->result(), int{QDialog::Accepted});
        const Problem problem = open.dialog->applyTo({}).problem;
        QCOMPARE(problem.game().rows(), 6);
        QVERIFY(problem.title == "A number and a guess: the sum");
        QVERIFY(QString::fromStdString(problem.statement).contains("1, 2, 5"));
    }

    void staysOpenAndSelectsAnError()
    {
        const OpenDialog open;
        QLineEdit* payoff = open.retype("rulePayoff", "a + cost * b");
        QTest::keyClick(payoff, Qt::Key_Return);
        QTRY_COMPARE(payoff->selectedText(), "cost");
        QVERIFY(open.dialog->isVisible());
        QVERIFY(open.dialog->findChild<QLabel*>("ruleMessage")->text().contains("character 5"));
    }

    void previewsOnASmallScreenInRussian()
    {
        const OpenDialog open(Language::Russian);
        QCOMPARE(open.dialog->windowTitle(), "Построение игры по правилу");
        open.retype("ruleChoicesA", "1..7");
        QTRY_COMPARE(open.dialog->findChild<TableView*>("rulePreview")->model()->rowCount(), 7);
        QVERIFY(open.dialog->width() <= 1024 && open.dialog->height() <= 700);
    }
};

MAXIMIN_TEST(RuleDialogTest)
#include "RuleDialogTest.moc"
