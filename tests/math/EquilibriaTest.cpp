#include "core/math/bimatrix/Equilibria.h"
#include "core/math/Mixture.h"
#include "core/math/bimatrix/BimatrixRun.h"
#include "core/math/iterations/IterationRun.h"
#include "tests/support/Files.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include <QProcess>
#include <QTest>

using namespace maximin;

class EquilibriaTest : public QObject {
    Q_OBJECT

    /// lrsnash prints B's strategies, and then the one of A that they all fit. A line ends with a payoff.
    static QStringList equilibriaIn(const QString& output)
    {
        QStringList found;
        QStringList ofB;
        for (const QString& line : output.split(u'\n')) {
            const QString mixture = line.simplified().section(u' ', 1, -2);
            if (line.startsWith("2 "))
                ofB << mixture;
            for (const QString& q : line.startsWith("1 ") ? std::exchange(ofB, {}) : QStringList())
                found << mixture + " | " + q;
        }
        found.removeDuplicates();
        found.sort();
        return found;
    }

private slots:
    /// Every other game has entries within ±1, and most of those are degenerate.
    void agreesWithLrsnash()
    {
        const QTemporaryDir folder;
        Dice dice(1964);
        for (int round = 0; round < 1000; ++round) {
            const int rows = dice.between(2, 6);
            const int columns = dice.between(2, 6);
            const Game a = randomGame(dice, rows, columns, round % 2 == 0 ? 1 : 999);
            const Game b = randomGame(dice, rows, columns, round % 2 == 0 ? 1 : 999);
            const QString text =
                QString("%1 %2\n%3\n%4\n").arg(rows).arg(columns).arg(spelled(a), spelled(b)).replace(" / ", "\n");
            QProcess peer;
            peer.start("lrsnash", {test::writeFile(folder, "game", text.toLatin1())});
            QVERIFY(peer.waitForFinished());
            const Equilibria found = findEquilibria(Bimatrix(a, b));
            QStringList ours;
            for (const auto& [strategy, payoff] : found.extreme)
                ours << spelled(strategy.a) + " | " + spelled(strategy.b);
            ours.sort();
            QVERIFY2(found.isComplete && ours == equilibriaIn(peer.readAllStandardOutput()), qPrintable(text));
        }
    }

    void pastTheCapListsThePureOnes()
    {
        std::vector<Vector> identity;
        identity.reserve(70);
        for (int k = 0; k < 70; ++k)
            identity.push_back(pureStrategy(70, k));
        const Equilibria found = findEquilibria(Bimatrix(Game(identity), Game(identity)));
        QVERIFY(!found.isComplete);
        QCOMPARE(found.extreme.size(), 70);
    }

    void withAZeroSumPlayIsThatOfBrownAndRobinson()
    {
        Dice dice(1951);
        for (int round = 0; round < 80; ++round) {
            const Problem problem(randomGame(dice, dice.between(1, 4), dice.between(1, 4), 2));
            const IterationSettings settings{
                .scheme = Scheme(round % 3), .start = Start(round / 8 % 2), .ties = TieRule(round / 2 % 4)};
            const IterationStep expected = IterationRun(problem.game(), settings).playedTo({40}).stepAt(40);
            const IterationStep step = BimatrixRun(Bimatrix(problem), settings, 40).stepAt(40);
            QVERIFY(step.counts == expected.counts && step.reply == expected.reply);
            QVERIFY(step.sums.a == expected.sums.a && step.sums.b == negated(expected.sums.b));
        }
    }

    void shapleysGameKeepsAwayFromItsEquilibrium()
    {
        const Bimatrix game(gameOf("1 0 0 / 0 1 0 / 0 0 1"), gameOf("0 1 0 / 0 0 1 / 1 0 0"));
        QCOMPARE(findEquilibria(game).extreme.size(), 1);
        const BimatrixRun run(game, {}, 10'000);
        for (StepCount step = 500; step <= run.length(); step += 500)
            QVERIFY(greatest(run.stepAt(step).frequencies(Player::A)) > Rational(2, 5));
    }
};

MAXIMIN_TEST(EquilibriaTest)
#include "EquilibriaTest.moc"
