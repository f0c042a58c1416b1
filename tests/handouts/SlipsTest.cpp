#include "core/explain/variants/Slips.h"
#include "core/documents/archive/Zip.h"
#include "core/export/pdf/Pages.h"
#include "core/handouts/HandoutFiles.h"
#include "core/report/Forms.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Words.h"

#include <QDir>
#include <QTemporaryDir>

using namespace maximin;

class SlipsTest : public QObject {
    Q_OBJECT

    /// All that is printed, but for the payoffs of the game itself.
    static QStringList printed(const Game& game, const QString& method, SlipStyle style, GameKind kind = {})
    {
        Problem problem(game);
        problem.setKind(kind);
        const Assignment assignment{.count = 1, .tasks = {{.ownGames = {problem}, .asked = {method}, .kind = kind}}};
        const Report report = slips(Voice(), *deal(assignment, {}), style);
        QStringList texts = test::linesOf(report.blocks).mid(1);
        for (const Block& block : report.blocks) {
            if (const auto* figure = std::get_if<Figure>(&block))
                texts << QString::number(figure->curves.size() + figure->markers.size());
            const auto* table = std::get_if<Table>(&block);
            if (table)
                texts << table->caption.plain();
            for (int i = 0; table && i < table->rowCount; ++i) {
                const TableRow row = table->open()(i, {});
                for (int j = 0; j < std::ssize(row); ++j) {
                    const bool isInMatrix = i < game.rows() && j > 0 && j <= game.columns();
                    if (style == SlipStyle::Key || !isInMatrix || row[j].number != game.at(i, j - 1))
                        texts << row[j].text.plain();
                }
            }
        }
        return texts;
    }

private slots:
    void aSlipTellsNothingButTheGame_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<GameKind>("kind");
        for (const char* method : {"bounds", "dominance", "simplex", "iterations"})
            QTest::newRow(method) << QString(method) << GameKind::ZeroSum;
        QTest::newRow("criteria") << "exact" << GameKind::Nature;
    }

    void aSlipTellsNothingButTheGame()
    {
        QFETCH(QString, method);
        QFETCH(GameKind, kind);
        Dice dice(1);
        const QStringList first = printed(randomGame(dice, 4, 4, 9), method, SlipStyle::Blank, kind);
        QVERIFY(first.count(QString()) > 2);
        for (int k = 0; k < 12; ++k) {
            const Game game = randomGame(dice, 4, 4, 9);
            QCOMPARE(printed(game, method, SlipStyle::Blank, kind), first);
        }
    }

    void onlyTheKeyHasTheAnswer()
    {
        for (const char* method : {"exact", "graphical", "simplex"}) {
            for (const SlipStyle style : {SlipStyle::Blank, SlipStyle::Key}) {
                const QStringList texts = printed(gameOf("2 -3 / -3 4"), method, style);
                for (const char* figure : {"−1/12", "7/12", "5/12"})
                    QVERIFY2(texts.contains(figure) == (style == SlipStyle::Key), method);
            }
        }
    }

    void theRowsDoNotTellWhereEpsilonIsReached()
    {
        const Assignment assignment{.count = 5, .tasks = {{.asked = {"iterations"}, .epsilon = Payoff{1}}}};
        const Deal dealt = *deal(assignment, {});
        int variant = 0;
        for (const Block& block : slips(Voice(), dealt, SlipStyle::Blank).blocks) {
            if (const auto* table = std::get_if<Table>(&block); table && !table->groups().empty())
                QVERIFY(table->rowCount % 10 == 0 && table->rowCount > dealt.runOf(variant++, 0).length());
        }
        QCOMPARE(variant, 5);
    }

    void everyStudentHasAPageOfTheirOwn()
    {
        const Assignment assignment{
            .students = {"Lee Ann", "", "Ray Bob"}, .count = 4, .tasks = {{.asked = {"bounds"}}}};
        for (const SlipStyle style : {SlipStyle::Blank, SlipStyle::Key}) {
            const Report report = slips(Voice(), *deal(assignment, {}), style);
            QVERIFY(holdsForms(report));
            QCOMPARE(Pages(report).count(), 3);
            QCOMPARE(test::linesOf(report.blocks).filter("Variant").join(u'|').remove(u'_'),
                     style == SlipStyle::Key ? "Key. Variant 1. Lee Ann|Key. Variant 3. Ray Bob|Key. Variant 4"
                                             : "Variant 1. Lee Ann|Variant 3. Ray Bob|Variant 4. Name: ");
        }
    }

    void theyStayWithTheInstructor()
    {
        const QTemporaryDir folder;
        for (const bool hasSlips : {true, false}) {
            const Assignment assignment{.count = 2, .format = "txt", .hasSlips = hasSlips};
            const HandoutFiles files{Voice(), *deal(assignment, {})};
            QVERIFY(files.saveInto(folder.path(), {}));
            QCOMPARE(QDir(folder.path()).entryList({"slips.txt", "slips-key.txt"}).size(), hasSlips ? 2 : 0);
            const Zip handout(folder.filePath("handout.zip"));
            for (int k = 0; k < handout.count(); ++k)
                QVERIFY(!handout.name(k).contains("slips"));
        }
    }
};

MAXIMIN_TEST(SlipsTest)
#include "SlipsTest.moc"
