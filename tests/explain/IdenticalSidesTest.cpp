#include "core/explain/check/CheckWords.h"
#include "core/explain/document/FullReport.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/program/ProgramLesson.h"
#include "core/explain/solution/Basics.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <utility>

using namespace maximin;

namespace {

using Kind = Formula::Kind;

/// Collects the formulas in which an = or an ≈ has the same text on both sides.
struct Sweep {
    QStringList found;
    int equations = 0;

    void operator()(const Formula& formula)
    {
        for (const Formula& part : formula.parts)
            (*this)(part);
        if (formula.kind != Kind::Row)
            return;
        std::vector<Formula> side;
        QString before;
        const auto endSide = [&](bool isEquated) {
            const QString text = Text(Formula::row(std::exchange(side, {}))).plain().remove(u' ');
            if (!text.isEmpty() && text == before)
                found << Text(formula).plain();
            before = isEquated ? text : QString();
            equations += isEquated ? 1 : 0;
        };
        for (const Formula& part : formula.parts) {
            const bool isRelation = part.kind == Kind::Operator && QString("=≈<>≤≥→").contains(part.text);
            if (isRelation || part.kind == Kind::Separator)
                endSide(part.text == u"=" || part.text == u"≈");
            else
                side.push_back(part);
        }
        endSide(false);
    }

    void operator()(const Text& text)
    {
        for (const Span& span : text.spans)
            (*this)(span.formula);
    }

    void operator()(const Heading& block) { (*this)(block.text); }
    void operator()(const Paragraph& block) { (*this)(block.text); }
    void operator()(const Equation& block) { (*this)(block.formula); }

    void operator()(const Table& table)
    {
        (*this)(table.caption + table.note);
        table.forEachRow([this](const TableRow& row) {
            for (const TableCell& cell : row)
                (*this)(cell.text);
        });
    }

    void operator()(const Figure& figure)
    {
        (*this)(figure.caption);
        for (const Figure::Marker& marker : figure.markers)
            (*this)(marker.label);
        for (const Figure::EdgeLabel& label : figure.labels)
            (*this)(label.text);
        for (const Figure::Curve& curve : figure.curves)
            (*this)(curve.legend);
    }

    void operator()(const Blocks& blocks)
    {
        for (const Block& block : blocks)
            std::visit(*this, block);
    }

    void operator()(const Lesson& lesson)
    {
        (*this)(lesson.blocks());
        for (const LessonStep& step : lesson.steps)
            (*this)(step.summary);
    }
};

/// With many ties. One in three has halves, and one in three has thirds.
Game tiedGame(Dice& dice)
{
    Game game = randomGame(dice, dice.between(1, 4), dice.between(1, 4), dice.between(0, 2) == 0 ? 9 : 2);
    const int denominator = dice.between(1, 3);
    for (int i = 0; i < game.rows(); ++i) {
        Vector row = game.row(i);
        for (Rational& payoff : row)
            payoff /= denominator;
        game.setRow(i, row);
    }
    return game;
}

} // namespace

class IdenticalSidesTest : public QObject {
    Q_OBJECT

private slots:
    void sweepSeesThem()
    {
        Sweep sweep;
        sweep(Text(math(u"v = 7/3 = {7}/{3}")));
        sweep(Text(math(u"1 < 2, 3 = 3")));
        sweep(Text(math(u"1 + 0 = 1, 1 = p")));
        QCOMPARE(sweep.found.size(), 2);
    }

    void noWorkingHasThem()
    {
        const Voice voices[] = {Voice(), Voice(Language::Russian, {.fractions = true})};
        Dice dice(12);
        Sweep sweep;
        for (int trial = 0; trial < 300; ++trial) {
            const Voice& voice = voices[trial % 2];
            const Game game = tiedGame(dice);
            const Problem problem(game);
            for (const Method* method : methodsOnScreen(GameKind::ZeroSum))
                sweep(teach(voice, {.problem = problem, .method = method->name}));
            sweep(teachEvaluation(voice, problem, {uniformStrategy(game.rows()), pureStrategy(game.columns(), 0)}));
            const LinearProgram program{game, game.payoffsOf(Player::B, 0), game.row(0)};
            sweep(teachProgram(voice, program, solveProgram(program), Spelling::Fraction));
            if (trial % 5 == 0)
                sweep(composeReport(voice, Project(Task{.problem = problem, .position = {6}})).blocks);
            QVERIFY2(sweep.found.isEmpty(), qUtf8Printable(spelled(game) + ": " + sweep.found.join("; ")));
        }
        QVERIFY(sweep.equations > 10'000);
    }
};

MAXIMIN_TEST(IdenticalSidesTest)
#include "IdenticalSidesTest.moc"
