#include "core/math/methods/Triangle.h"

#include "core/math/Mixture.h"
#include <algorithm>
#include <numeric>
#include <optional>

namespace maximin {

namespace {

constexpr int corners = 3;

MixturePolygon allMixtures()
{
    return {pureStrategy(corners, 0), pureStrategy(corners, 1), pureStrategy(corners, 2)};
}

/// The part in which `more` gives at least as much as `less`.
MixturePolygon clipped(const MixturePolygon& polygon, const Vector& more, const Vector& less)
{
    Vector leads;
    for (const Vector& corner : polygon)
        leads.push_back(dot(more, corner) - dot(less, corner));
    MixturePolygon kept;
    const auto keep = [&kept](const Vector& corner) {
        if (std::ranges::find(kept, corner) == kept.end())
            kept.push_back(corner);
    };
    for (std::size_t k = 0; k < polygon.size(); ++k) {
        const std::size_t next = (k + 1) % polygon.size();
        if (leads[k].sign() >= 0)
            keep(polygon[k]);
        if (leads[k].sign() * leads[next].sign() >= 0)
            continue;
        Vector crossing;
        for (int own = 0; own < corners; ++own)
            crossing.push_back((leads[k] * polygon[next][own] - leads[next] * polygon[k][own]) /
                               (leads[k] - leads[next]));
        keep(crossing);
    }
    return kept;
}

} // namespace

std::vector<MixturePolygon> bestReplyRegions(const std::vector<Vector>& gains)
{
    std::vector<MixturePolygon> regions;
    for (const Vector& reply : gains) {
        MixturePolygon& region = regions.emplace_back(allMixtures());
        for (const Vector& rival : gains)
            region = clipped(region, reply, rival);
    }
    return regions;
}

Triangle solveOnTriangle(const Game& game, Player player)
{
    const Game other = game.seenBy(opponent(player));
    std::vector<Vector> gains;
    gains.reserve(other.rows());
    for (int reply = 0; reply < other.rows(); ++reply)
        gains.push_back(other.row(reply));

    // The best reply's gain is linear on each region, so it is least at a corner of one.
    Triangle triangle{bestReplyRegions(gains), allMixtures()};
    std::optional<Rational> leastGain;
    for (std::size_t reply = 0; reply < gains.size(); ++reply) {
        for (const Vector& corner : triangle.regions[reply]) {
            if (const Rational gain = dot(gains[reply], corner); !leastGain || gain < *leastGain)
                leastGain = gain;
        }
    }
    for (const Vector& reply : gains)
        triangle.optimalSet = clipped(triangle.optimalSet, Vector(corners, *leastGain), reply);
    triangle.value = player == Player::A ? -*leastGain : *leastGain;
    return triangle;
}

} // namespace maximin
