#include "core/math/Solver.h"

#include "core/math/Dictionary.h"
#include "core/math/PureAnalysis.h"

#include <stdexcept>

namespace maximin {

namespace {

Solution findSolution(const Game& game, const Watch& watch)
{
    if (const PureAnalysis pure = analyzePure(game); pure.hasSaddlePoint()) {
        return {pure.lowerValue,
                {pureStrategy(game.rows(), pure.maximinRows.front()),
                 pureStrategy(game.columns(), pure.minimaxColumns.front())}};
    }
    Dictionary dictionary(game);
    dictionary.maximize(watch);
    return dictionary.solution();
}

} // namespace

Solution solve(const Game& game, const Watch& watch)
{
    Solution solution = findSolution(game, watch);
    if (!isProved(game, solution))
        throw std::logic_error("the solver's answer failed its exact proof");
    return solution;
}

PerPlayer<bool> findUniqueness(const Game& game, const Solution& solution, const Watch& watch)
{
    // Two vertices are both unique if the only best replies to each are the other's active strategies.
    bool strict = true;
    for (const Player player : bothPlayers) {
        const Vector payoffs = payoffsAgainstReplies(game, player, solution.strategy[player]);
        strict = strict && placesOf(payoffs, solution.value) == activeStrategies(solution.strategy[opponent(player)]);
    }
    if (strict)
        return {true, true};

    PerPlayer<bool> unique;
    for (const Player player : bothPlayers) {
        Dictionary dictionary(game.seenBy(opponent(player)));
        dictionary.maximize(watch);
        dictionary.keepOptimalFace();
        unique[player] = !dictionary.leaveVertex(watch);
    }
    return unique;
}

} // namespace maximin
