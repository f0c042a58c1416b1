#include "core/explain/iterations/IterationWords.h"

namespace maximin {

namespace {

Text describeStart(const Voice& voice, const IterationRun& run)
{
    const IterationSettings& settings = run.settings();
    const PerPlayer<int> opening = openingMoves(run.game(), settings);
    const auto first = [&](Player player) {
        return strategyMark(voice, player, settings.ownMove(1, player).value_or(opening[player]));
    };
    if (settings.scheme != Scheme::Simultaneous)
        return voice.say("The players move in turn, starting from %1.", first(moversOf(settings.scheme).front()));
    return voice.say("The players move at the same time, starting from %1 and %2.", first(Player::A), first(Player::B));
}

Text describeTies(const Voice& voice, const IterationSettings& settings)
{
    switch (settings.ties) {
    case TieRule::First:
        break;
    case TieRule::Last:
        return voice.say("A tie goes to the strategy with the highest number.");
    case TieRule::Keep:
        return voice.say(
            "At a tie a player keeps the previous choice if it is tied, and otherwise takes the tied strategy with the lowest number.");
    case TieRule::Switch:
        return voice.say("At a tie a player takes the lowest-numbered tied strategy other than the previous choice.");
    case TieRule::Random:
        return voice.say("Ties are broken at random, with seed %1.", QString::number(settings.seed));
    }
    return voice.say("A tie goes to the strategy with the lowest number.");
}

Text nameTies(const Voice& voice, TieRule ties)
{
    switch (ties) {
    case TieRule::First:
        break;
    case TieRule::Last:
        return voice.say("ties to the highest");
    case TieRule::Keep:
        return voice.say("ties to the previous");
    case TieRule::Switch:
        return voice.say("ties to another");
    case TieRule::Random:
        return voice.say("ties at random");
    }
    return voice.say("ties to the lowest");
}

Text nameStart(const Voice& voice, const IterationSettings& settings)
{
    if (settings.start == Start::Maximin)
        return settings.scheme == Scheme::AlternatingB ? voice.say("from the minimax") : voice.say("from the maximin");
    if (settings.start == Start::Random)
        return voice.say("random start");
    const Player opener = moversOf(settings.scheme).front();
    const Text opening = strategyMark(voice, opener, settings.first[opener]);
    return voice.say("from %1", settings.scheme != Scheme::Simultaneous
                                    ? opening
                                    : voice.list({opening, strategyMark(voice, Player::B, settings.first.b)}));
}

Text explainOpening(const Voice& voice, const IterationSettings& settings, Player player, int choice)
{
    const Text chosen = strategyMark(voice, player, choice).bold();
    if (!settings.ownMove(1, player) && settings.start == Start::Random)
        return voice.say("%1 starts with %2, drawn at random.", playerLetter(player), chosen);
    if (!settings.ownMove(1, player) && settings.start == Start::Maximin)
        return voice.say("%1 starts with the most cautious strategy, %2.", playerLetter(player), chosen);
    return voice.say("%1 starts with %2.", playerLetter(player), chosen);
}

Text explainReply(const Voice& voice, Player player, const IterationStep& seen, int choice, bool isOwnMove)
{
    const Player other = opponent(player);
    const Vector& sums = seen.sums[player];
    const Rational best = player == Player::A ? greatest(sums) : least(sums);
    const Text chosen = strategyMark(voice, player, choice).bold();
    if (sums[choice] != best) {
        return voice.say("%1 plays %2 by your choice; the best reply was %3.", playerLetter(player), chosen,
                         strategyList(voice, player, placesOf(sums, best)));
    }

    constexpr std::size_t mostSpelled = 4;
    const Formula mixture = seen.counts[other].size() <= mostSpelled
                                ? voice.is(mixtureLetter(voice, other), seen.frequencies(other))
                                : mixtureLetter(voice, other);
    const Rational average = best / seen.number;
    const Formula outcome = voice.showsExactly(average)
                                ? voice.brief(average)
                                : Formula::row({Formula::sign("≈\u00a0"), voice.brief(average)});
    const Text reason =
        player == Player::A
            ? voice.say("Against the frequencies %1, $A$ wins most with %2: on average %3.", mixture, chosen, outcome)
            : voice.say("Against the frequencies %1, $B$ loses least with %2: on average %3.", mixture, chosen,
                        outcome);

    std::vector<Text> tied;
    for (const int strategy : placesOf(sums, best)) {
        if (strategy != choice)
            tied.push_back(
                strategyMark(voice, player, strategy).linked(playerLetter(player).text + QString::number(strategy)));
    }
    if (tied.empty())
        return reason;
    return Text::joined({reason, isOwnMove ? voice.say("It ties with %1; the choice was yours.", voice.list(tied))
                                           : voice.say("It ties with %1.", voice.list(tied))});
}

} // namespace

Text stateEstimate(const Voice& voice, const IterationStep& step)
{
    return voice.say("The running average value is %1.", voice.is(math(u"V"), step.estimate()));
}

Text stateFrequencies(const Voice& voice, const IterationStep& step)
{
    const auto frequencies = [&](Player player) {
        // The letter alone is the optimal strategy.
        return voice.is(Formula::row({mixtureLetter(voice, player), Formula::sign("["), voice.count(step.number),
                                      Formula::sign("]")}),
                        step.frequencies(player));
    };
    return voice.sayCounted("After %n step(s) the frequencies are %1 and %2.", nullptr, step.number,
                            frequencies(Player::A), frequencies(Player::B));
}

Text describeConventions(const Voice& voice, const IterationRun& run)
{
    std::vector<Text> steps;
    for (const auto& [step, move] : run.settings().ownMoves)
        steps.push_back(voice.count(step));
    const Text own = steps.empty() ? Text() : voice.say("Steps with moves chosen by hand: %1.", voice.list(steps));
    return Text::joined({describeStart(voice, run), describeTies(voice, run.settings()), own});
}

Text askForConventions(const Voice& voice, const PlayConventions& play)
{
    const bool isInTurn = play.scheme != Scheme::Simultaneous;
    const Text opening = strategyMark(voice, moversOf(play.scheme).front(), 0);
    Text start = isInTurn ? voice.say("The players move in turn, starting from %1.", opening)
                          : voice.say("The players move at the same time, starting from %1 and %2.", opening,
                                      strategyMark(voice, Player::B, 0));
    if (play.scheme == Scheme::AlternatingB && play.start != Start::Given)
        start = play.start == Start::Maximin
                    ? voice.say("The players move in turn, $B$ first, starting from the minimax strategy.")
                    : voice.say("The players move in turn, $B$ first, from any start.");
    else if (play.start == Start::Maximin)
        start = isInTurn
                    ? voice.say("The players move in turn, starting from the maximin strategy.")
                    : voice.say("The players move at the same time, starting from the maximin and minimax strategies.");
    else if (play.start == Start::Random)
        start = isInTurn ? voice.say("The players move in turn, from any start.")
                         : voice.say("The players move at the same time, from any start.");
    return Text::joined({start, play.ties == TieRule::Random ? voice.say("Ties may be broken in any way.")
                                                             : describeTies(voice, {.ties = play.ties})});
}

Text describeMarks(const Voice& voice)
{
    return voice.say("The least losses of $B$ are underlined and the greatest gains of $A$ overlined.");
}

Text nameConventions(const Voice& voice, const IterationSettings& settings)
{
    const Text schemes[] = {voice.say("In turn"), voice.say("At the same time"), voice.say("In turn, $B$ first")};
    return Text::joined({schemes[static_cast<int>(settings.scheme)], nameStart(voice, settings),
                         nameTies(voice, settings.ties), settings.ownMoves.empty() ? Text() : voice.say("own moves")},
                        ", ");
}

Text explainStep(const Voice& voice, const IterationSettings& settings, const std::optional<IterationStep>& before,
                 const IterationStep& step)
{
    std::vector<Text> sentences{voice.say("**Step %1.**", voice.count(step.number))};
    for (const Player player : moversOf(settings.scheme)) {
        const bool seesThisStep = movesSecond(settings.scheme, player);
        const int choice = step.choice[player];
        if (seesThisStep || before) {
            sentences.push_back(explainReply(voice, player, seesThisStep ? step : *before, choice,
                                             settings.ownMove(step.number, player).has_value()));
        } else {
            sentences.push_back(explainOpening(voice, settings, player, choice));
        }
    }
    return Text::joined(sentences);
}

Text askNextStep(const Voice& voice, const IterationSettings& settings, StepCount number)
{
    return Text::joined(
        {voice.say("**Step %1.**", voice.count(number)),
         settings.scheme == Scheme::Alternating
             ? voice.say("Look at the totals in the last row. Which row will $A$ choose now, and how will $B$ reply?")
         : settings.scheme == Scheme::AlternatingB
             ? voice.say(
                   "Look at the totals in the last row. Which column will $B$ choose now, and how will $A$ reply?")
             : voice.say(
                   "Look at the totals in the last row. Which row will $A$ choose now, and which column will $B$?")});
}

Text stateLongRun(const Voice& voice, const IterationStep& step)
{
    constexpr std::size_t mostSpelled = 10;
    const bool fits = step.counts.a.size() + step.counts.b.size() <= mostSpelled;
    return Text::joined({fits ? stateFrequencies(voice, step) : voice.say("**Step %1.**", voice.count(step.number)),
                         stateEstimate(voice, step)});
}

std::optional<TieChoice> readTieLink(const QString& link)
{
    bool isNumber = false;
    const int strategy = link.mid(1).toInt(&isNumber);
    if (!isNumber)
        return std::nullopt;
    return TieChoice{link.startsWith(playerLetter(Player::A).text) ? Player::A : Player::B, strategy};
}

Blocks summarizeIterations(const Voice& voice, const IterationStep& step)
{
    return {
        Paragraph{stateFrequencies(voice, step)}, Paragraph{stateEstimate(voice, step)},
        Paragraph{voice.say("The best bounds so far are %1 and %2; their midpoint is %3, and the error is %4.",
                            voice.is(math(u"v_{'min'}"), step.bestLower), voice.is(math(u"v_{'max'}"), step.bestUpper),
                            voice.is(math(u"W"), step.bestMidpoint()), voice.is(math(u"ε"), step.error()))}};
}

} // namespace maximin
