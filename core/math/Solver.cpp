#include "core/math/Solver.h"

#include "core/math/Dictionary.h"
#include "core/math/PureAnalysis.h"
#include "core/math/large/Kernel.h"
#include "core/math/large/RoughSimplex.h"

#include <stdexcept>

namespace maximin {

namespace {

/// Up to here exact pivots are the quicker way.
constexpr std::int64_t mostCellsPivoted = 150;
constexpr int guesses = 2;

Solution proved(const Game& game, Solution solution)
{
    if (!isProved(game, solution))
        throw std::logic_error("the solver's answer failed its exact proof");
    return solution;
}

} // namespace

Solution solve(const Game& game, const Watch& watch)
{
    if (const PureAnalysis pure = analyzePure(game); pure.hasSaddlePoint()) {
        return proved(game, {pure.lowerValue,
                             {pureStrategy(game.rows(), pure.maximinRows.front()),
                              pureStrategy(game.columns(), pure.minimaxColumns.front())}});
    }
    Subgame kernel;
    for (int attempt = 0; attempt < guesses && game.cellCount() > mostCellsPivoted; ++attempt) {
        kernel = guessKernel(game, attempt, watch);
        if (const auto candidate = equalize(game, kernel, watch); candidate && isProved(game, *candidate))
            return *candidate;
    }
    Dictionary dictionary(game);
    if (!dictionary.moveTo(kernel, watch))
        dictionary = Dictionary(game);
    dictionary.maximize(watch);
    return proved(game, dictionary.solution());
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
