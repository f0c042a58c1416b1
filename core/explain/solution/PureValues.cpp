#include "core/explain/Statement.h"
#include "core/explain/solution/Basics.h"

namespace maximin {

Lesson teachPureValues(const Voice& voice, const Problem& problem)
{
    const Game& game = problem.game();
    const PureAnalysis pure = analyzePure(game);
    const Spelling spelling = problem.usualSpelling();
    const auto extreme = [&](QStringView pattern, const Vector& among, const Rational& value) {
        std::vector<Formula> entries;
        for (const Rational& entry : among)
            entries.push_back(amount(voice, entry, spelling));
        return Equation{math(pattern, voice.tuple(entries), amount(voice, value, spelling))};
    };
    const Text rows = strategyList(voice, Player::A, pure.maximinRows);
    const Text columns = strategyList(voice, Player::B, pure.minimaxColumns);

    Lesson lesson;
    lesson.steps.push_back(
        {voice.say(
             "Write down the worst case of each strategy: the least payoff of each row and the greatest of each column."),
         {Heading{voice.say("Lower and upper value of the game")},
          Paragraph{voice.say(
              "Beside each row we write its least payoff $α_i$, and under each column its greatest payoff $β_j$.")},
          marginTable(voice, problem, pure)}});
    lesson.steps.push_back(
        {voice.say("The greatest of the row minima is the lower value: $A$ can be sure to win that much."),
         {Paragraph{voice.say("The lower value of the game, or maximin, is the greatest of the row minima:")},
          extreme(u"α = 'max '%1 = %2", pure.rowMinima, pure.lowerValue),
          Paragraph{pure.maximinRows.size() == 1 ? voice.say("The maximin strategy of player $A$ is %1.", rows)
                                                 : voice.say("The maximin strategies of player $A$ are %1.", rows)}}});
    lesson.steps.push_back(
        {voice.say("The least of the column maxima is the upper value: $B$ can be sure to lose no more."),
         {Paragraph{voice.say("The upper value of the game, or minimax, is the least of the column maxima:")},
          extreme(u"β = 'min '%1 = %2", pure.columnMaxima, pure.upperValue),
          Paragraph{pure.minimaxColumns.size() == 1
                        ? voice.say("The minimax strategy of player $B$ is %1.", columns)
                        : voice.say("The minimax strategies of player $B$ are %1.", columns)}}});

    const Formula lower = amount(voice, pure.lowerValue, spelling);
    const Text verdict = pureVerdict(voice, problem, pure) + QString(".");
    if (!pure.hasSaddlePoint()) {
        lesson.steps.push_back(
            {verdict,
             {Paragraph{voice.say(
                 "Since $α < β$, the game has no saddle point and no solution in pure strategies. The players must mix, and the "
                 "value lies within $%1 ≤ v ≤ %2$.",
                 lower, amount(voice, pure.upperValue, spelling))}}});
        return lesson;
    }
    std::vector<Text> points;
    for (const Cell cell : pure.saddlePoints())
        points.push_back(saddlePointName(cell));
    const Text named = Text::joined(points, ", ");
    lesson.steps.push_back(
        {verdict,
         {Paragraph{Text::joined(
             {voice.say("Since $α = β$, the game is solved in pure strategies, and its value is $v = %1$.", lower),
              points.size() == 1
                  ? voice.say(
                        "The saddle point is %1: its payoff is the least in its row and the greatest in its column.",
                        named)
                  : voice.say("The saddle points are %1: each is the least in its row and the greatest in its column.",
                              named)})}}});
    lesson.solution = {pure.lowerValue,
                       {pureStrategy(game.rows(), pure.maximinRows.front()),
                        pureStrategy(game.columns(), pure.minimaxColumns.front())}};
    return lesson;
}

} // namespace maximin
