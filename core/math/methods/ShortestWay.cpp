#include "core/math/methods/ShortestWay.h"

#include "core/math/Geometry.h"
#include "core/math/PureAnalysis.h"
#include "core/math/Solver.h"
#include "core/math/methods/Tableau.h"
#include "core/math/methods/TwoByTwo.h"

#include <stdexcept>

namespace maximin {

namespace {

Solution solveBy(SimplestMethod method, const Game& game, const Watch& watch)
{
    switch (method) {
    case SimplestMethod::SaddlePoint:
        return solve(game, watch);
    case SimplestMethod::Formulas:
        return solveTwoByTwo(game);
    case SimplestMethod::Geometry:
        return solveGeometrically(game, game.rows() == 2 ? Player::A : Player::B).solution;
    case SimplestMethod::Simplex:
        break;
    }
    // The textbook's tableaux are slow, and dominance often leaves a game with one solution.
    if (Solution quick = solve(game, watch); isPlainlyUnique(game, quick))
        return quick;
    Tableau tableau(game);
    while (const std::optional<Cell> pivot = tableau.usualPivot()) {
        watch.check();
        tableau = tableau.pivoted(*pivot);
    }
    return tableau.solution();
}

} // namespace

bool isSolvedUnreduced(const Game& game)
{
    return game.cellCount() <= 4 || analyzePure(game).hasSaddlePoint();
}

SimplestMethod simplestMethodFor(const Game& game)
{
    if (analyzePure(game).hasSaddlePoint())
        return SimplestMethod::SaddlePoint;
    if (game.rows() == 2 && game.columns() == 2)
        return SimplestMethod::Formulas;
    return game.rows() == 2 || game.columns() == 2 ? SimplestMethod::Geometry : SimplestMethod::Simplex;
}

ShortestWay findShortestWay(const Game& game, const Watch& watch)
{
    if (analyzePure(game).hasSaddlePoint())
        return {{{}, game.whole()}, SimplestMethod::SaddlePoint};
    const Reduction reduction = reduceByDominance(game, Mixtures::Ignore, watch);
    return {reduction, simplestMethodFor(game.restrictedTo(reduction.kept))};
}

Solution statedSolution(const Game& game, const Watch& watch)
{
    if (Solution direct = solve(game, watch); !hasWrittenWorking(game) || isPlainlyUnique(game, direct))
        return direct;
    const ShortestWay way = findShortestWay(game, watch);
    const Subgame& kept = way.reduction.kept;
    Solution stated = solveBy(way.method, game.restrictedTo(kept), watch.silent());
    for (const Player player : bothPlayers)
        stated.strategy[player] = spreadOver(game.strategies(player), kept[player], stated.strategy[player]);
    if (!isProved(game, stated))
        throw std::logic_error("the shortest way's answer failed its exact proof");
    return stated;
}

} // namespace maximin
