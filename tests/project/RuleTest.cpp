#include "core/project/rule/Rule.h"

#include "core/explain/messages/RuleMessages.h"
#include "core/explain/story/Telling.h"
#include "tests/support/Registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace maximin;

namespace {

QString written(const Expected<Problem, RuleError>& built)
{
    if (!built)
        return describe(Voice(), built.error());
    QStringList rows;
    for (int row = 0; row < built->game().rows(); ++row) {
        QStringList cells;
        for (int column = 0; column < built->game().columns(); ++column)
            cells << QString::fromStdString(built->payoff({row, column}).value.toString());
        rows << cells.join(' ');
    }
    return rows.join("; ");
}

} // namespace

class RuleTest : public QObject {
    Q_OBJECT

private slots:
    void computesExactly()
    {
        const std::pair<QString, QString> cases[] = {{"a - b - 1", "3"},
                                                     {"a + b * 2", "13"},
                                                     {"−a × b · 2", "-42"},
                                                     {"-b^2", "-9"},
                                                     {"2^b^2", "512"},
                                                     {"b^-2 * 2", "2/9"},
                                                     {"0^0", "1"},
                                                     {"(-1)^(10^99 + 1)", "-1"},
                                                     {"-a mod b", "2"},
                                                     {"0.1 + 0,2", "3/10"},
                                                     {"min(1,2)", "1"},
                                                     {"max(0,5; 0)", "1/2"},
                                                     {"ABS(b - a)", "4"},
                                                     {"not a < b and a ≥ 7", "1"},
                                                     {"a <= b or a <> 7", "0"},
                                                     {"if(a > b, 1, 1/0)", "1"},
                                                     {"odd(-a)", "1"}};
        for (const auto& [payoff, value] : cases)
            QCOMPARE(written(buildFromRule({{"7", "3"}, payoff})), value);
    }

    void readsLists()
    {
        const std::pair<QString, QString> cases[] = {{"2,4,7", "2 4 7"},
                                                     {"2, 4; 7", "2 4 7"},
                                                     {"0,5 1,5", "1/2 3/2"},
                                                     {"−1 .. 1, 1/3", "-1 0 1 1/3"},
                                                     {"low = 1, high=5", "1 5"}};
        for (const auto& [list, row] : cases)
            QCOMPARE(written(buildFromRule({{"0", list}, "b"})), row);
        const auto pairs = buildFromRule({{"0", "(1..2, 3..4) (5,6)"}, "10 * b1 + b2"});
        QCOMPARE(written(pairs), "13 14 23 24 56");
        QVERIFY(pairs->strategyName(Player::B, 1) == "(1, 4)");
    }

    void pointsAtErrors()
    {
        const struct {
            QString list;
            QString payoff;
            RuleCause cause;
            int position;
        } cases[] = {{"", "a", RuleCause::NoChoices, 0},
                     {"1 x", "a", RuleCause::BadChoice, 2},
                     {"3..1", "a", RuleCause::BadRange, 0},
                     {"1 1", "a", RuleCause::RepeatedChoice, 2},
                     {"1 (1, 2)", "a", RuleCause::MixedChoices, 2},
                     {"0 1..1000", "a", RuleCause::TooManyChoices, 2},
                     {"(1, 2)", "a", RuleCause::ChoiceIsPair, 0},
                     {"1", "b2", RuleCause::ChoiceIsSingle, 0},
                     {"1", "a +", RuleCause::ValueExpected, 3},
                     {"1", "2a", RuleCause::OperatorExpected, 1},
                     {"1", "1+(a", RuleCause::Unclosed, 2},
                     {"1", "a)", RuleCause::Unopened, 1},
                     {"1", "a+c", RuleCause::UnknownName, 2},
                     {"1", "abs a", RuleCause::BracketExpected, 0},
                     {"1", "if(a, b)", RuleCause::WrongArgumentCount, 0},
                     {"1", "1<a<3", RuleCause::ChainedComparison, 3},
                     {"1", QString(60, u'('), RuleCause::TooDeep, 51},
                     {"1", QString(1001, u'1'), RuleCause::TooLong, 1000},
                     {"1", "9^9^9", RuleCause::TooLarge, 1},
                     {"1", "10^100", RuleCause::TooLarge, 2},
                     {"1", "even(a/2)", RuleCause::NotWhole, 0}};
        for (const auto& each : cases) {
            const auto built = buildFromRule({{each.list, "1"}, each.payoff});
            QVERIFY2(!built && built.error().cause == each.cause, qPrintable(written(built)));
            QCOMPARE(built.error().position, each.position);
        }
        QCOMPARE(written(buildFromRule({{"1 2", "2"}, "1/(a-b)"})),
                 "Payoff, character 2, when A chooses 2 and B chooses 2. Division by zero.");
    }

    void templatesGiveTheWordProblems()
    {
        const QStringList matrices{
            "0 2 -3 0; -2 0 0 3; 3 0 0 -4; 0 -3 4 0",
            "-3 -5 6 10; -5 -7 8 12; 8 10 -11 -15",
            "0 -2 -5; 2 0 -3; 5 3 0",
            "1 -1; -1 1",
            "2 -3 4 -5 6 -7; -3 4 -5 6 -7 8; 4 -5 6 -7 8 -9; -5 6 -7 8 -9 10; 6 -7 8 -9 10 -11; -7 8 -9 10 -11 12",
            "0 4 -8 0; -4 0 0 8; 8 0 0 -16; 0 -8 16 0",
            "-5 6 -7 8; 6 -7 8 -9; -7 8 -9 10",
            "2 -8 10; -3 12 -15; 6 -24 30",
            "0 4 6; -4 0 2; -6 -2 0",
            "0 1 -1; -1 0 1; 1 -1 0"};
        for (const Voice& voice : {Voice(Language::English), Voice(Language::Russian)}) {
            QStringList built;
            for (const Story& each : stories(codeOf(voice.language()))) {
                if (each.group == Story::Group::Course)
                    built << written(buildFromRule(each.usual));
            }
            QCOMPARE(built, matrices);
        }
    }

    void mutatedRulesGiveAGameOrAPlace()
    {
        const QString alphabet = "ab12 09.,;()=<!+-*/^−…я";
        QRandomGenerator random(4);
        const auto& templates = stories("en");
        for (int round = 0; round < 2000; ++round) {
            Rule rule = templates[round % std::ssize(templates)].usual;
            QString& text = round % 3 == 0 ? rule.choices.a : rule.payoff;
            for (int edits = random.bounded(1, 4); edits > 0; --edits)
                text.replace(random.bounded(text.size()), random.bounded(2), alphabet[random.bounded(alphabet.size())]);
            const auto built = tellRule(Voice(), rule);
            if (built)
                QVERIFY(!built->statement.empty());
            else if (const RuleError& error = built.error().at; error.field == RuleError::Field::Payoff)
                QCOMPARE(rule.payoff.mid(error.position, error.text.size()), error.text);
        }
    }
};

MAXIMIN_TEST(RuleTest)
#include "RuleTest.moc"
