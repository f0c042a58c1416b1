#include "core/explain/iterations/IterationTable.h"
#include "core/explain/practice/Drills.h"

namespace maximin {

namespace {

constexpr StepCount stepsPractised = 10;

struct DrillTask {
    enum class Kind { Choice, Sums, Estimate };

    Kind kind = Kind::Estimate;
    Player player = Player::A;
};
using enum DrillTask::Kind;

struct Playing {
    Problem problem;
    IterationSettings settings; ///< The student's choices are its own moves
    StepCount step = 1;
    std::vector<DrillTask> tasks; ///< What is left of this step
    bool finished = false;

    [[nodiscard]] IterationRun run() const { return IterationRun(problem.game(), settings).playedTo({step}); }
    [[nodiscard]] IterationStep present() const { return run().stepAt(step); }
    /// The step whose sums the player looks at to choose.
    [[nodiscard]] StepCount stepSeenBy(Player player) const
    {
        return movesSecond(settings.scheme, player) ? step : step - 1;
    }
    [[nodiscard]] Vector sumsAt(StepCount number, Player player) const
    {
        return number == 0 ? Vector(problem.game().strategies(player)) : run().stepAt(number).sums[player];
    }
    /// Where a task's cells start in the table: a choice, the opponent's sums, its choice, the first's sums, V.
    [[nodiscard]] int columnOf(DrillTask task) const
    {
        const auto [first, second] = moversOf(settings.scheme);
        const int reply = problem.game().strategies(second) + 1;
        if (task.kind == Choice)
            return task.player == first ? 0 : reply;
        if (task.kind == Sums)
            return task.player == first ? reply + 1 : 1;
        return reply + problem.game().strategies(first) + 1;
    }
    [[nodiscard]] int widthOf(DrillTask task) const
    {
        return task.kind == Sums ? problem.game().strategies(task.player) : 1;
    }
    [[nodiscard]] Cell cellToChoose(Player player, int strategy) const
    {
        return {static_cast<int>(stepSeenBy(player)) - 1, columnOf({Sums, player}) + strategy};
    }

    void beginStep()
    {
        const auto [first, second] = moversOf(settings.scheme);
        tasks = {{Choice, first}, {Sums, second}, {Choice, second}, {Sums, first}, {Estimate}};
        if (settings.scheme == Scheme::Simultaneous)
            std::swap(tasks[1], tasks[2]);
        // The start rule makes the choices that have no sums to go by.
        std::erase_if(tasks, [this](DrillTask task) { return task.kind == Choice && stepSeenBy(task.player) == 0; });
    }
};

Rational bestOf(const Vector& sums, Player player)
{
    return player == Player::A ? greatest(sums) : least(sums);
}

Table tableSoFar(const Voice& voice, const Playing& state)
{
    const Table full = iterationTable(voice, state.run(), TableLayout::Table10, state.problem.usualSpelling());
    std::vector<TableRow> rows = cellsOf(full);
    for (TableRow& row : rows) {
        // The marks would give the choices away.
        for (TableCell& cell : row)
            cell = {cell.text, cell.number};
    }
    for (const DrillTask& task : state.tasks) {
        const TableCell blank =
            &task == &state.tasks.front() ? TableCell{QString("?"), {}, Mark::Highlighted} : TableCell{};
        std::fill_n(rows.back().begin() + state.columnOf(task) + 1, state.widthOf(task), blank);
    }
    for (StepCount step = state.step + 1; step <= stepsPractised; ++step) {
        rows.emplace_back(full.columns.size());
        rows.back().front() = {.text = voice.count(step), .tone = Tone::Muted};
    }
    return Table::of(full.caption, full.columns, std::move(rows));
}

void askChoice(const Voice& voice, const Playing& state, Player player, DrillQuestion& question)
{
    question.prompt = voice.say("**Step %1.** Which strategy does %2 choose? Pick its sum in row %3.",
                                voice.count(state.step), playerLetter(player), voice.count(state.stepSeenBy(player)));
    question.rule = player == Player::A ? voice.say("$A$ chooses a strategy with the greatest total gain.")
                                        : voice.say("$B$ chooses a strategy with the least total loss.");
    for (int k = 0; k < state.problem.game().strategies(player); ++k)
        question.targets.push_back({state.cellToChoose(player, k), strategyMark(voice, player, k)});
}

void askSums(const Voice& voice, const Playing& state, Player player, DrillQuestion& question)
{
    const Player mover = opponent(player);
    const Text move = strategyMark(voice, mover, state.present().choice[mover]);
    question.prompt = voice.say("**Step %1.** %2 plays %3. Fill in the sums of %4.", voice.count(state.step),
                                playerLetter(mover), move, playerLetter(player));
    question.rule =
        player == Player::B
            ? voice.say("Add row %1 of the matrix to the previous sums of $B$; they start from zero.", move)
            : voice.say("Add column %1 of the matrix to the previous sums of $A$; they start from zero.", move);
    for (int k = 0; k < state.problem.game().strategies(player); ++k)
        question.fields.push_back(strategyMark(voice, player, k));
}

DrillQuestion ask(const Voice& voice, const Playing& state)
{
    DrillQuestion question{.table = tableSoFar(voice, state)};
    if (state.finished) {
        question.prompt = voice.say("The table is complete: %1.", voice.is(math(u"V"), state.present().estimate()));
        return question;
    }
    const DrillTask task = state.tasks.front();
    if (task.kind == Choice) {
        askChoice(voice, state, task.player, question);
    } else if (task.kind == Sums) {
        askSums(voice, state, task.player, question);
    } else {
        question.prompt = voice.say("**Step %1.** Find $V$, as a fraction or to at least two decimal places.",
                                    voice.count(state.step));
        question.rule = voice.say(
            "Divide the least sum of $B$ and the greatest sum of $A$ by the step’s number, and take the mean.");
        question.fields = {math(u"V")};
    }
    for (int k = 0; k < std::ssize(question.fields); ++k)
        question.fieldCells.push_back({static_cast<int>(state.step) - 1, state.columnOf(task) + k});
    return question;
}

Text judgeChoice(const Voice& voice, const Playing& state, Player player, Cell cell)
{
    const Vector sums = state.sumsAt(state.stepSeenBy(player), player);
    const Rational& picked = sums[cell.column - state.columnOf({Sums, player})];
    if (picked == bestOf(sums, player))
        return {};
    if (picked == bestOf(sums, opponent(player))) {
        return player == Player::A ? voice.say("You took the least sum, but these are gains: $A$ wants the greatest.")
                                   : voice.say("You took the greatest sum, but these are losses: $B$ wants the least.");
    }
    return player == Player::A ? voice.say("Another strategy has gained more than this one.")
                               : voice.say("Another strategy has lost less than this one.");
}

Text judgeSums(const Voice& voice, const Playing& state, Player player, const Vector& typed)
{
    const IterationStep step = state.present();
    if (typed == step.sums[player])
        return {};
    const Game& game = state.problem.game();
    const Player mover = opponent(player);
    const int move = step.choice[mover];
    const Vector due = game.payoffsOf(mover, move);
    const Vector before = state.sumsAt(state.step - 1, player);
    Vector added = typed;
    for (std::size_t k = 0; k < added.size(); ++k)
        added[k] -= before[k];

    if (typed == due)
        return voice.say("These are the payoffs of %1 alone. Add them to the previous sums.",
                         strategyMark(voice, mover, move));
    if (added == negated(due))
        return voice.say("You subtracted the payoffs. Add them, with the signs that they have in the matrix.");
    for (int k = 0; k < game.strategies(mover); ++k) {
        if (added == game.payoffsOf(mover, k))
            return voice.say("You added the payoffs of %1, but the move was %2.", strategyMark(voice, mover, k),
                             strategyMark(voice, mover, move));
    }
    for (int k = 0; k < game.strategies(player); ++k) {
        if (added != game.payoffsOf(player, k))
            continue;
        return player == Player::A
                   ? voice.say("You added a row in place of column %1.", strategyMark(voice, mover, move))
                   : voice.say("You added a column in place of row %1.", strategyMark(voice, mover, move));
    }
    const int wrong = static_cast<int>(std::ranges::mismatch(added, due).in1 - added.begin());
    const Spelling spelling = state.problem.usualSpelling();
    return voice.say(
        "Check the sum under %1: it is %2.", strategyMark(voice, player, wrong),
        math(u"%1 + %2", amount(voice, before[wrong], spelling), operand(amount(voice, due[wrong], spelling))));
}

Text judgeEstimate(const Voice& voice, const IterationStep& step, const Rational& typed)
{
    const auto roundsTo = [&typed](const Rational& exact, int places) {
        return typed == Rational(exact.roundedToPlaces(places), powerOfTen(places));
    };
    const auto standsFor = [&](const Rational& exact) {
        for (int places = 2; places <= NumberStyle::mostPlaces; ++places) {
            if (roundsTo(exact, places))
                return true;
        }
        return typed == exact;
    };
    const Rational right = step.estimate();
    if (standsFor(right))
        return {};
    if (standsFor(right * step.number))
        return voice.say("You forgot to divide by the step’s number, %1.", voice.count(step.number));
    if (standsFor(right * 2))
        return voice.say("You added the two estimates, but forgot to halve the sum.");
    if (standsFor(step.lower()) || standsFor(step.upper()))
        return voice.say("That is only one of the estimates. $V$ is the mean of the lower and the upper one.");
    if (standsFor((greatest(step.sums.b) + least(step.sums.a)) / (2 * step.number)))
        return voice.say("You took the wrong extremes: $V$ needs the least sum of $B$ and the greatest sum of $A$.");
    if (roundsTo(right, 1) || (typed - right).abs() * 100 < 1)
        return voice.say("That is close. Check the rounding, and keep at least two decimal places.");
    return voice.say("Check the arithmetic: take the mean of %1 and %2, and divide it by %3.",
                     voice.exactDecimal(least(step.sums.b)), voice.exactDecimal(greatest(step.sums.a)),
                     voice.count(step.number));
}

Text judge(const Voice& voice, const Playing& state, const Attempt& attempt)
{
    const DrillTask task = state.tasks.front();
    if (task.kind == Choice)
        return judgeChoice(voice, state, task.player, attempt.cell.value_or(state.cellToChoose(task.player, 0)));
    return task.kind == Sums ? judgeSums(voice, state, task.player, attempt.numbers)
                             : judgeEstimate(voice, state.present(), attempt.numbers.front());
}

Attempt answer(const Playing& state)
{
    const DrillTask task = state.tasks.front();
    if (task.kind == Choice) {
        const Vector sums = state.sumsAt(state.stepSeenBy(task.player), task.player);
        return {state.cellToChoose(task.player, placesOf(sums, bestOf(sums, task.player)).front())};
    }
    const IterationStep step = state.present();
    return {.numbers = task.kind == Sums ? step.sums[task.player] : Vector{step.estimate()}};
}

void proceed(Playing& state, const Attempt& attempt)
{
    const Player player = state.tasks.front().player;
    if (attempt.cell)
        state.settings.ownMoves[state.step][player] = attempt.cell->column - state.columnOf({Sums, player});
    state.tasks.erase(state.tasks.begin());
    if (!state.tasks.empty())
        return;
    state.finished = state.step == stepsPractised;
    if (!state.finished) {
        ++state.step;
        state.beginStep();
    }
}

} // namespace

std::unique_ptr<Drill> playDrill(const Problem& problem, IterationSettings settings)
{
    settings.ownMoves.clear();
    Playing state{problem, std::move(settings)};
    state.beginStep();
    return std::make_unique<DrillOver<Playing>>(std::move(state));
}

} // namespace maximin
