#include "core/explain/Widths.h"
#include "core/explain/experiment/ExperimentWords.h"

namespace maximin {

namespace {

Text describeSide(const Voice& voice, const ExperimentTrace& trace, Player player)
{
    constexpr std::size_t mostSpelled = 8;
    const Formula who = playerLetter(player);
    const Vector& shares = trace.experiment.mixtures()[player];
    const Formula mixture = trace.theory && shares.size() <= mostSpelled
                                ? voice.is(mixtureLetter(voice, player), shares)
                                : mixtureLetter(voice, player);
    switch (trace.experiment.settings().sources[player]) {
    case MoveSource::Optimal:
        break;
    case MoveSource::Given:
        return voice.say("Player %1 plays the given strategy %2.", who, mixture);
    case MoveSource::Uniform:
        return voice.say("Player %1 picks every strategy with the same probability.", who);
    case MoveSource::Person:
        return voice.say("A person moves for player %1.", who);
    case MoveSource::Learner:
        return voice.say("Player %1 learns, and makes the best reply to all the opponent’s past moves.", who);
    }
    return voice.say("Player %1 plays the optimal strategy %2.", who, mixture);
}

Text explainDeparture(const Voice& voice, const ExperimentTrace& trace)
{
    return trace.theory && trace.experiment.departsFromStated()
               ? voice.say("The experiment keeps the solution that it was saved with, which is optimal too.")
               : Text();
}

/// Sums the payoffs from the nearest total of the tally, or from the row before.
class RoundReader {
public:
    RoundReader(const Voice& voice, std::shared_ptr<const ExperimentTrace> trace)
        : voice_(voice), drawnVoice_(voice.language(), {false, Experiment::drawnPlaces}), trace_(std::move(trace)),
          spelling_(trace_->problem.usualSpelling())
    {
    }

    TableRow operator()(std::int64_t row, const Watch&)
    {
        const Experiment& experiment = trace_->experiment;
        const std::int64_t stride = trace_->tally.stride;
        if (done_ > row || done_ < row / stride * stride) {
            done_ = row / stride * stride;
            total_ = trace_->tally.totals[row / stride];
        }
        while (done_ <= row) {
            const Cell cell = experiment.cellAt(++done_);
            total_ += experiment.game().at(cell.row, cell.column);
        }
        const Round round = experiment.roundAt(done_);
        TableRow cells{{voice_.count(done_), done_}};
        for (const Player player : bothPlayers) {
            if (const auto& drawn = round.drawn[player]; experiment.isRandom(player))
                cells.push_back({drawn ? drawnVoice_.rounded(*drawn) : Formula(), drawn, {}, Tone::Muted});
            cells.push_back({strategyMark(voice_, player, player == Player::A ? round.cell.row : round.cell.column)});
        }
        const Payoff payoff = trace_->problem.payoff(round.cell);
        cells.push_back(amountCell(voice_, payoff.value, payoff.spelling));
        cells.push_back(amountCell(voice_, total_, spelling_));
        cells.push_back({voice_.styled(total_ / done_), total_ / done_});
        return cells;
    }

private:
    Voice voice_;
    Voice drawnVoice_;
    std::shared_ptr<const ExperimentTrace> trace_;
    Spelling spelling_;
    std::int64_t done_ = 0;
    Rational total_;
};

} // namespace

ExperimentTrace traceExperiment(const Problem& problem, const Experiment& experiment, bool showsTheory,
                                const Watch& watch)
{
    ExperimentTrace trace{problem, experiment, tally(experiment, watch)};
    const auto isOpen = [](MoveSource sources) {
        return sources == MoveSource::Given || sources == MoveSource::Uniform;
    };
    if (showsTheory || (isOpen(experiment.settings().sources.a) && isOpen(experiment.settings().sources.b)))
        trace.theory = theoreticalMoments(problem.game(), experiment.mixtures());
    return trace;
}

Text describeSides(const Voice& voice, const ExperimentTrace& trace)
{
    const Experiment& experiment = trace.experiment;
    const Text chance =
        experiment.isRandom(Player::A) || experiment.isRandom(Player::B)
            ? voice.say("A random number $r$ from 0 to 1 picks the first strategy at which the sum of the "
                        "probabilities exceeds it. The seed is %1.",
                        QString::number(experiment.settings().seed))
            : Text();
    return Text::joined({describeSide(voice, trace, Player::A), describeSide(voice, trace, Player::B),
                         explainDeparture(voice, trace), chance});
}

Table roundsTable(const Voice& voice, const ExperimentTrace& trace)
{
    using Align = TableColumn::Align;
    const Game& game = trace.problem.game();
    const Spelling spelling = trace.problem.usualSpelling();
    const std::int64_t rounds = std::max<std::int64_t>(10, trace.tally.rounds);
    Table table{voice.say("The rounds of the experiment"),
                describeSides(voice, trace),
                {{math(u"n"), {}, Align::Right, voice.count(rounds)}},
                trace.tally.rounds};
    for (const Player player : bothPlayers) {
        const Text group = voice.say("Player %1", playerLetter(player)).toned(toneOf(player));
        if (trace.experiment.isRandom(player))
            table.columns.push_back({math(u"r"), group, Align::Centre, QString("0.000000")});
        table.columns.push_back(
            {voice.say("move"), group, Align::Centre, strategyMark(voice, player, game.strategies(player))});
    }
    const Text group = voice.say("Gain of $A$");
    table.columns.push_back(
        {voice.say("this round"), group, Align::Right, amount(voice, widestSum(game, 1), spelling)});
    table.columns.push_back(
        {voice.say("total"), group, Align::Right, amount(voice, widestSum(game, rounds), spelling)});
    table.columns.push_back({voice.say("mean"), group, Align::Right, voice.styled(widestAverage(game, rounds))});
    table.mention = voice.say("The rounds are listed in Table %1.", Text::ownNumber());
    table.readers = [voice, kept = std::make_shared<const ExperimentTrace>(trace)](Table::Detail) -> Table::Reader {
        return RoundReader(voice, kept);
    };
    return table;
}

Text explainSameness(const Voice& voice, const ExperimentTrace& trace)
{
    return trace.theory && trace.theory->variance.isZero() && !trace.experiment.settings().hasPerson()
               ? voice.say("With these strategies every round pays the same.")
               : Text();
}

Text explainLastRound(const Voice& voice, const ExperimentTrace& trace)
{
    const Cell cell = trace.experiment.cellAt(trace.tally.rounds);
    const Payoff payoff = trace.problem.payoff(cell);
    const Formula mean = voice.is(math(u"m"), trace.tally.sample.mean);
    return Text::joined(
        {voice.say("**Round %1.** The players chose %2 and %3, and the gain of $A$ is %4.",
                   voice.count(trace.tally.rounds), strategyLabel(voice, trace.problem, Player::A, cell.row),
                   strategyLabel(voice, trace.problem, Player::B, cell.column),
                   amount(voice, payoff.value, payoff.spelling)),
         trace.theory
             ? voice.say("The mean gain is %1, and theory expects %2.", mean, voice.is(math(u"H"), trace.theory->mean))
             : voice.say("The mean gain is %1.", mean),
         explainSameness(voice, trace), explainDeparture(voice, trace)});
}

} // namespace maximin
