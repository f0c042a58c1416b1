#include "core/explain/variants/Key.h"
#include "core/explain/variants/Slips.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/handouts/HandoutFiles.h"
#include "core/handouts/Moodle.h"
#include "core/math/PureAnalysis.h"
#include "core/math/Solver.h"
#include "core/math/methods/Dominance.h"
#include "core/project/deal/StoryVariants.h"
#include "core/project/file/ProjectFile.h"
#include "tests/support/Registry.h"
#include "tests/support/Words.h"

#include <QDir>
#include <QTemporaryDir>

#include <set>

using namespace maximin;

class DealtStoriesTest : public QObject {
    Q_OBJECT

    static Assignment assignmentOf(const QString& name, int count)
    {
        const Story& story = *storyNamed(name, "en");
        return {.count = count,
                .seed = 5,
                .tasks = {{.request = {.greatestDenominator = story.dealtDenominator},
                           .kind = story.kind,
                           .story = story.usual}},
                .format = "txt"};
    }

    static int numbersIn(const Report& report)
    {
        int count = 0;
        for (const Block& block : report.blocks) {
            const auto* table = std::get_if<Table>(&block);
            for (int i = 0; table && i < table->rowCount; ++i) {
                for (const TableCell& cell : table->open()(i, {}))
                    count += cell.number ? 1 : 0;
            }
        }
        return count;
    }

private slots:
    void aGroupGetsSensibleGamesOfOneDifficulty_data()
    {
        QTest::addColumn<QString>("name");
        for (const Story& story : stories("en")) {
            if (story.group == Story::Group::Economic || canBeDealt(story))
                QTest::newRow(qPrintable(story.name)) << story.name;
        }
    }

    void aGroupGetsSensibleGamesOfOneDifficulty()
    {
        QFETCH(QString, name);
        const Story& story = *storyNamed(name, "en");
        const auto dealt = deal(assignmentOf(name, 25), {});
        QVERIFY(dealt);
        std::set<std::vector<std::size_t>> sorts;
        for (int variant = 0; variant < 25; ++variant) {
            const Task task = dealt->taskOf(variant, 0);
            const Game& game = task.problem.game();
            QVERIFY(buildStory(story, task.rule.value()).value().game() == game);
            QCOMPARE(std::ranges::count(dealt->assigned(0).dealtGames, game, &Problem::game), 1);
            if (!task.problem.isZeroSum())
                continue;
            const Subgame kept = reduceByDominance(game, Mixtures::Ignore).kept;
            const Solution solution = solve(game);
            QVERIFY(story.group == Story::Group::Course || !analyzePure(game).hasSaddlePoint());
            QVERIFY(commonDenominator(solution.strategy.a) <= story.dealtDenominator);
            sorts.insert({kept.a.size(), kept.b.size(), placesOf(solution.strategy.a, 0).size()});
        }
        QVERIFY(sorts.size() <= 1);
    }

    void aLateStudentMovesNobodysGame()
    {
        const QTemporaryDir folder;
        const HandoutFiles files{Voice(), *deal(assignmentOf("crops", 3), {})};
        QVERIFY(files.saveInto(folder.path(), {}));
        QVERIFY(!files.wouldReplaceAnotherSet(folder.path()));
        Assignment saved = loadDeal(Voice(), folder.path()).value().assignment;
        QVERIFY(saved.tasks == files.deal.assignment.tasks);
        saved.count = 5;
        QVERIFY(deal(saved, {})->assignment.tasks == deal(assignmentOf("crops", 5), {})->assignment.tasks);

        saved.tasks[0].dealtRules[0].data[0].figures = "7";
        Project edited;
        edited.assignment = saved;
        QCOMPARE(readProject(writeProject(edited)).error().text, "dealt_rules");
    }

    void onlyTheKeysHaveTheMatrix()
    {
        const Voice voice(Language::Russian);
        for (const char* name : {"crops", "stock", "inspection"}) {
            const Deal dealt = *deal(assignmentOf(name, 2), {});
            QCOMPARE(numbersIn(taskSheet(voice, dealt, SheetStyle::Compact)), 0);
            QVERIFY(!test::linesOf(taskSheet(voice, dealt, SheetStyle::Compact).blocks).contains("[table]"));
            QCOMPARE(numbersIn(slips(voice, dealt, SlipStyle::Blank)), 0);
            QVERIFY(numbersIn(slips(voice, dealt, SlipStyle::Key)) >= 4);
            QCOMPARE(test::linesOf(variantKey(voice, dealt, KeyDetail::Answers).blocks).count("[table]"), 3);
            QVERIFY(!moodleQuestions(voice, dealt, {}).contains("&lt;table"));
            const Task given = studentProject(voice, dealt, 1).task();
            QVERIFY(given.problem.isBlank() && given.problem.hasStrategyNames() && !given.rule);
        }
        const Task crops = studentProject(voice, *deal(assignmentOf("crops", 1), {}), 0).task();
        QVERIFY(QString::fromStdString(crops.problem.statement).contains("пшеница"));
    }

    void saysHowManyItFound()
    {
        const auto dealt = deal(assignmentOf("problem-3", 500), {});
        QVERIFY(!dealt);
        // Three numbers up to 15 have this many pairs of gaps, and only the gaps make the matrix.
        QCOMPARE(dealt.error().shortfall.found, 91);
        QVERIFY(describeShortfall(Voice(), dealt.error()).plain().contains("found 91 of 500"));
    }
};

MAXIMIN_TEST(DealtStoriesTest)
#include "DealtStoriesTest.moc"
