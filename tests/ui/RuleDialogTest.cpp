#include "ui/dialogs/rule/RuleDialog.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace maximin;

namespace {

/// The window with the dialog over it.
struct StoryDesk : test::Window {
    explicit StoryDesk(const QString& story, Language language = Language::English)
    {
        workspace.preferences.setLanguage(language);
        dialog = new RuleDialog(workspace, std::nullopt, RuleDialog::Purpose::Add, main.get());
        dialog->show();
        choose(story);
    }

    void choose(const QString& story) const
    {
        auto& list = find<QComboBox>("ruleStory");
        const Story* known = storyNamed(story, codeOf(workspace.voice().language()));
        list.setCurrentIndex(known ? list.findText(known->title, Qt::MatchEndsWith) : list.count() - 1);
        settle();
    }

    /// "yield/cell-1-2" is a cell of a table.
    [[nodiscard]] QLineEdit& field(const QString& name) const
    {
        return name.contains(u'/')
                   ? *find("figures-" + name.section(u'/', 0, 0)).findChild<QLineEdit*>(name.section(u'/', 1))
                   : find<QLineEdit>(name);
    }

    void retype(const QString& name, const QString& keys) const
    {
        field(name).selectAll();
        QTest::keyClick(&field(name), Qt::Key_Delete);
        QTest::keyClicks(&field(name), keys);
        settle();
    }

    void paste(const QString& name, const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(&field(name), Qt::Key_V, Qt::ControlModifier);
        settle();
    }

    [[nodiscard]] QString figures(int datum) const { return dialog->task().rule->data[datum].figures; }

    /// Makes the dialog's game the project.
    void adopt()
    {
        workspace.document.load(Project(dialog->task()));
        delete dialog;
        activate();
        settle();
    }

    void changeFigure(const QString& name, const QString& keys) const
    {
        QTimer::singleShot(0, main.get(), [&] {
            retype(name, keys);
            QTest::keyClick(&field(name), Qt::Key_Return);
        });
        main->findChild<QAction*>("changeFigures")->trigger();
        settle();
    }

    RuleDialog* dialog;
};

} // namespace

class RuleDialogTest : public QObject {
    Q_OBJECT

private slots:
    void buildsAStoryFromItsFigures()
    {
        const StoryDesk desk("stock");
        desk.retype("ruleChoicesA", "1 2");
        desk.retype("ruleChoicesB", "1 2");
        desk.retype("figures-price", "11");
        const Task task = desk.dialog->task();
        QCOMPARE(task.problem.game(), gameOf("5 4 / 1 10"));
        QCOMPARE(task.problem.kind(), GameKind::Nature);

        desk.choose("crops");
        desk.choose("stock");
        QVERIFY(desk.dialog->task() == task);
        QTest::keyClick(&desk.find<QComboBox>("ruleKind"), Qt::Key_Up);
        desk.settle();
        QCOMPARE(desk.dialog->task().problem.kind(), GameKind::ZeroSum);

        desk.click("asOwnRule");
        QCOMPARE(desk.dialog->task().problem.game(), task.problem.game());
        desk.retype("rulePayoffOfB", "sold");
        QCOMPARE(desk.dialog->task().problem.payoffsOfB().game(), gameOf("1 1 / 1 2"));
    }

    void figuresStayWithTheirChoices()
    {
        const StoryDesk desk("crops");
        desk.paste("yield/cell-1-1", "\tdry\tusual\twet\nrye\t1\t2\t3\noats\t4\t5\t6\nwheat\t7\t8\t1 200,5\n");
        QCOMPARE(desk.figures(1), "1 2 3 | 4 5 6 | 7 8 1200.5");
        desk.paste("price/cell-1-1", "6\n7\n8\n");
        desk.retype("ruleChoicesA", "wheat, rye");
        QCOMPARE(desk.figures(1), "7 8 1200.5 | 1 2 3");
        desk.retype("ruleChoicesA", "rye, oats, wheat");
        desk.retype("ruleChoicesB", "hot, cold");
        QCOMPARE(desk.figures(1), "1 2 | 4 5 | 7 8");
        QCOMPARE(desk.figures(2), "6 7 8");
        QVERIFY(desk.field("yield/cell-2-2").accessibleName().endsWith("oats, cold"));

        desk.paste("yield/cell-1-2", "9\t9\n");
        QVERIFY(desk.find<QLabel>("ruleMessage").text().contains("do not fit"));
        QCOMPARE(desk.figures(1), "1 2 | 4 5 | 7 8");
    }

    void tellsOfAFaultAtItsField_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("selected");
        QTest::newRow("unknown name") << ""
                                      << "rulePayoff"
                                      << "a + cost * b"
                                      << "cost";
        QTest::newRow("unknown name of B") << ""
                                           << "rulePayoffOfB"
                                           << "a + tax"
                                           << "tax";
        QTest::newRow("no choice left") << ""
                                        << "ruleChoicesB"
                                        << "1..3 where b > 5"
                                        << "b > 5";
        QTest::newRow("choice twice") << "crops"
                                      << "ruleChoicesA"
                                      << "rye, oats, rye"
                                      << "rye";
        QTest::newRow("no room") << "crops"
                                 << "ruleChoicesA"
                                 << "1..900"
                                 << "1..900";
        QTest::newRow("out of range") << "crops"
                                      << "yield/cell-2-3"
                                      << "-5"
                                      << "-5";
        QTest::newRow("two in a cell") << "crops"
                                       << "yield/cell-3-1"
                                       << "5 6"
                                       << "5 6";
        QTest::newRow("empty cell") << "crops"
                                    << "price/cell-1-2"
                                    << ""
                                    << "";
        QTest::newRow("price below cost") << "stock"
                                          << "figures-price"
                                          << "5"
                                          << "5";
    }

    void tellsOfAFaultAtItsField()
    {
        QFETCH(QString, story);
        QFETCH(QString, field);
        QFETCH(QString, typed);
        const StoryDesk desk(story);
        desk.retype(field, typed);
        desk.dialog->accept();
        desk.settle();
        QVERIFY(desk.dialog->isVisible());
        const QLineEdit& editor = desk.field(field);
        QCOMPARE(desk.dialog->focusWidget(), &editor);
        QTEST(editor.selectedText(), "selected");
        const auto& message = desk.find<QLabel>("ruleMessage");
        QVERIFY(message.isVisible() && message.text() == editor.accessibleDescription());
        QVERIFY(message.y() > editor.mapTo(message.parentWidget(), QPoint()).y());
    }

    void refusesANameGivenTwice()
    {
        const StoryDesk desk("");
        desk.retype("datumName1", "cost");
        desk.retype("datumFigures1", "3");
        desk.retype("datumName2", "cost");
        QVERIFY(desk.field("datumName2").accessibleDescription().contains("cost"));
    }

    void changingAPriceKeepsTheUsersOwn()
    {
        StoryDesk desk("stock");
        desk.adopt();
        Document& document = desk.workspace.document;
        document.edit({}, [](Task& task) {
            task.problem.title = "Berries";
            task.problem.setStrategyName(Player::A, 0, "few");
            task.problem.nature.probabilities = {Rational(1, 2), Rational(1, 4), Rational(1, 4), 0};
            task.asked = QStringList{"bayes"};
            task.conclusions = "Buy.";
        });
        const Task before = document.task();
        desk.changeFigure("figures-price", "12");
        Task expected = before;
        expected.rule->data[1].figures = "12";
        expected.problem = document.problem();
        QVERIFY(document.task() == expected);
        QCOMPARE(document.game().at(0, 0), Rational(60));
        QVERIFY(document.problem().statement.find("12") != std::string::npos);
        QVERIFY(document.problem().title == "Berries" && document.problem().nature == before.problem.nature);
        QVERIFY(document.problem().strategyName(Player::A, 0) == "few");
        document.undo();
        QVERIFY(document.task() == before);

        document.edit({}, [](Task& task) { task.problem.statement = "Mine."; });
        desk.changeFigure("ruleChoicesB", "10 20");
        QVERIFY(document.problem().statement == "Mine." && document.problem().nature.probabilities.empty());
    }

    void aStorySetByHandIsClosed()
    {
        StoryDesk desk("stock");
        Task task = desk.dialog->task();
        desk.adopt();
        const QList actions{desk.main->findChild<QAction*>("changeFigures"), desk.main->findChild<QAction*>("rule")};
        QVERIFY(std::ranges::all_of(actions, &QAction::isEnabled));
        task.handWork.setting = ByHand::WithFeedback;
        desk.workspace.document.load(Project(task));
        desk.settle();
        QVERIFY(std::ranges::none_of(actions, &QAction::isEnabled));
    }

    void everyFormFitsASmallScreenAndNamesItsFields()
    {
        for (const Language language : {Language::English, Language::Russian}) {
            const StoryDesk desk("", language);
            for (const Story& story : stories("en")) {
                desk.choose(story.name);
                QVERIFY(desk.dialog->width() <= 1024 && desk.dialog->height() <= 700);
                QVERIFY2(desk.dialog->findChild<QScrollArea*>()->horizontalScrollBar()->maximum() == 0,
                         qPrintable(story.name));
            }
            for (const QLineEdit* editor : desk.dialog->findChildren<QLineEdit*>())
                QVERIFY2(!editor->accessibleName().isEmpty(), qPrintable(editor->objectName()));
        }
    }
};

MAXIMIN_TEST(RuleDialogTest)
#include "RuleDialogTest.moc"
