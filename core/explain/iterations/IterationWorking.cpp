#include "core/explain/iterations/IterationWorking.h"

#include "core/explain/Precision.h"
#include "core/explain/iterations/IterationWords.h"

namespace maximin {

namespace {

Formula stepLetter(const Task& task)
{
    return math(task.layout == TableLayout::WithError ? u"k" : u"n");
}

Formula gapLetter(StopRule rule)
{
    return math(rule == StopRule::Best ? u"ε" : u"δ");
}

/// Of one step.
std::pair<Formula, Formula> boundLetters(const Voice& voice)
{
    return {voice.say("$V_'low'$").asFormula(), voice.say("$V_'up'$").asFormula()};
}

Formula askedError(const Voice& voice, const Task& task)
{
    return amount(voice, task.epsilon->value, task.epsilon->spelling);
}

/// The midpoint of the bounds that stopped the run is within half their gap of the value. The other may be farther.
std::pair<Formula, Rational> estimateOf(const Task& task, const IterationStep& step)
{
    const bool isOfBest =
        reachedEpsilon(task, step) ? task.stop == StopRule::Best : task.layout == TableLayout::WithError;
    return isOfBest ? std::pair(math(u"W"), step.bestMidpoint()) : std::pair(math(u"V"), step.estimate());
}

Blocks stateFormulas(const Voice& voice, const Task& task)
{
    const Formula n = stepLetter(task);
    const auto [lower, upper] = boundLetters(voice);
    return {
        Paragraph{voice.say(
            "Let $G_i$ be the total that row $i$ would have won against the first %1 moves of $B$, and $L_j$ the total that column $j$ would have lost against the moves of $A$. Player $A$ picks the row with the greatest $G_i$, and $B$ the column with the least $L_j$. The totals give a lower and an upper bound on the value:",
            n)},
        Equation{math(u"%2 = {'min'_j' 'L_j}/{%1} ≤ v ≤ {'max'_i' 'G_i}/{%1} = %3", n, lower, upper)},
        Paragraph{voice.say(
            "Let $v_'min'$ be the greatest lower bound so far, and $v_'max'$ the least upper one. The midpoints $V$ and $W$ estimate the value, and $ε$ is the error:")},
        Equation{math(u"V = {%1 + %2}/{2},'   'W = {v_'min' + v_'max'}/{2},'   'ε = v_'max' - v_'min'", lower, upper)}};
}

} // namespace

bool reachedEpsilon(const Task& task, const IterationStep& last)
{
    return task.epsilon && last.gap(task.stop) <= task.epsilon->value;
}

Blocks introduceIterations(const Voice& voice, const Task& task, const IterationRun& run, const IterationStep& last)
{
    Blocks blocks{
        Heading{voice.say("The Brown–Robinson method")},
        Paragraph{voice.say(
            "The game is played again and again, and each time a player picks the best reply to all that the opponent has played so far. The frequencies of the choices approximate the optimal strategies.")}};
    blocks += stateFormulas(voice, task);
    const auto [lower, upper] = boundLetters(voice);
    const Formula gap = task.stop == StopRule::Best ? gapLetter(task.stop) : math(u"δ = %1 - %2", upper, lower);
    const Text stop = reachedEpsilon(task, last)
                          ? voice.say("The play goes on until $%1 ≤ %2$.", gap, askedError(voice, task))
                          : voice.sayCounted("We play %n step(s).", nullptr, last.number);
    blocks.emplace_back(Paragraph{Text::joined({describeConventions(voice, run), stop})});
    return blocks;
}

Blocks concludeIterations(const Voice& usual, const Task& task, const IterationStep& last)
{
    if (!reachedEpsilon(task, last))
        return summarizeIterations(sharpEnoughFor(usual, last.error()), last);
    const Rational gap = last.gap(task.stop);
    const Voice voice = sharpEnoughFor(usual, gap);
    const bool isOfBest = task.stop == StopRule::Best;
    const auto [name, estimate] = estimateOf(task, last);
    const auto [lower, upper] = boundLetters(voice);
    return {Paragraph{voice.say("At step %1 the bounds are %2 and %3, so $%4 ≤ %5$, and the play stops.",
                                voice.count(last.number),
                                isOfBest ? voice.is(math(u"v_'min'"), last.bestLower) : voice.is(lower, last.lower()),
                                isOfBest ? voice.is(math(u"v_'max'"), last.bestUpper) : voice.is(upper, last.upper()),
                                voice.is(gapLetter(task.stop), gap), askedError(voice, task))},
            Paragraph{voice.say("Their midpoint %1 is taken for the value of the game: it is off by at most $%2/2$.",
                                voice.is(name, estimate), gapLetter(task.stop))},
            Paragraph{stateFrequencies(voice, last)}};
}

std::vector<Text> answerIterations(const Voice& usual, const Task& task, const IterationStep& last)
{
    const bool isReached = reachedEpsilon(task, last);
    const Voice voice = sharpEnoughFor(usual, isReached ? last.gap(task.stop) : last.error());
    const auto [name, estimate] = estimateOf(task, last);
    const Text found = voice.sayCounted("In %n step(s) the Brown–Robinson method gives the estimate %1.", nullptr,
                                        last.number, voice.is(name, estimate));
    const Text accuracy =
        isReached ? voice.say("The error is %1, which is within the required %2.",
                              voice.is(gapLetter(task.stop), last.gap(task.stop)), askedError(voice, task))
                  : voice.say("The best bounds on the value are %1 and %2.", voice.is(math(u"v_'min'"), last.bestLower),
                              voice.is(math(u"v_'max'"), last.bestUpper));
    // With no ε to reach, it is V that an assignment asks for.
    const Text ofLastStep = isReached || name == math(u"V") ? Text() : stateEstimate(voice, last);
    return {Text::joined({found, accuracy, ofLastStep}), stateFrequencies(voice, last)};
}

Lesson compareWithIterations(const Voice& usual, const Task& task, const Solution& solution, const IterationStep& step)
{
    const auto [letter, reached] = estimateOf(task, step);
    const Rational miss = (reached - solution.value).abs();
    const Voice voice = sharpEnoughFor(usual, miss);
    const Voice percents = voice.with(NumberStyle{.places = std::max(1, voice.style().places - 2)});
    std::vector<TableRow> rows;
    const auto add = [&](const Text& name, const Rational& exact, const Rational& found) {
        const Rational gap = (exact - found).abs();
        rows.push_back({{name, {}, Mark::Heading},
                        {voice.styled(exact), exact},
                        {voice.styled(found), found},
                        {voice.styled(gap), gap},
                        {QString("—")}});
        if (!exact.isZero())
            rows.back().back() = {percents.rounded(100 * gap / exact.abs()), 100 * gap / exact.abs()};
    };
    add(math(u"v"), solution.value, reached);
    for (const Player player : bothPlayers) {
        const Vector frequencies = step.frequencies(player);
        for (int k = 0; k < std::ssize(frequencies); ++k)
            add(Text(probability(voice, player, k)).toned(toneOf(player)), solution.strategy[player][k],
                frequencies[k]);
    }

    const Formula estimate = voice.is(letter, reached);
    const Text verdict = miss.isZero()
                             ? voice.say("At step %1 the Brown–Robinson method gives %2, which is exactly the value.",
                                         voice.count(step.number), estimate)
                             : voice.say("At step %1 the Brown–Robinson method gives %2, which misses the value by %3.",
                                         voice.count(step.number), estimate, voice.is(math(u"Δ"), miss));
    const Text value = voice.say("Result");
    const Text error = voice.say("Error");
    const Table table = Table::of(voice.say("The exact and the approximate solution"),
                                  {{{}, {}, TableColumn::Align::Centre},
                                   {voice.say("exact"), value},
                                   {voice.say("approximate"), value},
                                   {voice.say("absolute"), error},
                                   {voice.say("relative, %"), error}},
                                  std::move(rows));
    return {
        .steps = {{verdict,
                   {Heading{voice.say("The exact and the approximate solution")}, Paragraph{verdict},
                    mentioned(table, voice.say("The two solutions are compared in Table %1.", Text::ownNumber()))}}},
        .answer = {miss.isZero() ? voice.say("The estimate %1 equals the exact value of the game.", letter)
                                 : voice.say("The estimate %1 differs from the exact value of the game by %2.", letter,
                                             voice.is(math(u"Δ"), miss))}};
}

} // namespace maximin
