#include "core/explain/lp/TableauTable.h"
#include "core/explain/practice/Drills.h"

#include <algorithm>

namespace maximin {

namespace {

struct Pivoting {
    WorkedTableau worked;
    int number = 1;
    bool finished = false;
};

DrillQuestion ask(const Voice& voice, const Pivoting& state)
{
    const Tableau& tableau = state.worked.numbers();
    const Text caption = voice.say("Tableau %1", voice.count(state.number));
    DrillQuestion question{.table = tableauTable(voice, state.worked, Player::B, std::nullopt, caption)};
    if (state.finished) {
        question.prompt = voice.say("The tableau is optimal, and the game’s value is %1.",
                                    voice.isExactly(math(u"v"), tableau.solution().value));
        return question;
    }
    question.prompt =
        voice.say("**Tableau %1.** Pick a pivot that leads towards the maximum of $Z$.", voice.count(state.number));
    if (state.number == 1 && !tableau.shift().isZero())
        question.prompt = Text::joined(
            {question.prompt, voice.say("Every payoff has been raised by %1.", voice.exact(tableau.shift()))});
    question.rule = voice.say(
        "Take a column with a negative entry in row $Z$. Of its positive entries, take one with the least ratio of the constant to the entry.");
    question.refusal = voice.say("It is optimal");
    for (int i = 0; i < tableau.rows(); ++i) {
        const Formula basic = state.worked.name(voice, Player::B, tableau.basicVariable(i));
        for (const int variable : state.worked.columnVariables(Player::B))
            question.targets.push_back({state.worked.shownAt({i, variable}),
                                        voice.tuple({basic, state.worked.name(voice, Player::B, variable)})});
    }
    return question;
}

Attempt answer(const Pivoting& state)
{
    const std::optional<Cell> pivot = state.worked.numbers().usualPivot();
    return {pivot ? std::optional(state.worked.shownAt(*pivot)) : std::nullopt};
}

Text judge(const Voice& voice, const Pivoting& state, const Attempt& attempt)
{
    const Tableau& tableau = state.worked.numbers();
    if (!attempt.cell)
        return tableau.usualPivot() ? voice.say("Row $Z$ still has a negative entry, so the tableau is not optimal.")
                                    : Text();
    const Cell cell = state.worked.cellShownAt(*attempt.cell);
    if (tableau.objective().coefficients[cell.column].sign() >= 0)
        return voice.say("The entry of row $Z$ under %1 is not negative, so this column cannot raise $Z$.",
                         state.worked.name(voice, Player::B, cell.column));
    const std::optional<Rational> ratio = tableau.ratio(cell);
    if (!ratio)
        return voice.say("The column will do, but a pivot must be positive.");
    if (std::ranges::count(tableau.leavingRows(cell.column), cell.row) == 0)
        return voice.say("This row’s ratio, %1, is not the least in the column: a constant would turn negative.",
                         voice.exact(*ratio));
    return {};
}

void proceed(Pivoting& state, const Attempt& attempt)
{
    state.finished = !attempt.cell;
    if (!attempt.cell)
        return;
    state.worked = state.worked.pivoted(state.worked.cellShownAt(*attempt.cell));
    ++state.number;
}

} // namespace

std::unique_ptr<Drill> pivotDrill(const Problem& problem, const WorkingStyle& style)
{
    return std::make_unique<DrillOver<Pivoting>>(Pivoting{WorkedTableau(Scope(problem), style)});
}

} // namespace maximin
