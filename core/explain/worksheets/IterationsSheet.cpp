#include "core/explain/iterations/IterationTable.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/math/iterations/Quantity.h"

namespace maximin {

namespace {

constexpr int stepsPractised = 10;
constexpr int mostStepsByHand = 100;

/// The student's table as far as it goes.
struct OwnPlay {
    Replay& replay;
    std::vector<Quantity> columns;
    int board = 0;
    int step = 0;
    PerPlayer<Vector> sums;
    PerPlayer<Vector> counts;
    PerPlayer<int> choice;

    [[nodiscard]] Spot spotOf(int atStep, const Quantity& quantity) const
    {
        return {board, {atStep - 1, static_cast<int>(std::ranges::find(columns, quantity) - columns.begin())}};
    }
};

/// At a tie any best reply is right; the key follows the task's rule.
int usualReply(const std::vector<int>& tied, int previous, TieRule rule)
{
    if (rule == TieRule::Keep && std::ranges::count(tied, previous) > 0)
        return previous;
    return rule == TieRule::Last || (rule == TieRule::Switch && tied.front() == previous) ? tied.back() : tied.front();
}

void askMove(OwnPlay& play, Player player)
{
    const Voice& voice = play.replay.voice;
    const Task& task = play.replay.task;
    const Spot spot = play.spotOf(play.step, {Quantity::Kind::Choice, player});
    const int seen = movesSecond(task.iterations.scheme, player) ? play.step : play.step - 1;
    if (seen > 0) {
        const Vector& sums = play.sums[player];
        Question question{voice.say("**Step %1.** Which strategy does %2 choose by its sums in row %3?",
                                    voice.count(play.step), playerLetter(player), voice.count(seen)),
                          player == Player::A ? voice.say("$A$ chooses a strategy with the greatest total gain.")
                                              : voice.say("$B$ chooses a strategy with the least total loss."),
                          {{spot, math(player == Player::A ? u"i" : u"j")}},
                          strategyOptions(voice, task.problem.game(), player)};
        for (int k = 0; k < std::ssize(sums); ++k)
            question.options[k].spots = {play.spotOf(seen, {Quantity::Kind::Sum, player, k})};
        const int key =
            usualReply(placesOf(sums, worstFor(opponent(player), sums)), play.choice[player], task.iterations.ties);
        const auto judge = [&](const std::vector<int>& picked) -> Diagnosis {
            if (sums[picked.front()] == sums[key])
                return Diagnosis::rightToo();
            if (sums[picked.front()] == worstFor(player, sums)) {
                return {player == Player::A
                            ? voice.say("You took the least sum, but these are gains: $A$ wants the greatest.")
                            : voice.say("You took the greatest sum, but these are losses: $B$ wants the least.")};
            }
            return {player == Player::A ? voice.say("Another strategy has gained more than this one.")
                                        : voice.say("Another strategy has lost less than this one.")};
        };
        play.choice[player] = play.replay.picks(question, {key}, judge).front();
        const Cell chosen = question.options[play.choice[player]].spots.front().cell;
        play.replay.board(play.board).at(chosen).marks |= player == Player::A ? Mark::Maximum : Mark::Minimum;
    }
    play.replay.board(play.board).at(spot.cell) = {voice.count(play.choice[player] + 1)};
    play.counts[player][play.choice[player]] += 1;
}

Diagnosis judgeOwnSums(const OwnPlay& play, Player player, const Vector& typed)
{
    const Voice& voice = play.replay.voice;
    const Problem& problem = play.replay.task.problem;
    const Game& game = problem.game();
    const Player mover = opponent(player);
    const Vector due = game.payoffsOf(mover, play.choice[mover]);
    const Text move = voice.say("The move was %1.", strategyMark(voice, mover, play.choice[mover]));
    const Vector& before = play.sums[player];
    Vector added = typed;
    std::ranges::transform(typed, before, added.begin(), std::minus());

    if (typed == due)
        return {voice.say("These are the payoffs alone. Add them to the previous sums.")};
    if (added == negated(due))
        return {voice.say("You subtracted the payoffs. Add them, with the signs that they have in the matrix.")};
    for (int k = 0; k < game.strategies(mover); ++k) {
        if (added == game.payoffsOf(mover, k))
            return {voice.say("You added the payoffs of another strategy."), move};
    }
    for (int k = 0; k < game.strategies(player); ++k) {
        if (added == game.payoffsOf(player, k)) {
            return {player == Player::A ? voice.say("You added a row in place of a column.")
                                        : voice.say("You added a column in place of a row."),
                    move};
        }
    }
    const int wrong = static_cast<int>(std::ranges::mismatch(added, due).in1 - added.begin());
    const Spelling spelling = problem.usualSpelling();
    return {.detail = voice.say("Check the sum under %1: it is %2.", strategyMark(voice, player, wrong),
                                math(u"%1 + %2", amount(voice, before[wrong], spelling),
                                     operand(amount(voice, due[wrong], spelling))))};
}

void askOwnSums(OwnPlay& play, Player player)
{
    const Voice& voice = play.replay.voice;
    const Player mover = opponent(player);
    const Text move = strategyMark(voice, mover, play.choice[mover]);
    Question question{
        voice.say("**Step %1.** %2 plays %3. Fill in the sums of %4.", voice.count(play.step), playerLetter(mover),
                  move, playerLetter(player)),
        player == Player::B
            ? voice.say("Add row %1 of the matrix to the previous sums of $B$; they start from zero.", move)
            : voice.say("Add column %1 of the matrix to the previous sums of $A$; they start from zero.", move)};
    Vector key = play.replay.task.problem.game().payoffsOf(mover, play.choice[mover]);
    for (int k = 0; k < std::ssize(key); ++k) {
        key[k] += play.sums[player][k];
        question.blanks.push_back(
            {play.spotOf(play.step, {Quantity::Kind::Sum, player, k}), strategyMark(voice, player, k)});
    }
    play.sums[player] = play.replay.numbers(
        question, key, [&](const Entered& entered) { return judgeOwnSums(play, player, entered.values); });
}

Rational askEstimate(OwnPlay& play, const Blank& blank)
{
    const Voice& voice = play.replay.voice;
    const Rational lower = least(play.sums.b) / play.step;
    const Rational upper = greatest(play.sums.a) / play.step;
    const Rational right = (lower + upper) / 2;
    const Question question{
        .prompt = voice.say(
            "Find $V$, the mean of the last step’s lower and upper estimates of the value, as a fraction or to at least two decimal places."),
        .rule = voice.say(
            "Divide the least sum of $B$ and the greatest sum of $A$ by the step’s number, and take the mean."),
        .blanks = {blank},
        .result = "V"};
    return play.replay.number(question, right, [&](const Entered& entered) -> Diagnosis {
        if (entered.standsFor(0, right * play.step))
            return {voice.say("You forgot to divide by the number of steps.")};
        if (entered.standsFor(0, right * 2))
            return {voice.say("You added the two estimates, but forgot to halve the sum.")};
        if (entered.standsFor(0, lower) || entered.standsFor(0, upper))
            return {voice.say("That is only one of the estimates. $V$ is the mean of the lower and the upper one.")};
        if (entered.standsFor(0, (greatest(play.sums.b) + least(play.sums.a)) / (2 * play.step)))
            return {
                voice.say("You took the wrong extremes: $V$ needs the least sum of $B$ and the greatest sum of $A$.")};
        if ((entered.values.front() - right).abs() * 20 <= 1)
            return {voice.say("That is close. Check the rounding, and keep at least two decimal places.")};
        return {};
    });
}

void askOutcome(OwnPlay& play)
{
    const Voice& voice = play.replay.voice;
    std::vector<Text> names;
    for (const Player player : bothPlayers) {
        for (int k = 0; k < std::ssize(play.counts[player]); ++k)
            names.emplace_back(probability(voice, player, k));
    }
    names.emplace_back(math(u"V"));
    const std::vector<Blank> blanks = addNamedBlanks(play.replay, voice.say("Answer"), names);
    auto first = blanks.begin();
    for (const Player player : bothPlayers) {
        const Vector key = scaledBy(Rational(1) / play.step, play.counts[player]);
        const Question question{
            voice.say("Find the frequencies of the strategies of %1.", playerLetter(player)),
            voice.say("Count how often each strategy was chosen, and divide by the number of steps."),
            {first, first + std::ssize(key)}};
        first += std::ssize(key);
        play.replay.numbers(question, key, [&](const Entered& entered) -> Diagnosis {
            if (entered.standsFor(play.counts[player]))
                return {voice.say("You forgot to divide by the number of steps.")};
            return {voice.say("A strategy’s choices are miscounted.")};
        });
    }
    play.replay.conclude(
        voice.say("The table is complete: %1.", voice.is(math(u"V"), askEstimate(play, blanks.back()))));
}

/// The student's own table may reach ε at another step, but the sheet has as many rows as the key needs.
StepCount rowsNeeded(const Task& task)
{
    if (task.stepsAsked == 0 || !task.epsilon)
        return task.stepsAsked == 0 ? stepsPractised : task.stepsAsked;
    IterationSettings settings = task.iterations;
    settings.ownMoves.clear();
    return IterationRun(task.problem.game(), settings)
        .playedTo({std::min<StepCount>(task.stepsAsked, mostStepsByHand + 1), task.epsilon->value, task.stop})
        .length();
}

} // namespace

Text obstacleToIterations(const Voice& voice, const Task& task)
{
    if (rowsNeeded(task) <= mostStepsByHand)
        return {};
    return voice.say("A table worked by hand has at most %1 rows. Ask for fewer steps, or for a larger error $ε$.",
                     voice.count(mostStepsByHand));
}

void iterationsByHand(Replay& replay)
{
    const Task& task = replay.task;
    const Game& game = task.problem.game();
    IterationSettings settings = task.iterations;
    settings.ownMoves.clear();
    const IterationRun start(game, settings);
    const StepCount steps = rowsNeeded(task);
    OwnPlay play{replay, quantitiesOf(TableLayout::Table10, game, settings.scheme)};
    play.choice = openingMoves(game, settings);
    WorkBoard form =
        WorkBoard::of(iterationTable(replay.voice, start, TableLayout::Table10, task.problem.usualSpelling()));
    // V is asked once, at the end.
    form.columns.pop_back();
    for (int step = 1; step <= steps; ++step)
        form.rows.emplace_back(form.columns.size()).front() = {replay.voice.count(step)};
    for (const Player player : bothPlayers) {
        play.sums[player] = play.counts[player] = Vector(game.strategies(player));
        if (!movesSecond(settings.scheme, player))
            form.at(play.spotOf(1, {Quantity::Kind::Choice, player}).cell) = {
                replay.voice.count(play.choice[player] + 1)};
    }
    play.board = replay.add(std::move(form));
    // Paper must not tell at which step ε is reached.
    for (StepCount step = steps + 1; task.epsilon && step <= (steps / 10 + 1) * 10; ++step) {
        WorkBoard& printed = replay.forms().back();
        printed.rows.emplace_back(printed.columns.size()).front() = {replay.voice.count(step)};
    }

    const auto [first, second] = moversOf(settings.scheme);
    const bool isAtOnce = settings.scheme == Scheme::Simultaneous;
    while (play.step < steps) {
        ++play.step;
        askMove(play, first);
        if (isAtOnce)
            askMove(play, second);
        askOwnSums(play, second);
        if (!isAtOnce)
            askMove(play, second);
        askOwnSums(play, first);
    }
    askOutcome(play);
}

} // namespace maximin
