#include "core/explain/theory/Pages.h"

namespace maximin {

HelpPage pureValuesPage(const Voice& voice)
{
    return {
        voice.say("Lower and upper value"),
        {Paragraph{voice.say(
             "A cautious $A$ expects the worst in each row and takes the row whose minimum is greatest. A cautious $B$ takes the column whose maximum is least. This gives the **lower value** (maximin) and the **upper value** (minimax):")},
         sideBySide({math(u"α = 'max'_i' min'_j' 'a_{ij}"), math(u"β = 'min'_j' max'_i' 'a_{ij}")}),
         Paragraph{voice.say(
             "Always $α ≤ v ≤ β$. If $α = β$, the matrix has a **saddle point**: an entry that is least in its row and greatest in its column. Its row and column are optimal pure strategies, since neither player gains by leaving them alone. All saddle points have the same payoff.")},
         Paragraph{voice.say(
             "If $α < β$, no pair of pure strategies is stable, and the solution is sought in mixed strategies.")}}};
}

HelpPage dominancePage(const Voice& voice)
{
    return {
        voice.say("Dominance"),
        {Paragraph{voice.say("Row $k$ **dominates** row $i$ if it pays $A$ at least as much in every column $j$:")},
         Equation{math(u"a_{kj} ≥ a_{ij}")},
         Paragraph{voice.say(
             "Player $B$ pays, so for columns the sign is reversed: the column with the greater entries is dominated. Of two equal (**duplicate**) strategies, either may be kept.")},
         Paragraph{voice.say(
             "Striking a dominated strategy keeps the value. Strike one at a time and look again, for a struck row may expose a dominated column. A strategy may also be dominated by a mixture of others. In the answer, struck strategies get probability 0.")},
         Paragraph{voice.say(
             "If all the inequalities are **strict**, no optimal strategy is lost. Otherwise the smaller game still gives a solution, but perhaps not all of them.")}}};
}

HelpPage twoByTwoPage(const Voice& voice)
{
    return {
        voice.say("The 2×2 formulas"),
        {Paragraph{voice.say(
             "In a 2×2 game **without a saddle point** all strategies are active. So the optimal mixture of $A$ wins exactly $v$ against either column:")},
         Equation{Formula::system(
             {math(u"a_{11}p_1 + a_{21}p_2 = v"), math(u"a_{12}p_1 + a_{22}p_2 = v"), math(u"p_1 + p_2 = 1")})},
         Paragraph{voice.say(
             "The rows give the same kind of system for $B$. With $D = a_{11} + a_{22} - a_{12} - a_{21}$, the solution is")},
         sideBySide({math(u"p_1 = {a_{22} - a_{21}}/{D}"), math(u"q_1 = {a_{22} - a_{12}}/{D}"),
                     math(u"v = {a_{11}a_{22} - a_{12}a_{21}}/{D}")}),
         Paragraph{voice.say(
             "Then $p_2 = 1 - p_1$ and $q_2 = 1 - q_1$. Look for a saddle point first: if there is one, the formulas may give a negative probability or a division by zero.")}}};
}

HelpPage linearProgramsPage(const Voice& voice)
{
    return {
        voice.say("Linear programs and simplex"),
        {Paragraph{voice.say(
             "Add a constant $c$ to all entries to make them positive. The optimal strategies stay the same, and the value becomes $w = v + c > 0$. With $x_i = p_i/w$ and $y_j = q_j/w$, the players’ aims turn into a pair of dual problems in the new entries:")},
         sideBySide({Formula::system({math(u"Σ_i' 'x_i → 'min'"), math(u"Σ_i' 'a_{ij}x_i ≥ 1"), math(u"x_i ≥ 0")}),
                     Formula::system({math(u"Σ_j' 'y_j → 'max'"), math(u"Σ_j' 'a_{ij}y_j ≤ 1"), math(u"y_j ≥ 0")})}),
         Heading{voice.say("The simplex method"), 2},
         Paragraph{voice.say(
             "Solve the problem of $B$, whose slack variables give a first basis. The pivot column has the most negative coefficient of the objective row. The pivot row has the least ratio of the right-hand side to a positive entry of that column. Divide this row by the pivot, and use it to clear the rest of the column.")},
         Paragraph{voice.say(
             "Stop when the objective row has no negative coefficient. The numbers $x_i$ then stand in it under the slack variables, and")},
         sideBySide({math(u"w = {1}/{Σ_j' 'y_j}"), math(u"p_i = wx_i"), math(u"q_j = wy_j"), math(u"v = w - c")})}};
}

HelpPage inverseMatrixPage(const Voice& voice)
{
    return {
        voice.say("The inverse matrix"),
        {Paragraph{voice.say(
             "Suppose that the payoff matrix $C$ is square and all strategies are active. Then each optimal mixture gives exactly $v$ against every pure strategy. With $e$ for a column of ones,")},
         sideBySide({math(u"p^'T'C = ve^'T'"), math(u"Cq = ve")}),
         Paragraph{voice.say("If the matrix has an inverse, the condition that probabilities add up to 1 gives")},
         sideBySide({math(u"v = {1}/{e^'T'C^{-1}e}"), math(u"p^'T' = ve^'T'C^{-1}"), math(u"q = vC^{-1}e")}),
         Paragraph{voice.say(
             "So $1/v$ is the sum of all entries of the inverse, $p$ is proportional to its column sums, and $q$ to its row sums. A game of value 0 with all strategies active has a singular matrix; add a constant to all entries first.")},
         Paragraph{voice.say(
             "The result solves the game only if **no probability is negative**. Otherwise some strategy is not active, and another method is needed.")}}};
}

} // namespace maximin
