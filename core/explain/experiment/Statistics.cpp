#include "core/explain/experiment/ExperimentWords.h"

#include "core/explain/Mention.h"
#include "core/explain/Precision.h"
#include <cmath>

namespace maximin {

namespace {

using Align = TableColumn::Align;

/// A normal variable stays within this many deviations of its mean 95 times in 100.
Rational deviationsInBand()
{
    return {196, 100};
}

TableCell figureCell(const Voice& voice, const Rational& number)
{
    return {voice.styled(number), number};
}

Table momentsTable(const Voice& voice, const ExperimentTrace& trace)
{
    std::vector<TableColumn> columns{{{}, {}, Align::Left}};
    std::vector<TableRow> rows{{{voice.say("Mean gain"), {}, Mark::Heading}},
                               {{voice.say("Standard deviation"), {}, Mark::Heading}}};
    const auto add = [&](const Text& title, const Moments& moments) {
        const Rational deviation = squareRoot(moments.variance);
        columns.push_back({title, {}, Align::Centre});
        rows[0].push_back(figureCell(voice, moments.mean));
        rows[1].push_back({voice.rounded(deviation), deviation});
    };
    add(voice.say("Experiment"), trace.tally.sample);
    if (trace.theory)
        add(voice.say("Theory"), *trace.theory);
    return mentioned(
        Table::of(voice.sayCounted("The gain over %n round(s)", nullptr, trace.tally.rounds), columns, rows),
        voice.say("The mean gain and its spread are given in Table %1.", Text::ownNumber()));
}

Text judgeMean(const Voice& voice, const ExperimentTrace& trace)
{
    if (Text sameness = explainSameness(voice, trace); !sameness.isEmpty())
        return sameness;
    const Rational gap = (trace.tally.sample.mean - trace.theory->mean).abs();
    const Rational bandSquared = deviationsInBand() * deviationsInBand() * trace.theory->variance / trace.tally.rounds;
    const Voice decimals = sharpEnoughFor(voice.inDecimals(), gap);
    const Formula found = decimals.is(math(u"Δ"), gap);
    const Formula band = decimals.is(math(u"%1 σ/√n", voice.exactDecimal(deviationsInBand())), squareRoot(bandSquared));
    const Text letters = voice.say("Let $σ$ be the standard deviation by theory, and $n$ the number of rounds.");
    const Text verdict =
        gap * gap <= bandSquared
            ? voice.say("The mean differs from the expected payoff by %1, which is within the 95% margin %2.", found,
                        band)
            : voice.say(
                  "The mean differs from the expected payoff by %1, which is beyond the 95% margin %2. By chance alone, about one experiment in twenty ends so.",
                  found, band);
    return Text::joined({letters, verdict,
                         trace.experiment.settings().hasPerson()
                             ? voice.say("Theory here assumes that a person or a learner plays optimally.")
                             : Text()});
}

Table strategiesTable(const Voice& voice, const ExperimentTrace& trace)
{
    std::vector<TableColumn> columns{{voice.say("Strategy"), {}, Align::Left},
                                     {voice.say("Times"), {}, Align::Centre},
                                     {voice.say("Frequency"), {}, Align::Centre}};
    if (trace.theory)
        columns.push_back({voice.say("Probability"), {}, Align::Centre});
    std::vector<TableRow> rows;
    for (const Player player : bothPlayers) {
        const std::vector<std::int64_t> counts = trace.tally.countsOf(player);
        for (int k = 0; k < std::ssize(counts); ++k) {
            rows.push_back({{strategyLabel(voice, trace.problem, player, k), {}, Mark::Heading},
                            {voice.count(counts[k]), counts[k]},
                            figureCell(voice, Rational(counts[k]) / trace.tally.rounds)});
            if (trace.theory)
                rows.back().push_back(figureCell(voice, trace.experiment.mixtures()[player][k]));
        }
    }
    return mentioned(Table::of(voice.say("How often each strategy was played"), columns, rows),
                     voice.say("The frequencies of the strategies are given in Table %1.", Text::ownNumber()));
}

Table cellsTable(const Voice& voice, const Tally& tally)
{
    Table table{voice.say("How often each pair of strategies came up"),
                {},
                {{{}, {}, Align::Left, strategyMark(voice, Player::A, static_cast<int>(tally.counts.size()))}},
                std::ssize(tally.counts)};
    for (int j = 0; j < std::ssize(tally.counts.front()); ++j)
        table.columns.push_back({strategyMark(voice, Player::B, j), {}, Align::Centre, voice.count(tally.rounds)});
    table.mention = voice.say("The outcomes of the rounds are counted in Table %1.", Text::ownNumber());
    table.readers = [voice, counts = tally.counts](Table::Detail) -> Table::Reader {
        return [=](std::int64_t row, const Watch&) {
            TableRow cells{{strategyMark(voice, Player::A, static_cast<int>(row)), {}, Mark::Heading}};
            for (const std::int64_t count : counts[row])
                cells.push_back({voice.count(count), count});
            return cells;
        };
    };
    return table;
}

} // namespace

Blocks experimentStatistics(const Voice& voice, const ExperimentTrace& trace)
{
    Blocks blocks{momentsTable(voice, trace)};
    if (trace.theory)
        blocks.emplace_back(Paragraph{judgeMean(voice, trace)});
    return blocks += {strategiesTable(voice, trace), cellsTable(voice, trace.tally)};
}

Figure runningMeanChart(const Voice& voice, const ExperimentTrace& trace)
{
    const Tally& tally = trace.tally;
    const double last = std::max(2.0, static_cast<double>(tally.rounds));
    Figure figure{voice.say("The mean gain as the rounds go on"),
                  {1, last, voice.say("round $n$"), false, Figure::Axis::Ticks::WholeNumbers},
                  {},
                  voice.decimalMark()};
    figure.mention = voice.say("Figure %1 shows how the mean gain changed.", Text::ownNumber());
    Figure::Curve mean{{}, Tone::Plain, Figure::Weight::Bold, Figure::Dash::Solid, {}, voice.say("mean $m$")};
    for (std::int64_t k = 1; k < std::ssize(tally.totals); ++k)
        mean.points.emplace_back(k * tally.stride, (tally.totals[k] / (k * tally.stride)).toDouble());
    mean.points.emplace_back(tally.rounds, tally.sample.mean.toDouble());
    figure.markers.push_back({mean.points.back()});

    // The first rounds swing too widely to set the scale.
    const double settled = tally.rounds > 50 ? last / 20 : 1;
    double low = tally.sample.mean.toDouble();
    double high = low;
    const auto show = [&](QPointF point) {
        if (point.x() >= settled) {
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
        return point;
    };
    std::ranges::for_each(mean.points, show);
    if (trace.theory) {
        constexpr int samples = 200;
        const double expected = trace.theory->mean.toDouble();
        const double reach = (deviationsInBand() * squareRoot(trace.theory->variance)).toDouble();
        Figure::Area band{{}, {}, Tone::Answer, voice.say("95% band")};
        for (int k = 0; k <= samples; ++k) {
            const double n = std::pow(last, static_cast<double>(k) / samples);
            band.lower.push_back(show({n, expected - reach / std::sqrt(n)}));
            band.upper.push_back(show({n, expected + reach / std::sqrt(n)}));
        }
        figure.areas.push_back(band);
        figure.curves.push_back({{{1, expected}, {last, expected}},
                                 Tone::Answer,
                                 Figure::Weight::Normal,
                                 Figure::Dash::Dashed,
                                 {},
                                 voice.say("expected $H$")});
    }
    figure.curves.push_back(mean);
    const double margin = high > low ? (high - low) / 20 : std::max(1.0, std::abs(high) / 2);
    figure.y = {low - margin, high + margin, voice.say("gain of $A$")};
    return figure;
}

} // namespace maximin
