#include "core/explain/document/FullReport.h"
#include "core/explain/lecture/Lecture.h"
#include "core/explain/story/StoryWorking.h"
#include "core/explain/story/Telling.h"
#include "core/project/file/Examples.h"
#include "core/project/rule/Data.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include "tests/support/Words.h"

using namespace maximin;

namespace {

/// A story's usual rule but for `changes`, such as "price=7; a=1 2".
Rule storyRule(const QString& name, const QString& changes = {}, const QString& code = "en")
{
    const Story& story = *storyNamed(name, code);
    Rule filled = story.usual;
    for (const Datum& change : rule::splitData(changes)) {
        const auto field = std::ranges::find(story.fields, change.name, &StoryField::name);
        (field != story.fields.end() ? filled.data[field - story.fields.begin()].figures
         : change.name.size() == 1   ? filled.choices[change.name == "a" ? Player::A : Player::B]
                                     : filled.words[change.name]) = change.figures;
    }
    return filled;
}

Task storyTask(const Rule& rule, const Voice& voice = Voice())
{
    return {.problem = tellRule(voice, rule).value(), .rule = rule};
}

QString storyWords(const Blocks& blocks)
{
    return test::linesOf(blocks).join(u'\n').replace(QChar::Nbsp, u' ').remove(u'\u202f');
}

QString storyReport(const Task& task, const Voice& voice = Voice())
{
    Project project;
    project.tasks = {task};
    return storyWords(composeReport(voice, project).blocks);
}

} // namespace

class StoriesTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTheMatrix_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("matrix");
        const std::array<const char*, 3> cases[] = {
            {"stock", "", "40 30 20 10 / 0 80 70 60 / -40 40 120 110 / -80 0 80 160"},
            {"stock", "a=1 3; b=1 3; storage=0.5", "4 2 / -5 12"},
            {"fuel", "", "-160 -244 -364 / -229 -220 -322 / -298 -289 -280"},
            {"fuel", "a=14; resale=10", "-238 -259 -280"},
            {"crops", "", "10000 8000 6000 / 3000 7000 9000 / 4500 9500 6000"},
            {"production", "", "20000 2000 / -500 22000"},
            {"production", "salvage1=4; salvage2=10; overhead=1000", "19000 5000 / 3500 21000"},
            {"capacity", "", "90 145 115 70 / 30 170 225 180 / -30 110 250 290 / -90 50 190 400"},
            {"capacity", "a=20; overhead=50", "40 95 65 20"},
            {"market", "", "40 -133 -220 / 323/2 0 25 / 132 75 0"},
            {"forces", "", "4 0 -1 / 3 3 -2 / 0 4 2 / 1 2 5"},
            {"forces", "ours=4; theirs=3; first=1; second=1", "4 2 1 0 / 1 3 0 -1 / -2 2 2 -2 / -1 0 3 1 / 0 1 2 4"},
            {"inspection", "", "32 12 / 0 20"}};
        for (const auto& [story, changes, matrix] : cases)
            QTest::addRow("%s %s", story, changes) << story << changes << matrix;
    }

    void buildsTheMatrix()
    {
        QFETCH(QString, story);
        QFETCH(QString, changes);
        QFETCH(QString, matrix);
        for (const Voice& voice : {Voice(Language::English), Voice(Language::Russian)}) {
            const Problem problem = tellRule(voice, storyRule(story, changes, codeOf(voice.language()))).value();
            QCOMPARE(problem.game(), gameOf(matrix));
            if (story == "inspection")
                QCOMPARE(problem.payoffsOfB().game(), gameOf("60 80 / 100 80"));
        }
    }

    void statementChangesWithEveryFigure()
    {
        for (const Voice& voice : {Voice(Language::English), Voice(Language::Russian)}) {
            for (const Story& story : stories(codeOf(voice.language()))) {
                const std::string usual = tellRule(voice, story.usual)->statement;
                for (std::size_t k = 0; k < story.fields.size(); ++k) {
                    Rule other = story.usual;
                    QString& figures = other.data[k].figures;
                    figures += story.fields[k].isWhole ? "0" : figures.contains(u'.') ? "1" : ".1";
                    QVERIFY2(tellRule(voice, other).value().statement != usual, qPrintable(story.fields[k].name));
                }
            }
        }
    }

    void refusesAtTheField_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("message");
        const std::array<const char*, 3> cases[] = {
            {"stock", "price=6", "Selling price. The selling price must be above the purchase price."},
            {"stock", "cost=six", "Purchase price. “six” is not a number."},
            {"stock", "cost=", "Purchase price. A number is missing."},
            {"stock", "a=few, many", "Possible orders, kg. List plain numbers, such as 10 20 30."},
            {"stock", "b=(1, 2); piece=t", "Possible demand, t. List plain numbers, such as 10 20 30."},
            {"stock", "b=-5 5", "Possible demand, kg. These numbers cannot be negative."},
            {"fuel", "winter=24 28 19", "Price in winter. Fuel cannot be cheaper in winter than in summer."},
            {"forces", "ours=51", "Units of side A. The number must be from 1 to 50."},
            {"forces", "ours=2.5", "Units of side A. The number must be whole."}};
        for (const auto& [story, changes, message] : cases)
            QTest::newRow(changes) << story << changes << message;
    }

    void refusesAtTheField()
    {
        QFETCH(QString, story);
        QFETCH(QString, changes);
        const Rule rule = storyRule(story, changes);
        QTEST(describe(Voice(), rule, tellRule(Voice(), rule).error()), "message");
    }

    void saysWhatToDo_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<GameKind>("kind");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* story, const char* changes, GameKind kind, const char* advice) {
            QTest::addRow("%s %s %d", story, changes, static_cast<int>(kind)) << story << changes << kind << advice;
        };
        using enum GameKind;
        row("crops", "", ZeroSum,
            "Sow rye on 60% of it (60 ha) and oats on 40% of it (40 ha). Whatever the weather, the profit is then at least 7200 EUR.");
        row("crops", "cost=100 98 105", ZeroSum, "whatever the weather it is at most 800 EUR.");
        row("crops", "", Nature,
            "By Wald’s, the optimist’s, Hurwicz’s, Laplace’s and Savage’s criteria, it is best to give all the land to one crop (rye).");
        row("production", "good1=coats", ZeroSum, "Make ≈ 1056 pcs (coats) and ≈ 622 pcs (suits).");
        row("stock", "a=10 20; b=10 20", ZeroSum,
            "order 10 kg with probability 8/9; order 20 kg with probability 1/9. Whatever the demand, the profit is then at least 35.55 EUR on average.");
        row("fuel", "storage=0", ZeroSum,
            "the safest course is to buy 14 t in summer. Whatever the winter, the cost is then at most 280 EUR.");
        row("capacity", "", Nature,
            "By the optimist’s and Hurwicz’s criteria, it is best to plan for a capacity of 50.");
        row("market", "", ZeroSum, "The opponent does best to set the price at 9 EUR/t with probability 1/4;");
        row("inspection", "", Bimatrix,
            "Firm: evade the tax with probability 1/5; pay the tax with probability 4/5. The inspectorate then gets 16 EUR on average, and the firm keeps 80 EUR.");
    }

    void saysWhatToDo()
    {
        QFETCH(QString, story);
        QFETCH(QString, changes);
        QFETCH(GameKind, kind);
        QFETCH(QString, advice);
        Project project;
        Task& task = project.task() = storyTask(storyRule(story, changes));
        task.problem.setKind(kind);
        for (const bool isEdited : {false, true}) {
            for (const QString& words : {storyWords(teach(Voice(), task).blocks()), storyReport(task),
                                         storyWords(handoutOf(Voice(), project))}) {
                QVERIFY2(words.contains(advice) != isEdited, qPrintable(words));
                QVERIFY(!isEdited || !words.contains("Whatever"));
            }
            task.problem.setPayoffs({0, 0}, {{{task.problem.game().at(0, 0) + 1}}});
        }
    }

    void advisesOnlyOnWhatIsAsked()
    {
        Task task = storyTask(storyRule("stock"));
        task.asked = {"wald"};
        QVERIFY(storyReport(task).contains("By Wald’s criterion, it is best to order 10 kg."));
        QVERIFY(!storyReport(task).contains("Laplace"));
        task.asked = {"wald", "hurwicz"};
        task.problem.nature.pessimism = 1;
        QVERIFY(storyReport(task).contains("By Wald’s and Hurwicz’s criteria, it is best to order 10 kg."));
        QVERIFY(!storyReport(task).contains("criterion, it is best"));
        task.problem.nature.losses = true;
        QVERIFY(!storyReport(task).contains("it is best to order"));
    }

    void worksAPayoff()
    {
        QCOMPARE(
            storyWords({Paragraph{workPayoff(Voice(Language::Russian), storyRule("stock", "cost=6,5", "ru"), {1, 0})}})
                .section(". ", 1),
            "Закуплено 20 кг, спрос равен 10 кг, поэтому продано 10 кг. Остаток равен 10 кг. "
            "Прибыль: 10 · 10 + 2 · 10 − 6,5 · 20 = −10 ден. ед.");
        const Rule own{.choices = {"1 3", "2"},
                       .payoff = "p * sold",
                       .data = {{"p", "5"}, {"sold", "min(a, b)"}},
                       .payoffOfB = "-a"};
        const QString work = workPayoff(Voice(), own, {1, 0}).plain().remove(QRegularExpression(R"([\s\x{a0}])"));
        QVERIFY2(work.contains("sold=min(a,b)=min(3,2)=2") && work.contains("=5·2=10") && work.endsWith("=−3."),
                 qPrintable(work));
        QVERIFY(tellRule(Voice(), own)->statement.ends_with("B wins -a. Here p = 5; sold = min(a, b)."));
    }

    void libraryHasEachStory()
    {
        for (const Voice& voice : {Voice(Language::English), Voice(Language::Russian)}) {
            for (const Story& story : stories(codeOf(voice.language()))) {
                if (story.group == Story::Group::Course)
                    continue;
                const Task task = loadExample("story-" + story.name, codeOf(voice.language())).value().task();
                QVERIFY(task.rule == story.usual);
                QVERIFY2(task.problem == *tellRule(voice, story.usual), qPrintable(story.name));
                const QString report = storyReport(task, voice);
                QVERIFY2(!report.contains(QRegularExpression(R"([{}]|\.\.|%\d)")), qPrintable(report));
            }
        }
    }
};

MAXIMIN_TEST(StoriesTest)
#include "StoriesTest.moc"
