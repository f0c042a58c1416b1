#include "core/explain/nature/HurwiczLines.h"

#include "core/explain/Notation.h"
#include "core/math/nature/Criteria.h"
#include <algorithm>

namespace maximin {

Figure hurwiczFigure(const Voice& voice, const Problem& problem, bool showsAnswer)
{
    using Weight = Figure::Weight;
    const Decision decision = decide(problem.game(), problem.nature);
    const auto pointAt = [&](int row, const Rational& weight) {
        return QPointF(weight.toDouble(),
                       (weight * decision.worst[row] + (1 - weight) * decision.best[row]).toDouble());
    };
    const double low = std::min(least(decision.worst), least(decision.best)).toDouble();
    const double high = std::max(greatest(decision.worst), greatest(decision.best)).toDouble();
    const double margin = high > low ? (high - low) / 8 : std::max(1.0, std::abs(high) / 10);
    Figure figure{.caption = voice.say("The Hurwicz scores against the coefficient of pessimism"),
                  .x = {0, 1, voice.say("pessimism $λ$")},
                  .y = {low - margin, high + margin, voice.say("score $W$")},
                  .decimalMark = voice.decimalMark(),
                  .mention = voice.say("The construction is shown in Figure %1.", Text::ownNumber())};
    for (int row = 0; row < problem.game().rows(); ++row) {
        figure.curves.push_back({{pointAt(row, 0), pointAt(row, 1)}, Tone::PlayerA, Weight::Thin});
        figure.labels.push_back({Figure::Edge::Right, pointAt(row, 1).y(), strategyMark(voice, Player::A, row)});
    }
    const Rational& own = problem.nature.pessimism;
    figure.curves.push_back({{{own.toDouble(), figure.y.from}, {own.toDouble(), figure.y.to}},
                             Tone::PlayerB,
                             Weight::Normal,
                             Figure::Dash::Dashed});
    if (!showsAnswer)
        return figure;

    for (const auto& [from, to, rows] : hurwiczRanges(decision, problem.nature.losses)) {
        figure.curves.push_back(
            {{pointAt(rows.front(), from), pointAt(rows.front(), to)}, Tone::Answer, Weight::Heavy});
        if (!from.isZero())
            figure.markers.push_back({.point = pointAt(rows.front(), from),
                                      .label = math(u"λ = %1", voice.exact(from).alongLine()),
                                      .shape = Figure::Marker::Shape::Dot});
    }
    const std::vector<int>& chosen = decision.rankings.at(Criterion::Hurwicz).best;
    figure.markers.push_back({pointAt(chosen.front(), own), Tone::Answer, strategyList(voice, Player::A, chosen)});
    return figure;
}

namespace {

Text listRanges(const Voice& voice, const Problem& problem)
{
    std::vector<Text> ranges;
    for (const auto& [from, to, rows] : hurwiczRanges(decide(problem.game(), problem.nature), problem.nature.losses))
        ranges.push_back(voice.say("%1 for $%2 ≤ λ ≤ %3$", strategyList(voice, Player::A, rows),
                                   voice.exact(from).alongLine(), voice.exact(to).alongLine()));
    return Text::joined(ranges, "; ");
}

} // namespace

Text stateHurwiczRanges(const Voice& voice, const Problem& problem)
{
    return voice.say("The criterion chooses %1.", listRanges(voice, problem));
}

Text explainHurwiczLines(const Voice& voice, const Problem& problem)
{
    return Text::joined(
        {voice.say(
             "As $λ$ goes from 0 to 1, the score of a decision runs along a line from its best outcome to its worst."),
         problem.nature.losses ? voice.say("The lowest line wins.") : voice.say("The highest line wins.")});
}

Lesson teachHurwiczLines(const Voice& voice, const Problem& problem)
{
    const Text ranges = stateHurwiczRanges(voice, problem);
    return {{{ranges,
              {Heading{voice.say("How the choice depends on $λ$")}, Paragraph{explainHurwiczLines(voice, problem)},
               hurwiczFigure(voice, problem), Paragraph{ranges}}}},
            {},
            {},
            {voice.say("The choice depends on the coefficient of pessimism thus: %1.", listRanges(voice, problem))}};
}

} // namespace maximin
