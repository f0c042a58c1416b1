#include "core/math/play/Engine.h"

#include "core/math/play/Board.h"

namespace maximin {

namespace {

template <typename Int>
class EngineOf final : public Engine {
public:
    EngineOf(play::Board<Int> board, StepCount horizon) : board_(std::move(board)), horizon_(horizon) {}

    std::unique_ptr<Engine> clone() const override { return std::make_unique<EngineOf>(*this); }
    StepCount horizon() const override { return horizon_; }
    StepCount step() const override { return board_.step; }
    Checkpoint checkpoint() const override { return board_.checkpoint(); }
    void restore(const Checkpoint& checkpoint) override { board_.restore(checkpoint); }
    PlayStep row() const override { return board_.row(); }
    void stopAtError(const std::optional<Rational>& epsilon) override { epsilon_ = epsilon; }

    bool errorReached() const override
    {
        if (!epsilon_ || board_.step == 0)
            return false;
        const auto& [a, b] = board_.sides;
        return board_.average(a.bestSum, a.bestStep) + board_.average(b.bestSum, b.bestStep) <= *epsilon_;
    }

    Stretch advance(StepCount target, const Watch& watch) override
    {
        auto& [a, b] = board_.sides;
        stretch_ = Stretch{board_.step + 1};
        for (const Player player : bothPlayers)
            stretch_.frequencies[player].resize(board_.sides[player].size());
        for (bool reached = false; board_.step < target && !reached;) {
            const PerPlayer<int> before{a.choice, b.choice};
            board_.playStep();
            reached = noteBounds();
            noteFrequencies(before);
            if (board_.step % 256 == 0)
                watch.check();
        }
        noteAllFrequencies();
        stretch_.last = board_.step;
        stretch_.error = board_.roughAverage(a.bestSum, a.bestStep) + board_.roughAverage(b.bestSum, b.bestStep);
        return std::move(stretch_);
    }

private:
    /// Returns whether to stop.
    bool noteBounds()
    {
        auto& [a, b] = board_.sides;
        const double upper = board_.roughAverage(a.top, board_.step);
        const double lower = -board_.roughAverage(b.top, board_.step);
        stretch_.upper.include(upper);
        stretch_.lower.include(lower);
        stretch_.estimate.include((lower + upper) / 2);
        const bool upperImproved = a.noteBound(board_.step);
        const bool lowerImproved = b.noteBound(board_.step);
        return (upperImproved || lowerImproved) && errorReached();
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
        stretch_.frequencies[player][strategy].include(static_cast<float>(count) / static_cast<float>(steps));
    }

    play::Board<Int> board_;
    StepCount horizon_;
    std::optional<Rational> epsilon_;
    Stretch stretch_;
};

} // namespace

std::unique_ptr<Engine> Engine::create(const Game& game, const PlaySettings& settings, StepCount horizon)
{
    const WholeGame whole = scaleToWhole(game);
    const PerPlayer<int> opening = openingMoves(game, settings);
    int payoffBits = 1;
    for (const Integer& payoff : whole.payoffs)
        payoffBits = std::max(payoffBits, bitCount(payoff));
    const auto make = [&]<typename Int>(int stepBits) -> std::unique_ptr<Engine> {
        return std::make_unique<EngineOf<Int>>(play::Board<Int>(whole, settings, opening),
                                               (StepCount{1} << std::min(stepBits, 60)) - 1);
    };
    // The difference of two sums must fit the type, and a sum times a step count must fit 128 bits.
    const int neededBits = bitCount(toInteger(horizon));
    if (const int stepBits = 61 - payoffBits; stepBits >= neededBits)
        return make.operator()<std::int64_t>(stepBits);
    if (const int stepBits = (125 - payoffBits) / 2; stepBits >= neededBits)
        return make.operator()<Int128>(stepBits);
    return make.operator()<Integer>(60);
}

} // namespace maximin
