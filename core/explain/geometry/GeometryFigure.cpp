#include "core/explain/geometry/GeometryFigure.h"

#include <algorithm>

namespace maximin {

namespace {

using Dash = Figure::Dash;
using Edge = Figure::Edge;
using Stage = GeometryLesson::Stage;
using Weight = Figure::Weight;

/// With more lines than this, only those that matter are named, and the others fade.
constexpr int mostLinesNamed = 24;

enum Priority { Background, Ordinary, Prominent, Essential, Pinned = 10 };

Text captionOf(const Voice& voice, Player player)
{
    return voice.say("The geometric solution for player %1", playerLetter(player));
}

Text frequencyLabel(const Voice& voice, StepCount step)
{
    return voice.say("frequency at step %1", voice.count(step));
}

bool isShort(const Formula& number)
{
    constexpr int longest = 14;
    return Text(number).plain().size() <= longest;
}

/// Four significant digits, for a number whose exact form would crowd out the plot.
Formula roughly(const Voice& voice, const Rational& number)
{
    Rational factor = number;
    int exponent = 0;
    for (; factor.abs() >= 10; ++exponent)
        factor /= 10;
    for (; !factor.isZero() && factor.abs() < 1; --exponent)
        factor *= 10;
    factor = Rational(factor.roundedToPlaces(3), 1000);
    if (std::abs(exponent) > 3)
        return math(u"%1 * 10^%2", voice.exactDecimal(factor), voice.exact(exponent));
    const Rational scale = powerOfTen(std::abs(exponent));
    return voice.exactDecimal(exponent < 0 ? factor / scale : factor * scale);
}

Formula equality(const Voice& voice, const Formula& name, const Rational& number)
{
    const Formula exact = voice.exact(number);
    return isShort(exact) ? math(u"%1 = %2", name, exact) : math(u"%1 ≈ %2", name, roughly(voice, number));
}

bool contains(const std::vector<int>& lines, int line)
{
    return std::ranges::find(lines, line) != lines.end();
}

class Draftsman {
public:
    Draftsman(const Voice& voice, const GeometryLesson& lesson, int stage, const GeometryMarks& marks)
        : voice_(voice), marks_(marks), lesson_(lesson), geometry_(lesson.geometry()), stage_(stage),
          kind_(lesson.kindOf(stage))
    {
        std::tie(floor_, ceiling_) = heightsOf(geometry_, marks);
        figure_.caption = captionOf(voice, lesson.player());
        figure_.x.ticks = figure_.y.ticks = Figure::Axis::Ticks::None;
        figure_.decimalMark = voice.decimalMark();
    }

    Figure draw()
    {
        drawLines();
        drawAxes();
        if (kind_ >= Stage::Envelope)
            drawEnvelope();
        labelOptimum();
        if (kind_ >= Stage::Optimum)
            drawOptimum();
        if (marks_.before && kind_ >= Stage::Envelope)
            drawGhost(*marks_.before);
        if (marks_.step && kind_ >= Stage::Envelope && !marks_.probe)
            drawFrequencies(*marks_.step);
        if (marks_.probe)
            drawProbe(*marks_.probe);
        return std::move(figure_);
    }

private:
    /// Heights are scaled to 0…1 exactly, since a double cannot tell long payoffs apart.
    [[nodiscard]] double height(const Rational& y) const { return ((y - floor_) / (ceiling_ - floor_)).toDouble(); }
    [[nodiscard]] QPointF pointOf(const Geometry::Point& point) const { return {point.x.toDouble(), height(point.y)}; }

    void drawAxes()
    {
        if (floor_ < 0 && ceiling_ > 0) {
            figure_.curves.push_back({{pointOf({0, 0}), pointOf({1, 0})}, Tone::Muted, Weight::Thin, Dash::Dotted});
            if (!geometry_.best.y.isZero() &&
                std::ranges::none_of(geometry_.lines, &Rational::isZero, &Geometry::Line::atZero))
                figure_.labels.push_back({Edge::Left, height(0), Text(voice_.exact(0)).toned(Tone::Muted), Background});
        }
        figure_.curves.push_back({{{0, 1}, {0, 0}, {1, 0}, {1, 1}}});
        for (const int end : {0, 1}) {
            figure_.labels.push_back({Edge::Bottom, 1.0 * end, voice_.exact(end), Pinned});
            figure_.labels.push_back({Edge::Bottom, 1.0 * end, lesson_.axisMark(voice_, end), Pinned, 1});
        }
    }

    [[nodiscard]] bool isProminent(int line) const
    {
        if (kind_ >= Stage::Optimum)
            return contains(geometry_.throughBest, line);
        if (kind_ == Stage::Envelope)
            return contains(geometry_.pieces, line);
        return line == stage_ - 1 && lesson_.linesDrawnBy(stage_) == stage_;
    }

    [[nodiscard]] Figure::Curve curveOf(int line) const
    {
        const Geometry::Line& ends = geometry_.lines[line];
        Figure::Curve curve{{pointOf({0, ends.atZero}), pointOf({1, ends.atOne})}, toneOf(opponent(lesson_.player()))};
        const bool isCrowded = lesson_.linesDrawnBy(stage_) > mostLinesNamed;
        if (isProminent(line)) {
            curve.weight = kind_ == Stage::Lines ? Weight::Bold : Weight::Normal;
            if (kind_ == Stage::Opponent && !contains(geometry_.active, line))
                curve.dash = Dash::DashDotted;
        } else {
            curve.weight = Weight::Thin;
            if (kind_ >= Stage::Envelope) {
                curve.tone = Tone::Muted;
                curve.dash = isCrowded ? Dash::Solid : Dash::Dashed;
            }
        }
        return curve;
    }

    void drawLines()
    {
        const int drawn = lesson_.linesDrawnBy(stage_);
        std::vector<Figure::Curve> onTop;
        int spareNames = mostLinesNamed / 2;
        for (int line = 0; line < lesson_.lineCount(); ++line) {
            const Figure::Curve curve = curveOf(line);
            const bool isActive = kind_ >= Stage::Optimum && contains(geometry_.active, line);
            if (line < drawn)
                (isProminent(line) ? onTop : figure_.curves).push_back(curve);
            if (lesson_.lineCount() <= mostLinesNamed || isActive || (kind_ <= Stage::Lines && line < stage_) ||
                (isProminent(line) && spareNames-- > 0))
                nameLine(line, curve, isActive ? Essential : isProminent(line) ? Prominent : Ordinary);
        }
        figure_.curves.insert(figure_.curves.end(), onTop.begin(), onTop.end());
    }

    void nameLine(int line, const Figure::Curve& curve, Priority priority)
    {
        const Text mark = lesson_.lineMark(voice_, line).asFormula();
        for (const int end : {0, 1}) {
            Formula payoff = lesson_.payoff(voice_, line, end);
            if (!isShort(payoff))
                payoff = Formula::row({Formula::sign("≈"), roughly(voice_, geometry_.lines[line].at(end))});
            const Text text = end == 0 ? Text::joined({mark, payoff}, "  ") : Text::joined({payoff, mark}, "  ");
            figure_.labels.push_back({end == 0 ? Edge::Left : Edge::Right, curve.points[end].y(),
                                      text.toned(curve.tone), priority, 0, line >= lesson_.linesDrawnBy(stage_)});
        }
    }

    void drawEnvelope()
    {
        const Tone tone = toneOf(lesson_.player());
        std::vector<QPointF> corners;
        for (const Geometry::Point& corner : geometry_.envelope)
            corners.push_back(pointOf(corner));
        if (lesson_.player() == Player::A)
            figure_.areas.push_back({{{0, 0}, {1, 0}}, corners, tone});
        else
            figure_.areas.push_back({corners, {{0, 1}, {1, 1}}, tone});
        figure_.curves.push_back({corners, tone, Weight::Heavy});
    }

    void labelOptimum()
    {
        const Geometry::Point& best = geometry_.best;
        const auto put = [&](Edge edge, double at, const Formula& name, const Rational& number) {
            const Text text = Text(equality(voice_, name, number)).toned(Tone::Answer);
            figure_.labels.push_back({edge, at, text, Essential, 0, kind_ < Stage::Optimum});
        };
        put(Edge::Left, height(best.y), lesson_.valueLetter, best.y);
        const double x = best.x.toDouble();
        if (geometry_.optimum == Geometry::Optimum::Crossing) {
            // As in books, N's foot cuts the segment into parts as long as the two probabilities.
            put(Edge::Bottom, std::max(x / 2, 0.01), lesson_.axisProbability(voice_, 1), best.x);
            put(Edge::Bottom, std::min((1 + x) / 2, 0.99), lesson_.axisProbability(voice_, 0), 1 - best.x);
        }
    }

    void drawOptimum()
    {
        const QPointF best = pointOf(geometry_.best);
        if (geometry_.optimum != Geometry::Optimum::Flat) {
            // The opponent's strategy holds the payoff to this level for every x.
            const QPointF levelEnd(kind_ == Stage::Opponent ? 1 : best.x(), best.y());
            figure_.curves.push_back({{{0, best.y()}, levelEnd}, Tone::Answer, Weight::Thin, Dash::Dashed});
            return markOptimum(math(u"N"), geometry_.best);
        }
        const QPointF until(geometry_.flatUntil.toDouble(), best.y());
        figure_.curves.push_back({{best, until}, Tone::Answer, Weight::Heavy});
        figure_.curves.push_back({{{best.x(), 0}, {until.x(), 0}}, Tone::Answer, Weight::Heavy});
        markOptimum(math(u"N_1"), geometry_.best);
        markOptimum(math(u"N_2"), {geometry_.flatUntil, geometry_.best.y});
    }

    void markOptimum(const Formula& name, const Geometry::Point& point)
    {
        const QPointF at = pointOf(point);
        Text label = Text(name).bold();
        if (isShort(voice_.exact(point.x)) && isShort(voice_.exact(point.y)))
            label += Text(QString(u'\u2009')) + voice_.exact(Vector{point.x, point.y});
        figure_.curves.push_back({{at, {at.x(), 0}}, Tone::Answer, Weight::Thin, Dash::Dashed});
        figure_.markers.push_back({at, Tone::Answer, label.toned(Tone::Answer)});
    }

    void drawGhost(const Geometry& before)
    {
        Figure::Curve envelope{.tone = Tone::Muted, .weight = Weight::Bold, .dash = Dash::Dotted};
        for (const Geometry::Point& corner : before.envelope)
            envelope.points.push_back(pointOf(corner));
        figure_.curves.push_back(std::move(envelope));
        if (kind_ >= Stage::Optimum)
            figure_.markers.insert(figure_.markers.end(),
                                   {.point = pointOf(before.best), .tone = Tone::Muted, .hollow = true});
    }

    /// A player who has used a struck strategy is off the axis.
    void drawFrequencies(const IterationStep& step)
    {
        const Player player = lesson_.player();
        const StepCount atOne = step.counts[player][lesson_.axisStrategy(1)];
        if (step.counts[player][lesson_.axisStrategy(0)] + atOne != step.number)
            return;
        const Rational x = Rational(atOne) / step.number;
        const QPointF at = pointOf({x, geometry_.guaranteeAt(x)});
        const Tone tone = toneOf(player);
        figure_.curves.push_back({{{at.x(), 0}, at}, tone, Weight::Normal, Dash::Dotted});
        figure_.markers.push_back({.point = at, .tone = tone, .hollow = true});
        figure_.markers.push_back({{at.x(), 0}, tone, frequencyLabel(voice_, step.number).toned(tone)});
    }

    void drawProbe(const Rational& x)
    {
        const QPointF at = pointOf({x, geometry_.guaranteeAt(x)});
        figure_.curves.push_back({{{at.x(), 0}, {at.x(), 1}}, Tone::Plain, Weight::Thin});
        figure_.markers.push_back({{at.x(), 0}, Tone::Plain});
        figure_.markers.push_back({.point = at, .hollow = true});
        const Formula name = lesson_.axisProbability(voice_, 1);
        const Formula reading = voice_.is(name, x);
        figure_.labels.push_back({Edge::Bottom, std::clamp(at.x(), 0.01, 0.99),
                                  isShort(voice_.brief(x)) ? reading : equality(voice_, name, x), Prominent, 1});
    }

    const Voice& voice_;
    const GeometryMarks& marks_;
    const GeometryLesson& lesson_;
    const Geometry& geometry_;
    int stage_;
    Stage kind_;
    Rational floor_;
    Rational ceiling_;
    Figure figure_;
};

} // namespace

std::pair<Rational, Rational> heightsOf(const Geometry& geometry, const GeometryMarks& marks)
{
    Vector ends;
    for (const Geometry::Line& line : geometry.lines)
        ends.insert(ends.end(), {line.atZero, line.atOne});
    if (marks.before && marks.keepsScale) {
        const auto [foot, top] = heightsOf(*marks.before);
        return {std::min(foot, least(ends)), std::max(top, greatest(ends))};
    }
    const Rational low = least(ends);
    const Rational high = greatest(ends);
    const Rational span = high > low ? high - low : Rational(1);
    // The plot stands on zero, as in books, unless that would flatten the lines.
    return {low > 0 && low <= span ? Rational() : low - span / 8, high + span / 8};
}

Figure geometryFigure(const Voice& voice, const GeometryLesson& lesson, int stage, const GeometryMarks& marks)
{
    return Draftsman(voice, lesson, stage, marks).draw();
}

} // namespace maximin
