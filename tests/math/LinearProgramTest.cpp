#include "core/math/methods/LinearProgram.h"

#include "core/math/Mixture.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <map>
#include <numeric>

using namespace maximin;
using Status = ProgramAnswer::Status;

namespace {

bool isFeasible(const LinearProgram& program, const Vector& x)
{
    for (int i = 0; i < program.constraints(); ++i) {
        if (dot(program.matrix.row(i), x) > program.bounds[i])
            return false;
    }
    return least(x) >= 0;
}

LinearProgram dualOf(const LinearProgram& program)
{
    return {program.matrix.fromOtherSide(), negated(program.costs), negated(program.bounds)};
}

ProgramAnswer answerTo(const QString& table)
{
    return solveProgram(LinearProgram::fromTable(gameOf(table)).value());
}

} // namespace

class LinearProgramTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTheSymmetricGame()
    {
        QCOMPARE(LinearProgram::fromTable(gameOf("1 2 3 / 4 5 0")).value().symmetricGame(),
                 gameOf("0 1 2 -3 / -1 0 0 4 / -2 0 0 5 / 3 -4 -5 0"));
        for (const char* table : {"1 0", "1 / 0", "1 2 / 3 4"})
            QVERIFY2(!LinearProgram::fromTable(gameOf(table)), table);
    }

    void tellsWhyThereIsNoOptimum()
    {
        QCOMPARE(answerTo("1 -1 1 / 1 1 0").status, Status::Unbounded);
        QCOMPARE(answerTo("1 1 / -1 -2 / 1 0").status, Status::Infeasible);
        // The dual is infeasible too.
        QCOMPARE(answerTo("1 -1 -1 / -1 1 -1 / 1 1 0").status, Status::Infeasible);
    }

    void takesTheGreatestT()
    {
        QCOMPARE(spelled(answerTo("0 0 / 0 0").strategy), "0 0 1");
        QCOMPARE(spelled(answerTo("1 -1 1 / 1 -1 0").strategy), "1/3 1/3 0 1/3");
        QCOMPARE(answerTo("1/1000000000 1000000000 / 1 0").objective, Rational(1'000'000'000'000'000'000));
    }

    void agreesWithDuality()
    {
        Dice dice(6);
        std::map<Status, int> seen;
        for (int trial = 0; trial < 600; ++trial) {
            const int m = dice.between(1, 4);
            const int n = dice.between(1, 4);
            const LinearProgram program{randomGame(dice, m, n, 2), randomGame(dice, 1, m, 3).row(0),
                                        randomGame(dice, 1, n, 2).row(0)};
            const ProgramAnswer answer = solveProgram(program);
            ++seen[answer.status];
            QVERIFY(isProved(program.symmetricGame(), {0, {answer.strategy, answer.strategy}}));
            QVERIFY(answer.status == Status::Infeasible || isFeasible(program, answer.x));
            if (answer.status == Status::Optimal) {
                QVERIFY(isFeasible(dualOf(program), answer.y));
                QCOMPARE(dot(program.costs, answer.x), answer.objective);
                QCOMPARE(dot(program.bounds, answer.y), answer.objective);
            } else {
                const Status dual = solveProgram(dualOf(program)).status;
                QVERIFY(dual != Status::Optimal && (dual == Status::Infeasible || answer.status == Status::Infeasible));
            }
        }
        for (const Status status : {Status::Optimal, Status::Unbounded, Status::Infeasible})
            QVERIFY(seen[status] > 50);
    }
};

MAXIMIN_TEST(LinearProgramTest)
#include "LinearProgramTest.moc"
