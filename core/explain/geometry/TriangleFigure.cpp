#include "core/explain/geometry/TriangleFigure.h"

#include "core/explain/Notation.h"
#include "core/math/methods/ShortestWay.h"
#include <QLineF>
#include <cmath>
#include <numbers>

namespace maximin {

namespace {

using Shape = Figure::Marker::Shape;
using Weight = Figure::Weight;

constexpr double rise = std::numbers::sqrt3 / 2;
constexpr double pitch = 1.3;

QPointF pointOf(int place, QPointF shares)
{
    return {place * pitch + shares.x() + shares.y() / 2, rise * shares.y()};
}

std::vector<QPointF> outlineOf(int place, const MixturePolygon& polygon)
{
    std::vector<QPointF> points;
    for (const Vector& corner : polygon)
        points.push_back(pointOfMixture(place, corner));
    if (points.size() > 2)
        points.push_back(points.front());
    return points;
}

QPointF middleOf(int place, const MixturePolygon& polygon)
{
    QPointF total;
    for (const Vector& corner : polygon)
        total += pointOfMixture(place, corner);
    return total / static_cast<double>(polygon.size());
}

/// Of the places between the region's middle and its corners, the one that the path and the borders leave most room.
QPointF roomiestIn(int place, const MixturePolygon& region, const std::vector<QPointF>& path)
{
    const QPointF middle = middleOf(place, region);
    const auto roomAt = [&](QPointF point) {
        const auto distanceTo = [point](const std::vector<QPointF>& line) {
            double nearest = 1;
            for (std::size_t k = 1; k < line.size(); ++k) {
                const QPointF along = line[k] - line[k - 1];
                const double share = along.isNull() ? 0
                                                    : QPointF::dotProduct(point - line[k - 1], along) /
                                                          QPointF::dotProduct(along, along);
                nearest = std::min(nearest, QLineF(point, line[k - 1] + std::clamp(share, 0.0, 1.0) * along).length());
            }
            return nearest;
        };
        return std::min({0.06, distanceTo(path), distanceTo(outlineOf(place, region))});
    };
    QPointF best = middle;
    for (const double share : {0.25, 0.5}) {
        for (const Vector& corner : region) {
            if (const QPointF point = middle + share * (pointOfMixture(place, corner) - middle);
                roomAt(point) > roomAt(best))
                best = point;
        }
    }
    return best;
}

void drawRegions(Figure& figure, const Voice& voice, int place, const TriangleView& view,
                 const std::vector<QPointF>& path)
{
    const Player other = opponent(view.player);
    const Tone tone = toneOf(other);
    int shaded = 0;
    for (auto region = view.regions.begin(); region != view.regions.end(); ++region) {
        // Replies that duplicate each other share a region.
        if (region->empty() || std::find(view.regions.begin(), region, *region) != region)
            continue;
        std::vector<Text> names;
        for (int reply = 0; reply < std::ssize(view.regions); ++reply) {
            if (view.regions[reply] == *region)
                names.push_back(strategyMark(voice, other, reply));
        }
        const bool hasArea = region->size() > 2;
        if (hasArea)
            figure.areas.push_back(
                {.lower = outlineOf(place, *region), .tone = tone, .strength = 0.4 + 0.55 * (shaded++ % 4)});
        figure.curves.push_back({outlineOf(place, *region), tone, hasArea ? Weight::Thin : Weight::Bold});
        figure.markers.push_back({hasArea ? roomiestIn(place, *region, path) : middleOf(place, *region), tone,
                                  Text::joined(names, ", "), false, hasArea ? Shape::None : Shape::Dot});
    }
}

void drawFrame(Figure& figure, const Voice& voice, int place, const TriangleView& view)
{
    constexpr QPointF outwards[] = {{-0.055, -0.05}, {0.055, -0.05}, {0, 0.065}};
    const MixturePolygon corners{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    figure.curves.push_back({outlineOf(place, corners)});
    for (int k = 0; k < 3; ++k)
        figure.markers.push_back({.point = pointOfMixture(place, corners[k]) + outwards[k],
                                  .label = strategyMark(voice, view.player, k).bold(),
                                  .shape = Shape::None});
    figure.markers.push_back(
        {.point = {place * pitch + 0.5, -0.13}, .label = view.answer.toned(Tone::Answer), .shape = Shape::None});
}

void drawPath(Figure& figure, const std::vector<QPointF>& path, Tone tone)
{
    constexpr std::size_t mostDots = 20;
    if (path.empty())
        return;
    figure.curves.push_back({path, tone});
    for (std::size_t k = 0; k < std::min(path.size(), mostDots); ++k)
        figure.markers.push_back({.point = path[k], .tone = tone, .shape = Shape::Dot});
    figure.markers.push_back({path.back(), tone});
}

void drawOptimum(Figure& figure, int place, const MixturePolygon& optimum)
{
    if (optimum.size() > 2)
        figure.areas.push_back({.lower = outlineOf(place, optimum), .tone = Tone::Answer, .strength = 3});
    figure.curves.push_back({outlineOf(place, optimum), Tone::Answer, Weight::Heavy});
    for (const Vector& corner : optimum)
        figure.markers.push_back({.point = pointOfMixture(place, corner), .tone = Tone::Answer, .shape = Shape::Star});
}

Text nameOptimum(const Voice& voice, Player player, const MixturePolygon& optimum)
{
    constexpr int longestExact = 30;
    if (optimum.size() > 1)
        return optimum.size() == 2 ? voice.say("a segment is optimal") : voice.say("a polygon is optimal");
    const Text exact = mixtureIs(voice, player, optimum.front());
    return exact.plain().size() <= longestExact ? exact
                                                : voice.inDecimals().is(mixtureLetter(voice, player), optimum.front());
}

} // namespace

bool hasTriangle(const Game& game)
{
    return (game.rows() == 3 || game.columns() == 3) && hasWrittenWorking(game);
}

FrequencyPaths frequencyPaths(const IterationRun& run, StepCount steps, const Watch& watch)
{
    FrequencyPaths paths;
    IterationRun::Cursor cursor(run);
    for (StepCount number = 1; number <= steps;
         number = number == steps ? number + 1 : std::min(steps, nextOnPath(number))) {
        const IterationStep step = cursor.stepAt(number, watch.silent());
        for (const Player player : bothPlayers) {
            if (const std::vector<StepCount>& counts = step.counts[player]; counts.size() == 3)
                paths[player].push_back(QPointF(static_cast<double>(counts[1]), static_cast<double>(counts[2])) /
                                        static_cast<double>(number));
        }
    }
    return paths;
}

std::vector<TriangleView> trianglesOf(const Voice& voice, const Game& game, const FrequencyPaths& paths,
                                      bool showsOptima)
{
    std::vector<TriangleView> views;
    for (const Player player : bothPlayers) {
        if (game.strategies(player) != 3)
            continue;
        const Triangle triangle = solveOnTriangle(game, player);
        views.push_back({.player = player, .regions = triangle.regions, .path = paths[player]});
        if (showsOptima) {
            views.back().optima = {triangle.optimalSet};
            views.back().answer = nameOptimum(voice, player, triangle.optimalSet);
        }
    }
    return views;
}

Figure triangleFigure(const Voice& voice, const std::vector<TriangleView>& views)
{
    constexpr auto none = Figure::Axis::Ticks::None;
    Figure figure{.caption = views.size() > 1
                                 ? voice.say("The mixtures of both players, and the opponent’s best replies")
                                 : voice.say("The mixtures of player %1, and the opponent’s best replies",
                                             playerLetter(views.front().player)),
                  .x = {.from = -0.1, .to = 1.1 + pitch * static_cast<double>(views.size() - 1), .ticks = none},
                  .y = {.from = -0.18, .to = rise + 0.11, .ticks = none},
                  .mention = voice.say("The construction is shown in Figure %1.", Text::ownNumber()),
                  .isToScale = true};
    for (int place = 0; place < std::ssize(views); ++place) {
        const TriangleView& view = views[place];
        std::vector<QPointF> path;
        for (const QPointF shares : view.path)
            path.push_back(pointOf(place, shares));
        drawRegions(figure, voice, place, view, path);
        drawFrame(figure, voice, place, view);
        drawPath(figure, path, toneOf(view.player));
        if (view.before)
            figure.markers.push_back(
                {.point = pointOfMixture(place, *view.before), .tone = Tone::Muted, .hollow = true});
        for (const MixturePolygon& optimum : view.optima)
            drawOptimum(figure, place, optimum);
        if (view.probe)
            figure.markers.push_back({pointOfMixture(place, *view.probe)});
    }
    return figure;
}

QPointF pointOfMixture(int place, const Vector& mixture)
{
    return pointOf(place, {mixture[1].toDouble(), mixture[2].toDouble()});
}

std::pair<int, Vector> mixtureAtPoint(QPointF point, int count)
{
    constexpr int whole = 100;
    const int place = std::clamp(qRound((point.x() - 0.5) / pitch), 0, count - 1);
    const int third = std::clamp(qRound(whole * point.y() / rise), 0, whole);
    const int second = std::clamp(qRound(whole * (point.x() - place * pitch) - third / 2.0), 0, whole - third);
    return {place, {Rational(whole - second - third, whole), Rational(second, whole), Rational(third, whole)}};
}

} // namespace maximin
