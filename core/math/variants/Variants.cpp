#include "core/math/variants/Variants.h"

#include "core/math/PureAnalysis.h"
#include "core/math/Solver.h"
#include "core/math/methods/Dominance.h"
#include "core/math/variants/Construction.h"

#include <algorithm>
#include <set>

namespace maximin {

namespace {

/// For a whole request. A clock would make the outcome depend on the machine.
constexpr int mostAttempts = 100'000;
/// A 3×3 kernel fits far more rarely than a 2×2 one, so a variant that aims at it keeps trying for a while.
constexpr int attemptsAtLargeKernel = 200;

using Fingerprint = std::vector<Vector>;

/// The sorted rows and the sorted columns, which no reordering of strategies changes.
Fingerprint fingerprintOf(const Game& game)
{
    Fingerprint lines;
    for (const Player player : bothPlayers) {
        for (int strategy = 0; strategy < game.strategies(player); ++strategy) {
            lines.push_back(game.payoffsOf(player, strategy));
            std::ranges::sort(lines.back());
        }
        std::sort(lines.end() - game.strategies(player), lines.end());
    }
    return lines;
}

int kernelSizeFor(const VariantRequest& request, bool aimsAtLarge)
{
    if (request.kind == VariantKind::Saddle)
        return 1;
    return request.kind == VariantKind::Mixed && aimsAtLarge ? std::min({3, request.rows, request.columns}) : 2;
}

std::optional<Variant> examine(const VariantRequest& request, const Game& game)
{
    if (analyzePure(game).hasSaddlePoint() != (request.kind == VariantKind::Saddle))
        return std::nullopt;
    if (request.kind == VariantKind::Graphical && !findDrawable(game))
        return std::nullopt;
    const Solution solution = solve(game);
    const PerPlayer<bool> unique = findUniqueness(game, solution);
    if (request.uniqueOptima && !(unique.a && unique.b))
        return std::nullopt;
    return Variant{game, solution, unique};
}

} // namespace

Expected<std::vector<Variant>, Shortfall> dealVariants(const VariantRequest& request, const Watch& watch)
{
    if (request.leastEntry > request.greatestEntry)
        return failure(Shortfall{});
    Dice dice(request.seed);
    std::vector<Variant> variants;
    std::set<Fingerprint> dealt;
    int sinceLastFound = 0;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        watch.check();
        const int kernelSize = kernelSizeFor(request, sinceLastFound++ < attemptsAtLargeKernel);
        const std::optional<Game> game = constructGame(request, kernelSize, dice);
        if (!game)
            continue;
        Fingerprint fingerprint = fingerprintOf(*game);
        std::optional<Variant> variant = dealt.contains(fingerprint) ? std::nullopt : examine(request, *game);
        if (!variant)
            continue;
        dealt.insert(std::move(fingerprint));
        variants.push_back(std::move(*variant));
        if (std::ssize(variants) == request.count)
            return variants;
        sinceLastFound = 0;
        watch.report(static_cast<double>(variants.size()) / request.count);
    }
    return failure(Shortfall{static_cast<int>(variants.size())});
}

} // namespace maximin
