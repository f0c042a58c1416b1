#include "core/explain/lp/ProgramFigure.h"

#include "core/explain/lp/Programs.h"

namespace maximin {

namespace {

constexpr int mostConstraintsNamed = 6;

/// The mixture (1 − x, x) that guarantees y is the plan (1 − x, x) / y.
QPointF planAt(const Geometry::Point& point)
{
    return {((1 - point.x) / point.y).toDouble(), (point.x / point.y).toDouble()};
}

/// The border of the feasible region, from left to right. Where it never meets an axis, it runs on to `far`.
std::vector<QPointF> borderOf(const Geometry& geometry, double far)
{
    std::vector<QPointF> border;
    for (const Geometry::Point& corner : geometry.envelope) {
        if (!corner.y.isZero())
            border.insert(border.begin(), planAt(corner));
    }
    if (geometry.envelope.back().y.isZero())
        border.insert(border.begin(), {border.front().x(), std::max(far, border.front().y())});
    if (geometry.envelope.front().y.isZero())
        border.emplace_back(std::max(far, border.back().x()), border.back().y());
    return border;
}

/// The part of the line a·x + b·y = 1 in the square with this side. Neither factor is negative.
std::vector<QPointF> lineWithin(double a, double b, double side)
{
    if ((a + b) * side <= 1)
        return {};
    return {b * side >= 1 ? QPointF(0, 1 / b) : QPointF((1 - b * side) / a, side),
            a * side >= 1 ? QPointF(1 / a, 0) : QPointF(side, (1 - a * side) / b)};
}

} // namespace

Figure programFigure(const Voice& voice, const Scope& scope, const Geometry& geometry)
{
    const Player player = geometry.player;
    const double value = geometry.best.y.toDouble();
    // A far vertex would shrink the optimum's neighbourhood to a dot.
    double side = 1 / value;
    for (const QPointF vertex : borderOf(geometry, 0))
        side = std::clamp(std::max(vertex.x(), vertex.y()), side, 2.5 / value);
    side *= 1.15;

    const std::vector<Formula> variables = planVariables(voice, scope, player);
    Figure figure{voice.say("The problem of player %1, drawn", playerLetter(player)),
                  {0, side, variables[0]},
                  {0, side, variables[1]},
                  voice.decimalMark()};
    std::vector<QPointF> border = borderOf(geometry, side);
    border.emplace_back(player == Player::A ? std::max(side, border.back().x()) : border.back().x(), border.back().y());
    const double edge = player == Player::A ? std::max(side, border.front().y()) : 0;
    const std::vector<QPointF> rim{{border.front().x(), edge}, {border.back().x(), edge}};
    figure.areas.push_back({player == Player::A ? border : rim, player == Player::A ? rim : border, toneOf(player),
                            voice.say("feasible plans")});

    for (int k = 0; k < std::ssize(geometry.lines); ++k) {
        Figure::Curve curve{lineWithin(geometry.lines[k].atZero.toDouble(), geometry.lines[k].atOne.toDouble(), side),
                            Tone::Muted, Figure::Weight::Thin};
        if (std::ssize(geometry.lines) <= mostConstraintsNamed)
            curve = {.points = curve.points, .series = k, .legend = scope.mark(voice, opponent(player), k).asFormula()};
        if (!curve.points.empty())
            figure.curves.push_back(std::move(curve));
    }
    figure.curves.push_back({lineWithin(value, value, side),
                             Tone::Plain,
                             Figure::Weight::Thin,
                             Figure::Dash::Dotted,
                             {},
                             voice.say("level line")});
    const Geometry::Point optimum{geometry.solution.strategy[player][1], geometry.best.y};
    figure.markers.push_back({planAt(optimum), Tone::Answer, Text(math(u"M")).bold().toned(Tone::Answer)});
    return figure;
}

} // namespace maximin
