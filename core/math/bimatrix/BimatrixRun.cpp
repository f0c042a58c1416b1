#include "core/math/bimatrix/BimatrixRun.h"

#include "core/math/Dice.h"
#include "core/math/iterations/Skipping.h"
#include <algorithm>

namespace maximin {

namespace {

int bestReply(const Vector& sums, int previous, TieRule rule, std::uint64_t luck)
{
    const std::vector<int> tied = placesOf(sums, greatest(sums));
    if (rule == TieRule::Random)
        return tied[luck % tied.size()];
    return *std::ranges::find_if(tied, [&](int chosen) {
        return std::ranges::none_of(tied, [&](int rival) { return play::mustLead(rule, chosen, previous, rival); });
    });
}

} // namespace

BimatrixRun::BimatrixRun(Bimatrix game, IterationSettings settings, StepCount steps, const Watch& watch)
    : game_(std::move(game)), settings_(std::move(settings))
{
    settings_.first = {openingMoves(game_.sides().a, settings_).a,
                       openingMoves(game_.sides().b.fromOtherSide(), settings_).b};
    settings_.start = Start::Given;
    const bool isInTurn = settings_.scheme != Scheme::Simultaneous;
    PerPlayer<Vector> sums{Vector(game_.rows()), Vector(game_.columns())};
    PerPlayer<int> move{-1, -1};
    const auto count = [&](Player mover) {
        Vector& others = sums[opponent(mover)];
        for (int k = 0; k < std::ssize(others); ++k)
            others[k] += game_.sides()[opponent(mover)].at(k, move[mover]);
    };
    const StepCount last = std::min(steps, mostSteps) + 1;
    for (StepCount step = 1; step <= last; ++step) {
        watch.report(static_cast<double>(step) / static_cast<double>(last));
        for (const Player player : moversOf(settings_.scheme)) {
            const bool opens = step == 1 && !movesSecond(settings_.scheme, player);
            const std::uint64_t luck = roll(settings_.seed, step, static_cast<int>(player));
            move[player] = settings_.ownMove(step, player)
                               .value_or(opens ? settings_.first[player]
                                               : bestReply(sums[player], move[player], settings_.ties, luck));
            if (isInTurn)
                count(player);
        }
        if (!isInTurn)
            std::ranges::for_each(bothPlayers, count);
        moves_.push_back(move);
    }
}

IterationStep BimatrixRun::stepAt(StepCount number, IterationStep known) const
{
    IterationStep step = std::move(known);
    if (step.number == 0 || step.number > number)
        step = {.counts = {std::vector<StepCount>(game_.rows()), std::vector<StepCount>(game_.columns())}};
    for (; step.number < number; ++step.number) {
        for (const Player player : bothPlayers)
            ++step.counts[player][moves_[step.number][player]];
    }
    step.choice = moves_[number - 1];
    for (const Player player : bothPlayers) {
        step.reply[player] = moves_[movesSecond(settings_.scheme, player) ? number - 1 : number][player];
        const std::vector<StepCount>& others = step.counts[opponent(player)];
        step.sums[player] = game_.gainsAgainst(player, Vector(others.begin(), others.end()));
    }
    return step;
}

} // namespace maximin
