#include "core/explain/worksheets/OwnTableau.h"

#include "core/explain/worksheets/AnswerRow.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/math/Solver.h"

namespace maximin {

namespace {

/// A's x from row Z, and B's y from the constants.
PerPlayer<Vector> plansIn(const OwnTableau& own)
{
    const int firstSlack = own.game().columns();
    PerPlayer<Vector> plans{Vector(own.game().rows()), Vector(firstSlack)};
    for (int j = 0; j < own.width(); ++j) {
        if (own.columns[j] >= firstSlack)
            plans.a[own.columns[j] - firstSlack] = own.rows.back()[j];
    }
    for (int row = 0; row < own.rowZ(); ++row) {
        if (own.basis[row] < firstSlack)
            plans.b[own.basis[row]] = own.constant(row);
    }
    return plans;
}

} // namespace

void askSolutionOfTableau(const OwnTableau& own, Text remark, bool isReadable)
{
    const Voice& voice = own.replay.voice;
    const Rational& optimum = own.constant(own.rowZ());
    const PerPlayer<Vector> plans = plansIn(own);
    isReadable = isReadable && !optimum.isZero();
    if (!isReadable)
        remark = voice.say("The last tableau gives no answer, so find it in any way you can.");
    const Solution key =
        isReadable ? Solution{1 / optimum - own.shift, {scaledBy(1 / optimum, plans.a), scaledBy(1 / optimum, plans.b)}}
                   : solve(own.game());

    AnswerRow answer(own.replay);
    const Question ofValue{Text::joined({remark, voice.say("Find the value $v$.")}),
                           voice.say("Take the reciprocal of the constant in row $Z$, and subtract $c$.")};
    const Rational value = answer.askValue(ofValue, key.value, [&](const Entered& entered) -> Diagnosis {
        if (entered.standsFor(0, key.value + own.shift))
            return {voice.say("You forgot to subtract the shift.")};
        if (entered.standsFor(0, key.value + 2 * own.shift))
            return {voice.say("You added the shift again. Subtract it.")};
        if (entered.standsFor(0, optimum) || entered.standsFor(0, optimum - own.shift))
            return {voice.say("You took $Z$ itself, but the value comes from its reciprocal.")};
        return {};
    });
    for (const Player player : bothPlayers) {
        const Question question{
            voice.say("Find the strategy of %1.", playerLetter(player)),
            player == Player::A
                ? voice.say("Divide the entries of row $Z$ under the slack variables by $Z$. A basic one gives 0.")
                : voice.say("Divide the constant in the row of each %1 by $Z$. One that is not basic gives 0.",
                            math(u"%1_j", planLetter(voice, player)))};
        answer.askMixture(player, question, key.strategy[player], [&](const Entered& entered) -> Diagnosis {
            if (isReadable && entered.standsFor(scaledBy(value + own.shift, plans[player])))
                return Diagnosis::rightToo();
            if (entered.standsFor(plans[player]))
                return {voice.say("That is the optimal plan. Divide it by $Z$ to get the probabilities.")};
            if (entered.standsFor(scaledBy(value, plans[player])))
                return {voice.say(
                    "You multiplied the plan by $v$, but it needs the value before the shift is subtracted.")};
            if (entered.standsFor(key.strategy[opponent(player)]))
                return {voice.say("You swapped the players: the constants are for $B$, and row $Z$ is for $A$.")};
            if (std::ranges::is_permutation(entered.values, key.strategy[player]))
                return {voice.say("The probabilities are out of order: go by the variables’ numbers.")};
            return {};
        });
    }
    answer.conclude();
}

} // namespace maximin
