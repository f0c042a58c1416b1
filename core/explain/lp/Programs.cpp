#include "core/explain/lp/Programs.h"

#include "core/explain/lp/TableauTable.h"

namespace maximin {

namespace {

using Formulas = std::vector<Formula>;

Formulas variablesOf(const Scope& scope, Player player, const Formula& letter)
{
    Formulas variables;
    for (const int strategy : scope.kept[player])
        variables.push_back(Formula::indexed(letter.text, strategy));
    return variables;
}

Formula total(const Formulas& variables)
{
    return Formula::joined(variables, Formula::operation("+"));
}

Formula nonNegative(const Formulas& variables)
{
    return math(u"%1 ≥ 0", Formula::joined(variables, Formula::separator(",")));
}

/// The expected payoff against each of the opponent's pure strategies.
Formulas leftSides(const Voice& voice, const Scope& scope, const Game& game, Player player, const Formulas& variables)
{
    Formulas sides;
    for (int reply = 0; reply < game.strategies(opponent(player)); ++reply) {
        const Vector payoffs = game.payoffsOf(opponent(player), reply);
        std::vector<Term> terms;
        for (int k = 0; k < std::ssize(payoffs); ++k)
            terms.push_back({payoffs[k], variables[k]});
        sides.push_back(linearSum(voice, terms, scope.spelling));
    }
    return sides;
}

Formulas bounded(Formulas sides, Player player, const Formula& bound)
{
    for (Formula& side : sides)
        side = math(player == Player::A ? u"%1 ≥ %2" : u"%1 ≤ %2", side, bound);
    return sides;
}

/// The value of the game with positive payoffs.
Formula positiveValue(const Rational& shift)
{
    return math(shift.isZero() ? u"v" : u"w");
}

Rational positiveValueOf(const Scope& scope, const Solution& solution)
{
    return solution.value + positiveShift(scope.game);
}

Vector planOf(const Scope& scope, Player player, const Solution& solution)
{
    const Rational value = positiveValueOf(scope, solution);
    Vector plan = solution.strategy[player];
    for (Rational& entry : plan)
        entry /= value;
    return plan;
}

LessonStep shiftStep(const Voice& voice, const Scope& scope, const Rational& shift)
{
    if (shift.isZero()) {
        const Text positive = voice.say("All payoffs are positive, so $v > 0$ and we may divide by it.");
        return {positive, {Paragraph{positive}}};
    }
    std::vector<std::vector<Payoff>> rows(scope.problem.game().rows());
    for (int i = 0; i < std::ssize(rows); ++i) {
        for (int j = 0; j < scope.problem.game().columns(); ++j) {
            rows[i].push_back(scope.problem.payoff({i, j}));
            rows[i].back().value += shift;
        }
    }
    const Formula c = voice.exact(shift);
    return {
        voice.say("Adding $c = %1$ makes every payoff positive.", c),
        {Paragraph{voice.say(
             "The normalised form needs a positive value of the game. The least payoff is %1, so add $c = %2$ to every "
             "payoff. The optimal strategies stay the same, and the value becomes $w = v + %2 > 0$.",
             amount(voice, scope.game.leastPayoff(), scope.spelling), c)},
         Scope(Problem(std::move(rows)), scope.kept).table(voice, voice.say("The matrix with positive payoffs"))}};
}

LessonStep normalisedProgram(const Voice& voice, const Scope& scope, Player player, const Rational& shift)
{
    const Formulas variables = variablesOf(scope, player, planLetter(player));
    Formulas lines =
        bounded(leftSides(voice, scope, scope.game.shiftedBy(shift), player, variables), player, math(u"1"));
    lines.push_back(nonNegative(variables));
    const bool isA = player == Player::A;
    const Text reason =
        isA ? voice.say(
                  "An optimal strategy of $A$ wins at least %1 against every column. Divide these inequalities by %1 and put "
                  "$x_i = {p_i}/{%1}$. The sum of all $x_i$ is ${1}/{%1}$, and $A$ wants %1 as large as possible, so:",
                  positiveValue(shift))
            : voice.say(
                  "An optimal strategy of $B$ loses at most %1 against every row. Put $y_j = {q_j}/{%1}$. Since $B$ wants %1 as "
                  "small as possible, we get the dual problem:",
                  positiveValue(shift));
    return {voice.say("The problem of player %1 in the normalised form.", playerLetter(player)),
            {Paragraph{reason},
             Equation{math(isA ? u"%1 = %2 → 'min'" : u"%1 = %2 → 'max'", objectiveLetter(player), total(variables))},
             Equation{Formula::system(lines)}}};
}

} // namespace

LessonStep directProgram(const Voice& voice, const Scope& scope, Player player)
{
    const Formulas shares = variablesOf(scope, player, mixtureLetter(player));
    Formulas lines = bounded(leftSides(voice, scope, scope.game, player, shares), player, math(u"v"));
    lines.push_back(math(u"%1 = 1", total(shares)));
    lines.push_back(nonNegative(shares));
    const bool isA = player == Player::A;
    const Text reason =
        isA ? voice.say(
                  "Player $A$ seeks the greatest $v$ that a mixed strategy wins against every column. The variable $v$ may have either sign:")
            : voice.say(
                  "Player $B$ seeks the least $v$ that bounds the loss against every row. This is the dual problem:");
    return {voice.say("The problem of player %1 in the direct form.", playerLetter(player)),
            {Paragraph{reason}, Equation{math(isA ? u"v → 'max'" : u"v → 'min'")}, Equation{Formula::system(lines)}}};
}

std::vector<LessonStep> normalisedPrograms(const Voice& voice, const Scope& scope)
{
    const Rational shift = positiveShift(scope.game);
    return {shiftStep(voice, scope, shift), normalisedProgram(voice, scope, Player::A, shift),
            normalisedProgram(voice, scope, Player::B, shift)};
}

LessonStep canonicalProgram(const Voice& voice, const Scope& scope)
{
    Formulas variables = variablesOf(scope, Player::B, planLetter(Player::B));
    const Formula objective = math(u"Z - %1 = 0", Formula::joined(variables, Formula::operation("−")));
    Formulas lines = leftSides(voice, scope, scope.game.shiftedBy(positiveShift(scope.game)), Player::B, variables);
    for (Formula& line : lines) {
        variables.push_back(tableauVariable(scope.kept, static_cast<int>(variables.size())));
        line = math(u"%1 + %2 = 1", line, variables.back());
    }
    lines.push_back(nonNegative(variables));
    return {
        voice.say("Slack variables turn the inequalities of $B$ into equations."),
        {Paragraph{voice.say(
             "We solve the problem of $B$, because its first feasible plan is at hand. Add a slack variable $s_i$ to each inequality:")},
         Equation{Formula::system(lines)},
         Paragraph{voice.say(
             "The slack variables form the first basis. The last row of the tableau holds the objective, written as $%1$.",
             objective)}}};
}

Equation optimalPlan(const Voice& voice, const Scope& scope, Player player, const Solution& solution)
{
    Formulas entries = variablesOf(scope, player, planLetter(player));
    const Vector plan = planOf(scope, player, solution);
    for (int k = 0; k < std::ssize(plan); ++k)
        entries[k] = math(u"%1 = %2", entries[k], voice.exact(plan[k]));
    return {Formula::joined(entries, Formula::separator(","))};
}

Formula commonOptimum(const Voice& voice, const Scope& scope, const Solution& solution)
{
    return math(u"F_'min' = Z_'max' = %1", voice.exact(Rational(1) / positiveValueOf(scope, solution)));
}

LessonStep wayBack(const Voice& voice, const Scope& scope, const Solution& solution)
{
    const Rational shift = positiveShift(scope.game);
    const Formula name = positiveValue(shift);
    const Formula value = voice.exact(positiveValueOf(scope, solution));
    Blocks blocks{Paragraph{voice.say("Return to the game. Its value is the reciprocal of the optimum:")},
                  Equation{math(u"%1 = {1}/{Z_'max'} = %2", name, value)}};
    if (!shift.isZero()) {
        blocks += {Paragraph{voice.say("Subtract the number that was added to the payoffs:")},
                   Equation{math(u"v = w - c = %1 - %2 = %3", value, voice.exact(shift), voice.exact(solution.value))}};
    }
    blocks.emplace_back(Paragraph{voice.say("Multiply the optimal plans by %1 to get the probabilities:", name)});
    for (const Player player : bothPlayers) {
        const Formulas shares = variablesOf(scope, player, mixtureLetter(player));
        blocks.emplace_back(
            Equation{math(u"%1 = %2 %3 = %4 * %5 = %6", scope.isWhole() ? mixtureLetter(player) : voice.tuple(shares),
                          name, planLetter(player), value, voice.exact(planOf(scope, player, solution)),
                          voice.exact(solution.strategy[player]))});
    }
    return {voice.say("The optimum gives both strategies and %1.", voice.isExactly(math(u"v"), solution.value)),
            blocks};
}

} // namespace maximin
