#include "core/explain/messages/Messages.h"
#include "core/explain/messages/RuleMessages.h"
#include "core/explain/messages/TableMessages.h"
#include "core/math/Dice.h"
#include "tests/support/Parsers.h"
#include "tests/support/Registry.h"

using namespace maximin;
using namespace maximin::test;

namespace {

int placeIn(Dice& dice, qsizetype size)
{
    return static_cast<int>(dice.between(0, static_cast<int>(size) - 1));
}

void mutate(QByteArray& bytes, const QByteArray& donor, Dice& dice)
{
    static const QByteArrayList tokens =
        QByteArray("0~-~/0~1e99~99999999999999999999~2147483647~\"~\\~\n~\t~;~,~ ~(~)~[~]~{~}~<~>~&~½~\xff").split('~');
    const int at = placeIn(dice, bytes.size() + 1);
    const int length = 1 + placeIn(dice, 8);
    switch (placeIn(dice, 6)) {
    case 0:
        bytes.remove(at, length);
        break;
    case 1:
        bytes.insert(at, donor.mid(placeIn(dice, donor.size()), qsizetype{4} * length));
        break;
    case 2:
        bytes.replace(at, 1, QByteArray(1, static_cast<char>(placeIn(dice, 256))));
        break;
    case 3:
        bytes.insert(at, bytes.mid(at, length).repeated(placeIn(dice, 120)));
        break;
    case 4:
        bytes.truncate(at);
        break;
    default:
        bytes.insert(at, tokens[placeIn(dice, tokens.size())]);
    }
}

const char* faultOf(const Verdict& verdict, const QByteArray& input)
{
    static const Voice voice(Language::English);
    if (const auto* error = std::get_if<ReadError>(&verdict.refusal); error && describe(voice, *error).isEmpty())
        return "The refusal has no words";
    if (const auto* error = std::get_if<TableError>(&verdict.refusal); error && describe(voice, *error).isEmpty())
        return "The refusal has no words";
    if (const auto* error = std::get_if<RuleError>(&verdict.refusal)) {
        if (describe(voice, *error).isEmpty())
            return "The refusal has no words";
        if (error->position < 0 || error->position > input.size())
            return "The refusal points outside the rule";
    }
    return verdict.fault;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void keepsInvariants_data()
    {
        QTest::addColumn<int>("index");
        for (int k = 0; k < std::ssize(parsers()); ++k)
            QTest::newRow(parsers()[k].name) << k;
    }

    void keepsInvariants()
    {
        constexpr int mutants = 1500;
        QFETCH(int, index);
        const Parser& parser = parsers()[index];
        for (const QByteArray& seed : parser.seeds)
            QVERIFY2(parser.parse(seed).accepted, seed.constData());

        Dice dice(index);
        const auto anySeed = [&] { return parser.seeds[placeIn(dice, parser.seeds.size())]; };
        int accepted = 0;
        for (int k = 0; k < mutants; ++k) {
            QByteArray input = anySeed();
            for (int changes = 0; changes <= k % 3; ++changes)
                mutate(input, anySeed(), dice);
            const Verdict verdict = parser.parse(input);
            const char* fault = faultOf(verdict, input);
            QVERIFY2(!fault, (fault + (": " + input.toPercentEncoding(" ,;:\"/<>=(){}[]"))).constData());
            accepted += verdict.accepted ? 1 : 0;
        }
        // Otherwise the mutants try only one side of the parser.
        QVERIFY(accepted > 0 && accepted < mutants);
    }
};

MAXIMIN_TEST(MutationTest)
#include "MutationTest.moc"
