#include "core/math/Mixture.h"
#include "core/math/iterations/IterationRun.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

using namespace maximin;

namespace {

IterationSettings anySettings(Dice& dice, const Game& game)
{
    IterationSettings settings{Scheme(dice.between(0, 2)), Start(dice.between(0, 2)), {}, TieRule(dice.between(0, 4))};
    for (int own = dice.between(-3, 2); own > 0; --own)
        settings.ownMoves[dice.between(1, 1500)] = {dice.between(0, game.rows() - 1), std::nullopt};
    return settings;
}

template <typename Real>
bool isSame(const Extent<Real>& one, const Extent<Real>& other)
{
    const Real slack = (std::is_same_v<Real, float> ? 1e-6 : 1e-13) * (1 + std::abs(one.low) + std::abs(one.high));
    return std::abs(one.low - other.low) <= slack && std::abs(one.high - other.high) <= slack;
}

/// The bounds may nearly cancel in it, so it is only as precise as they are.
bool isSameEstimate(const Stretch& one, const Stretch& other)
{
    const double slack = 1e-13 * (1 + std::abs(one.lower.low) + std::abs(one.upper.high));
    return std::abs(one.estimate.low - other.estimate.low) <= slack &&
           std::abs(one.estimate.high - other.estimate.high) <= slack;
}

/// Plays both engines to the same random stops, and names the first difference.
QString difference(Dice& dice, const Game& game, StepCount steps, const std::optional<Rational>& epsilon = {})
{
    const IterationSettings settings = anySettings(dice, game);
    const auto quick = Engine::create(game, settings, steps);
    const auto plain = Engine::create(game, settings, steps, Pace::OneByOne);
    quick->stopAtError(epsilon);
    while (quick->step() < steps && !quick->errorReached()) {
        const Stretch found = quick->advance(std::min<StepCount>(steps, quick->step() + dice.between(1, steps)), {});
        const Stretch expected = plain->advance(quick->step(), {});
        bool same = quick->row() == plain->row() && isSame(found.lower, expected.lower) &&
                    isSame(found.upper, expected.upper) && isSameEstimate(found, expected);
        for (const Player player : bothPlayers)
            same = same && std::ranges::equal(found.frequencies[player], expected.frequencies[player], isSame<float>);
        if (!same)
            return QString("%1 at step %2").arg(spelled(game)).arg(quick->step());
    }
    if (quick->errorReached() && quick->step() > 1) {
        const auto earlier = Engine::create(game, settings, steps, Pace::OneByOne);
        earlier->advance(quick->step() - 1, {});
        if (earlier->row().error() <= *epsilon || plain->row().error() > *epsilon)
            return spelled(game) + " stops at the wrong step";
    }
    return {};
}

Game tiedGame(Dice& dice)
{
    return randomGame(dice, dice.between(1, 5), dice.between(1, 5), dice.between(0, 4) == 0 ? 30 : dice.between(1, 3));
}

} // namespace

class SkippingTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSingleSteps()
    {
        Dice dice(11);
        for (int trial = 0; trial < 4000; ++trial)
            QCOMPARE(difference(dice, tiedGame(dice), trial % 20 == 0 ? 60'000 : 2000), "");
    }

    /// From five strategies on, a processor with vectors foresees the streaks.
    void agreesInLargerGames()
    {
        Dice dice(15);
        for (int trial = 0; trial < 600; ++trial) {
            const Game game = randomGame(dice, dice.between(1, 13), dice.between(1, 13), trial % 3 == 0 ? 4 : 99);
            const auto epsilon = trial % 4 == 0 ? std::optional(Rational(1, 10)) : std::nullopt;
            QCOMPARE(difference(dice, game, trial % 20 == 0 ? 60'000 : 3000, epsilon), "");
        }
    }

    void stopsAtTheSameError()
    {
        Dice dice(12);
        for (int trial = 0; trial < 1000; ++trial)
            QCOMPARE(difference(dice, tiedGame(dice), 3000, Rational(dice.between(0, 5), 200)), "");
    }

    /// 2047 steps take 11 bits, so doubles hold payoffs of up to 30 bits, 64 bits of up to 50, and 128 of up to 103.
    void agreesAtTheEdgeOfEachWidth()
    {
        Dice dice(13);
        for (const int bits : {30, 31, 50, 51, 103, 104}) {
            const Rational edge = Rational(Integer(Integer(1) << bits)) - 40;
            for (int trial = 0; trial < 60; ++trial) {
                const Game small = tiedGame(dice);
                std::vector<Vector> rows(small.rows());
                for (int i = 0; i < small.rows(); ++i) {
                    for (const Rational& payoff : small.row(i))
                        rows[i].push_back(payoff + edge * (trial % 2 == 0 ? 1 : payoff.sign()));
                }
                const Game game(rows);
                QCOMPARE(difference(dice, game, 2047), "");
                const IterationStep last = IterationRun(game, {}).playedTo({2047}).stepAt(2047);
                QCOMPARE(last.upper(), guarantee(game, Player::B, last.frequencies(Player::B)));
            }
        }
    }

    /// Bounds are first compared as doubles, which must not decide where they run out of range.
    void agreesWhereDoublesFail()
    {
        Dice dice(14);
        for (const int bits : {960, 1015, 1060, 1200}) {
            for (int trial = 0; trial < 40; ++trial) {
                const Game small = tiedGame(dice);
                std::vector<Vector> rows(small.rows());
                for (int i = 0; i < small.rows(); ++i) {
                    for (const Rational& payoff : small.row(i))
                        rows[i].push_back(payoff / Rational(Integer(Integer(1) << bits)));
                }
                QCOMPARE(difference(dice, Game(rows), 2000), "");
            }
        }
    }

    void findsALongPeriodMadeOfShortOnes()
    {
        Dice dice(14);
        for (int trial = 0; trial < 200; ++trial) {
            const Game game = randomGame(dice, 2, 2, 99);
            const auto engine = Engine::create(game, {}, 1'000'000'000);
            engine->advance(1'000'000'000, {}, 100'000);
            QVERIFY2(engine->step() == 1'000'000'000, qPrintable(spelled(game)));
        }
    }

    void reachesATrillionWithLittleWork()
    {
        constexpr StepCount trillion = 1'000'000'000'000;
        const auto engine = Engine::create(edwardAndFiona(), {}, trillion);
        engine->advance(trillion, {}, 1000);
        QCOMPARE(engine->step(), trillion);
        // Play comes back to a tie every 12 steps, having paid 1 to B, and 10^12 is 4 past such a step.
        QCOMPARE(spelled(engine->row().sums.b), "-83333333335 -83333333331");
    }
};

MAXIMIN_TEST(SkippingTest)
#include "SkippingTest.moc"
