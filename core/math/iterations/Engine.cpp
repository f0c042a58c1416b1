#include "core/math/iterations/Engine.h"

#include "core/math/iterations/Skipping.h"

#include <utility>

namespace maximin {

namespace {

using play::Streak;

constexpr std::size_t shortestWindow = 8;
constexpr std::size_t firstSurvey = 128;
constexpr std::size_t longestWindow = 1 << 17;

/// By more than rounding could explain. A value that has left a double's range proves nothing.
bool isPlainlyAbove(double value, double other)
{
    const double size = std::abs(value);
    return value - other > 1e-12 * size && size > 1e-290;
}

/// The bounds and the frequencies are monotone inside a streak, and at a fixed place in a block they are monotone in
/// the count of repeats. So noting them at the ends of what is skipped loses no extreme.
template <typename Int>
class EngineOf final : public Engine {
public:
    EngineOf(play::Board<Int> board, StepCount horizon, Pace pace)
        : board_(std::move(board)), horizon_(horizon), pace_(pace)
    {
    }

    std::unique_ptr<Engine> clone() const override { return std::make_unique<EngineOf>(*this); }
    StepCount horizon() const override { return horizon_; }
    StepCount step() const override { return board_.step; }
    std::int64_t work() const override { return work_; }
    Checkpoint checkpoint() const override { return board_.checkpoint(); }
    IterationStep row() const override { return board_.row(); }
    void stopAtError(const std::optional<Rational>& epsilon) override { epsilon_ = epsilon; }

    void restore(const Checkpoint& checkpoint) override
    {
        board_.restore(checkpoint);
        forgetHistory();
    }

    bool errorReached() const override
    {
        if (!epsilon_ || board_.step == 0)
            return false;
        const auto& [a, b] = board_.sides;
        return board_.average(a.bestSum, a.bestStep) + board_.average(b.bestSum, b.bestStep) <= *epsilon_;
    }

    Stretch advance(StepCount target, const Watch& watch, std::int64_t budget) override
    {
        if (!epsilon_)
            return playOn(target, watch, budget);
        const play::Board<Int> start = board_;
        Stretch stretch = playOn(target, watch, budget);
        if (!errorReached())
            return stretch;
        // The error never grows, so a bisection finds the first step at which it is small enough.
        play::Board<Int> before = start;
        StepCount reached = board_.step;
        while (reached - before.step > 1) {
            playFrom(before, before.step + (reached - before.step) / 2, watch);
            if (errorReached())
                reached = board_.step;
            else
                before = board_;
        }
        return playFrom(start, reached, watch);
    }

private:
    Stretch playFrom(const play::Board<Int>& start, StepCount target, const Watch& watch)
    {
        board_ = start;
        forgetHistory();
        return playOn(target, watch, noBudget);
    }

    /// A streak costs only some hundred instructions, so calls would be a good part of it.
    [[gnu::flatten]] Stretch playOn(StepCount target, const Watch& watch, std::int64_t budget)
    {
        auto& [a, b] = board_.sides;
        stretch_ = Stretch{board_.step + 1};
        for (const Player player : bothPlayers)
            stretch_.frequencies[player].resize(board_.sides[player].size());
        notedStreaks_ = 0;
        // A period that has been found gets its try before the budget counts.
        for (const std::int64_t start = work_; board_.step < target && (work_ - start < budget || isPeriodPending());) {
            if (!playForeseenStreak(target))
                playStreak(target);
            if (++work_ % 256 == 0)
                watch.check();
        }
        noteAllFrequencies();
        stretch_.last = board_.step;
        stretch_.error = board_.roughAverage(a.bestSum, a.bestStep) + board_.roughAverage(b.bestSum, b.bestStep);
        return std::move(stretch_);
    }

    void playStreak(StepCount target)
    {
        const auto& [a, b] = board_.sides;
        const PerPlayer<int> before{a.choice, b.choice};
        board_.playStep();
        noteBounds(a.top, b.top, board_.step);
        noteFrequencies(before);
        if (pace_ == Pace::Skipping)
            skip(target);
        foreseen_ = {a.leader, b.leader};
    }

    /// Follows a single step.
    void skip(StepCount target)
    {
        const StepCount end = std::min(target, board_.firstFixedStepFrom(board_.step) - 1);
        const StepCount more = end > board_.step ? play::stepsRepeated(board_, end - board_.step) : 0;
        if (more > 0)
            finishStreak(more);
        remember(more + 1, end);
    }

    /// Whoever catches up with a choice is nearly always the next choice. So one pass over each player's sums both
    /// proves that guess and finds the length of its streak, where the plain way takes three that wait for each other.
    bool playForeseenStreak(StepCount target)
    {
        if constexpr (play::usesSimd<Int>) {
            auto& [a, b] = board_.sides;
            const PerPlayer<int> next = foreseen_;
            const double* growthA = a.gainsAgainst(next.b);
            const double* growthB = b.gainsAgainst(next.a);
            const PerPlayer<int> head{board_.isSecond(Player::A) ? 1 : 0, board_.isSecond(Player::B) ? 1 : 0};
            const auto ofA = play::simd::findCatchUp(next.a, a.sums.data(), growthA, head.a, a.size());
            const auto ofB = play::simd::findCatchUp(next.b, b.sums.data(), growthB, head.b, b.size());
            const StepCount end = std::min(target, board_.firstFixedStepFrom(board_.step + 1) - 1);
            const StepCount length = std::min({ofA.time, ofB.time, end - board_.step});
            if (length < 2 || board_.step < stretch_.first)
                return false;
            // Which of the two switches cannot be predicted, and arithmetic is quicker than a wrong jump.
            foreseen_.a += (ofA.time == length) * (ofA.by - next.a);
            foreseen_.b += (ofB.time == length) * (ofB.by - next.b);
            noteBounds(a.sums[next.a] + growthA[next.a], b.sums[next.b] + growthB[next.b], board_.step + 1);
            for (const Player player : bothPlayers) {
                auto& side = board_.sides[player];
                for (const int strategy : {std::exchange(side.choice, next[player]), next[player]})
                    noteFrequency(player, strategy, side.counts[strategy], board_.step);
            }
            finishStreak(length);
            remember(length, end);
            return true;
        }
        return false;
    }

    void remember(StepCount length, StepCount end)
    {
        // With no room to skip, a period is of no use: a table that is read row by row would look for one at each.
        if (end <= board_.step)
            return forgetHistory();
        history_.push_back({{board_.sides.a.choice, board_.sides.b.choice}, length});
        // Short blocks may repeat inside a long one, and skipping them would hide it for ever. So each time the effort
        // doubles, some of it goes to playing on without skips.
        if (++effort_ == nextSurvey_) {
            nextSurvey_ *= 2;
            window_ = std::min(std::max(window_, history_.size() + effort_ / 2), longestWindow);
            period_ = 0;
        }
        // The first streak of a stretch may be the tail of a longer one.
        if (++notedStreaks_ == period_ + 1 && period_ > 0)
            skipBlocks(end);
        else if (history_.size() >= window_ && (window_ < longestWindow || !isPeriodPending()))
            lookForPeriod(end);
    }

    void finishStreak(StepCount more)
    {
        auto& [a, b] = board_.sides;
        board_.repeatStep(more);
        // Only the last step can have a new leader; the one before it still has the old.
        if (more > 1) {
            noteBounds(a.sums[a.choice] - a.gainsAgainst(b.choice)[a.choice],
                       b.sums[b.choice] - b.gainsAgainst(a.choice)[b.choice], board_.step - 1);
        }
        noteBounds(a.top, b.top, board_.step);
    }

    [[gnu::noinline]] void lookForPeriod(StepCount end)
    {
        period_ = play::findPeriod(history_);
        if (window_ < longestWindow)
            window_ = std::min(2 * window_, longestWindow);
        else if (!isPeriodPending())
            history_.clear();
        if (period_ > 0 && !isPeriodPending())
            skipBlocks(end);
    }

    [[nodiscard]] bool isPeriodPending() const { return period_ > 0 && notedStreaks_ <= period_; }

    /// The block was noted when it was last played, and its last safe repeat is left to be played and noted too.
    [[gnu::noinline]] void skipBlocks(StepCount end)
    {
        if (history_.size() < period_)
            return;
        const play::StreakCycle<Int> block(board_, std::span(history_).last(period_));
        const StepCount repeats = block.repeatsFrom(board_, end - board_.step);
        if (repeats < 2)
            return;
        if (repeats == (end - board_.step) / block.steps) {
            effort_ = 0;
            nextSurvey_ = firstSurvey;
        }
        block.repeatOn(board_, repeats - 1);
        noteBounds(board_.sides.a.top, board_.sides.b.top, board_.step);
        forgetHistory();
    }

    void forgetHistory()
    {
        history_.clear();
        notedStreaks_ = 0;
        window_ = shortestWindow;
    }

    void noteBounds(const Int& topA, const Int& topB, StepCount step)
    {
        double upper = 0;
        double lower = 0;
        if constexpr (std::is_same_v<Int, Integer>) {
            upper = board_.roughAverage(topA, step);
            lower = -board_.roughAverage(topB, step);
            stretch_.gap.include(board_.roughAverage(topA + topB, step));
        } else {
            const double unit = board_.roughAverage(1, step);
            upper = static_cast<double>(topA) * unit;
            lower = -static_cast<double>(topB) * unit;
            stretch_.gap.include(static_cast<double>(topA + topB) * unit);
        }
        // Most bounds are plainly no better than one already seen, and need no exact comparison.
        if (pace_ == Pace::OneByOne || !isPlainlyAbove(upper, stretch_.upper.low))
            board_.sides.a.noteBound(topA, step);
        if (pace_ == Pace::OneByOne || !isPlainlyAbove(-lower, -stretch_.lower.high))
            board_.sides.b.noteBound(topB, step);
        stretch_.upper.include(upper);
        stretch_.lower.include(lower);
        stretch_.estimate.include((lower + upper) / 2);
    }

    /// A frequency turns only where its player switches.
    void noteFrequencies(const PerPlayer<int>& before)
    {
        if (board_.step == stretch_.first)
            return noteAllFrequencies();
        for (const Player player : bothPlayers) {
            const auto& side = board_.sides[player];
            if (side.choice != before[player]) {
                noteFrequency(player, before[player], side.counts[before[player]], board_.step - 1);
                noteFrequency(player, side.choice, side.counts[side.choice] - 1, board_.step - 1);
            }
        }
    }

    void noteAllFrequencies()
    {
        for (const Player player : bothPlayers) {
            for (int k = 0; k < board_.sides[player].size(); ++k)
                noteFrequency(player, k, board_.sides[player].counts[k], board_.step);
        }
    }

    void noteFrequency(Player player, int strategy, StepCount count, StepCount steps)
    {
        stretch_.frequencies[player][strategy].include(
            static_cast<float>(static_cast<double>(count) / static_cast<double>(steps)));
    }

    play::Board<Int> board_;
    StepCount horizon_;
    Pace pace_;
    std::optional<Rational> epsilon_;
    Stretch stretch_;
    std::int64_t work_ = 0;

    PerPlayer<int> foreseen_{0, 0}; ///< A guess at the next choices
    std::vector<Streak> history_;
    std::size_t notedStreaks_ = 0; ///< How many of the latest belong to the present stretch
    std::size_t window_ = shortestWindow;
    std::size_t effort_ = 0; ///< Streaks played since a skip last went all the way
    std::size_t nextSurvey_ = firstSurvey;
    std::size_t period_ = 0; ///< The last one found; it is tried first, since it often holds again
};

} // namespace

std::unique_ptr<Engine> Engine::create(const Game& game, const IterationSettings& settings, StepCount horizon,
                                       Pace pace)
{
    const WholeGame whole = scaleToWhole(game);
    const PerPlayer<int> opening = openingMoves(game, settings);
    int payoffBits = 1;
    for (const Integer& payoff : whole.payoffs)
        payoffBits = std::max(payoffBits, bitCount(payoff));
    const auto make = [&]<typename Int>(int stepBits) -> std::unique_ptr<Engine> {
        return std::make_unique<EngineOf<Int>>(play::Board<Int>(whole, settings, opening),
                                               (StepCount{1} << std::min(stepBits, 60)) - 1, pace);
    };
    // The difference of two sums must fit the type, and a sum times a step count must fit 128 bits.
    const int neededBits = bitCount(toInteger(horizon));
#ifdef MAXIMIN_WITH_LANES
    const int strategies = std::max(game.rows(), game.columns());
    if (const int stepBits = play::simd::sumBits - payoffBits;
        stepBits >= neededBits && pace == Pace::Skipping && play::simd::areWorthUsing(strategies))
        return make.operator()<double>(stepBits);
#endif
    if (const int stepBits = 61 - payoffBits; stepBits >= neededBits)
        return make.operator()<std::int64_t>(stepBits);
    if (const int stepBits = (125 - payoffBits) / 2; stepBits >= neededBits)
        return make.operator()<Int128>(stepBits);
    return make.operator()<Integer>(60);
}

} // namespace maximin
