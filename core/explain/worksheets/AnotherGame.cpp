#include "core/explain/worksheets/AnotherGame.h"

#include "core/math/variants/Dealer.h"
#include "core/math/variants/FairVariants.h"
#include "core/math/variants/OtherVariants.h"
#include "core/project/TaskEdits.h"

namespace maximin {

namespace {

VariantRequest requestLike(const Game& game, std::uint64_t seed)
{
    // With fewer different entries, there are few games without ties.
    constexpr int narrowest = 9;
    constexpr double limit = VariantRequest::entryLimit - narrowest;
    const auto sized = [](int count) {
        return std::clamp(count, VariantRequest::fewestStrategies, VariantRequest::mostStrategies);
    };
    const auto whole = [=](const Rational& payoff) { return qRound(std::clamp(payoff.toDouble(), -limit, +limit)); };
    const int low = whole(game.leastPayoff());
    const int high = whole(-game.fromOtherSide().leastPayoff());
    return {.count = 1,
            .rows = sized(game.rows()),
            .columns = sized(game.columns()),
            .seed = seed,
            .leastEntry = low,
            .greatestEntry = std::max(high, low + narrowest)};
}

std::optional<Task> taskLike(const Voice& voice, const Task& own, Problem problem, const WorksheetKind& kind)
{
    problem.nature.losses = own.problem.nature.losses;
    if (own.problem.nature.probabilities.empty())
        problem.nature.probabilities.clear();
    Task task{.problem = std::move(problem),
              .iterations = own.iterations,
              .layout = own.layout,
              .stop = own.stop,
              .epsilon = own.epsilon,
              .asked = own.asked,
              .stepsAsked = own.stepsAsked,
              .isLeftOut = true,
              .handWork = {.leavesArithmetic = own.handWork.leavesArithmetic},
              .position = {.worksheet = kind.name}};
    task.iterations.ownMoves.clear();
    task.experiment().mixture = own.experiment().mixture;
    task = settled(task, task);
    const bool suits = task.problem.game() != own.problem.game() && workByHand(voice, task, kind).obstacle.isEmpty();
    return suits ? std::optional(std::move(task)) : std::nullopt;
}

} // namespace

std::optional<Task> anotherGame(const Voice& voice, const Task& task, const WorksheetKind& kind, std::uint64_t seed,
                                const Watch& watch)
{
    constexpr int mostAttempts = 20'000;
    constexpr int mostCompared = 200;
    VariantRequest request = requestLike(task.problem.game(), seed);
    std::optional<Task> best;
    if (!task.problem.isZeroSum()) {
        for (int tried = 0; !best && tried < 10; ++tried, ++request.seed) {
            if (const auto dealt = dealOtherVariants(task.problem.kind(), request, watch.silent()))
                best = taskLike(voice, task, dealt->front(), kind);
        }
        return best;
    }
    const Workload workload{.hasSimplex = kind.methods.contains("simplex")};
    const Effort own = effortOf(task.problem.game(), workload, watch.silent());
    request.kind = own.method == SimplestMethod::SaddlePoint ? VariantKind::Saddle
                   : own.method == SimplestMethod::Simplex   ? VariantKind::Mixed
                                                             : VariantKind::Graphical;
    Dealer dealer(request);
    int leastGap = 0;
    for (int tried = 0, compared = 0; tried < mostAttempts && compared < mostCompared; ++tried) {
        watch.check();
        const std::optional<Variant> variant = dealer.attempt(dealer.kernelSize(tried % 4 != 0));
        if (!variant)
            continue;
        const Effort effort = effortOf(variant->game, workload, watch.silent());
        const int gap = std::abs(effort.moves - own.moves);
        compared += best ? 1 : 0;
        if (effort.method != own.method || (best && gap >= leastGap))
            continue;
        if (std::optional<Task> found = taskLike(voice, task, Problem(variant->game), kind)) {
            if (gap == 0)
                return found;
            best = std::move(found);
            leastGap = gap;
        }
    }
    return best;
}

} // namespace maximin
