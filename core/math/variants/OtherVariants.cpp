#include "core/math/variants/OtherVariants.h"

#include "core/math/Dice.h"
#include "core/math/bimatrix/Equilibria.h"
#include "core/math/nature/Criteria.h"
#include <algorithm>
#include <set>

namespace maximin {

namespace {

Problem randomProblem(const VariantRequest& request, Dice& dice)
{
    std::vector<Vector> rows(request.rows);
    for (Vector& row : rows) {
        for (int j = 0; j < request.columns; ++j)
            row.emplace_back(dice.between(request.leastEntry, request.greatestEntry));
    }
    return Problem(Game(std::move(rows)));
}

bool completeAgainstNature(Problem& problem, const VariantRequest& request, Dice& dice)
{
    constexpr int tenths = 10;
    static_assert(VariantRequest::mostStrategies <= tenths);
    problem.nature.pessimism = Rational(dice.between(2, 8), tenths);
    problem.nature.probabilities.assign(request.columns, Rational(1, tenths));
    for (int left = tenths - request.columns; left > 0; --left)
        problem.nature.probabilities[dice.between(0, request.columns - 1)] += Rational(1, tenths);
    std::set<int> winners;
    for (const auto& [criterion, ranking] : decide(problem.game(), problem.nature).rankings) {
        // A seed must deal the same games whatever criteria are added.
        if (criterion == Criterion::HodgesLehmann)
            continue;
        if (ranking.best.size() > 1)
            return false;
        winners.insert(ranking.best.front());
    }
    return winners.size() > 1;
}

bool completeBimatrix(Problem& problem, const VariantRequest& request, Dice& dice, const Watch& watch)
{
    problem.setPayoffsOfB(randomProblem(request, dice));
    std::vector<Equilibrium> mixed = findEquilibria(Bimatrix(problem), watch).extreme;
    std::erase_if(mixed, std::mem_fn(&Equilibrium::isPure));
    return mixed.size() == 1 && std::ranges::all_of(bothPlayers, [&](Player player) {
               const Integer denominator = commonDenominator(mixed.front().strategy[player]);
               return denominator > 1 && denominator <= request.greatestDenominator;
           });
}

} // namespace

Expected<std::vector<Problem>, Shortfall> dealOtherVariants(GameKind kind, const VariantRequest& request,
                                                            const Watch& watch)
{
    const int patience = request.leastEntry > request.greatestEntry ? 0 : 50'000 / (request.rows * request.columns);
    Dice dice(request.seed);
    std::vector<Problem> games;
    for (int failures = 0; std::ssize(games) < request.count; ++failures) {
        if (failures >= patience)
            return failure(Shortfall{static_cast<int>(games.size())});
        watch.report(static_cast<double>(games.size()) / request.count);
        Problem problem = randomProblem(request, dice);
        problem.setKind(kind);
        const bool suits = kind == GameKind::Nature ? completeAgainstNature(problem, request, dice)
                                                    : completeBimatrix(problem, request, dice, watch.silent());
        if (suits && std::ranges::count(games, problem.game(), &Problem::game) == 0) {
            games.push_back(std::move(problem));
            failures = 0;
        }
    }
    return games;
}

} // namespace maximin
