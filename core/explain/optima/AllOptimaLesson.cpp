#include "core/explain/Statement.h"
#include "core/explain/optima/OptimaLessons.h"
#include "core/math/methods/OptimalSets.h"
#include "core/math/methods/ShortestWay.h"

#include <utility>

namespace maximin {

namespace {

/// Beyond these sizes, systems and sums are too long to write out.
constexpr int mostWrittenStrategies = 8;
constexpr int mostWrittenVertices = 4;

/// p⁽¹⁾
Formula vertexName(const Voice& voice, Player player, int place)
{
    return math(u"%1^{%2}", mixtureLetter(voice, player),
                Formula::parentheses(Formula::number(QString::number(place + 1))));
}

Formula weight(int place)
{
    return Formula::indexed("θ", place);
}

/// The items of 0…count−1, with an ellipsis for the middle of a long series.
template <typename Item>
Formula series(int count, int mostWritten, const Formula& between, const Item& item)
{
    if (count > mostWritten)
        return Formula::joined({item(0), item(1), Formula::words("…"), item(count - 1)}, between);
    std::vector<Formula> items;
    items.reserve(count);
    for (int k = 0; k < count; ++k)
        items.push_back(item(k));
    return Formula::joined(items, between);
}

Blocks stateConditions(const Voice& voice, const Problem& problem, Player player, const Rational& value)
{
    const Game& game = problem.game();
    if (game.rows() > mostWrittenStrategies || game.columns() > mostWrittenStrategies)
        return {};
    const Spelling spelling = problem.usualSpelling();
    const int count = game.strategies(player);
    const auto share = [&](int k) { return probability(voice, player, k); };
    std::vector<Formula> lines;
    for (int reply = 0; reply < game.strategies(opponent(player)); ++reply) {
        std::vector<Term> terms;
        for (const Rational& payoff : game.payoffsOf(opponent(player), reply))
            terms.push_back({payoff, share(static_cast<int>(terms.size()))});
        lines.push_back(
            math(player == Player::A ? u"%1 ≥ %2" : u"%1 ≤ %2", linearSum(voice, terms, spelling), voice.exact(value)));
    }
    lines.push_back(math(u"%1 = 1", series(count, count, Formula::operation("+"), share)));
    lines.push_back(math(u"%1 ≥ 0", series(count, count, Formula::separator(","), share)));
    return {Paragraph{
                voice.say("The optimal strategies of player %1 are the solutions of the system", playerLetter(player))},
            Equation{Formula::system(lines)}};
}

Table tabulate(const Voice& voice, Player player, const std::vector<Vector>& vertices)
{
    std::vector<TableColumn> columns{{voice.say("Vertex"), {}, TableColumn::Align::Left}};
    for (int k = 0; k < std::ssize(vertices.front()); ++k)
        columns.push_back({Text(probability(voice, player, k)).toned(toneOf(player)), {}, TableColumn::Align::Centre});
    std::vector<TableRow> rows;
    for (const Vector& vertex : vertices) {
        TableRow row{{vertexName(voice, player, static_cast<int>(rows.size())), {}, Mark::Heading}};
        for (const Rational& share : vertex)
            row.push_back(amountCell(voice, share, Spelling::Fraction));
        rows.push_back(std::move(row));
    }
    return Table::of(voice.say("Vertices of the optimal set of player %1", playerLetter(player)), std::move(columns),
                     std::move(rows));
}

Blocks combine(const Voice& voice, Player player, const std::vector<Vector>& vertices)
{
    const int count = static_cast<int>(vertices.size());
    const Formula plus = Formula::operation("+");
    const auto term = [&](int k) { return math(u"%1 %2", weight(k), vertexName(voice, player, k)); };
    Formula combination = series(count, mostWrittenVertices, plus, term);
    if (count <= mostWrittenVertices && vertices.front().size() <= mostWrittenStrategies) {
        std::vector<Formula> shares;
        for (int strategy = 0; strategy < std::ssize(vertices.front()); ++strategy) {
            std::vector<Term> terms;
            Vector factors;
            for (int k = 0; k < count; ++k) {
                factors.push_back(vertices[k][strategy]);
                terms.push_back({factors.back(), weight(k)});
            }
            // The weights sum to one, so a probability that all vertices share is a constant.
            shares.push_back(least(factors) == greatest(factors) ? voice.exact(factors.front())
                                                                 : linearSum(voice, terms));
        }
        combination = math(u"%1 = %2", combination, voice.tuple(shares));
    }
    return {Equation{math(u"%1 = %2", mixtureLetter(voice, player), combination)},
            Paragraph{voice.say("Here $%1 ≥ 0$ and $%2 = 1$.",
                                series(count, mostWrittenVertices, Formula::separator(","), weight),
                                series(count, mostWrittenVertices, plus, weight))}};
}

Paragraph introduceCombination(const Voice& voice, const OptimalSet& set)
{
    if (set.isComplete)
        return {voice.say("The optimal strategies are exactly the convex combinations of these vertices:")};
    return {voice.say(
        "**The list may be incomplete:** the search stops at %1 vertices or %2 simplex bases, and it has reached this "
        "cap. Every convex combination of the vertices found is optimal, but there may be other optimal strategies:",
        voice.count(OptimalSet::mostVertices), voice.count(OptimalSet::mostBases))};
}

LessonStep describeSet(const Voice& voice, Player player, const OptimalSet& set, Blocks conditions)
{
    const Formula name = playerLetter(player);
    LessonStep step{{}, std::move(conditions)};
    if (set.vertices.size() == 1) {
        step.summary = voice.say("The optimal strategy of player %1 is unique.", name);
        step.blocks += {Paragraph{voice.say("The optimal strategy of player %1 is **unique**:", name)},
                        Equation{math(u"%1 = %2", mixtureLetter(voice, player), voice.exact(set.vertices.front()))}};
        return step;
    }
    step.summary = voice.say("Player %1 has infinitely many optimal strategies.", name);
    const Text shape =
        set.isComplete && set.vertices.size() == 2
            ? voice.say("The optimal strategy of player %1 is **not unique**: the optimal set is a segment.", name)
            : voice.say("The optimal strategy of player %1 is **not unique**: the optimal set is a convex polytope.",
                        name);
    step.blocks += {Paragraph{shape},
                    mentioned(tabulate(voice, player, set.vertices),
                              voice.say("Its vertices are listed in Table %1.", Text::ownNumber())),
                    introduceCombination(voice, set)};
    step.blocks += combine(voice, player, set.vertices);
    return step;
}

} // namespace

Lesson teachAllOptima(const Voice& voice, const Problem& problem, const Watch& watch)
{
    const Solution solution = statedSolution(problem.game(), watch.silent());
    const Formula value = voice.isExactly(math(u"v"), solution.value);
    Lesson lesson{.solution = solution, .answer = {stateValue(voice, solution.value)}};
    lesson.steps.push_back(
        {voice.say("A strategy is optimal if it guarantees the value %1.", value),
         {Heading{voice.say("All optimal strategies")},
          Paragraph{
              voice.say("The value of the game is %1. A strategy of $A$ is optimal if it wins at least $v$ against "
                        "every column. A strategy of $B$ is optimal if it loses at most $v$ against every row.",
                        value)}}});
    for (const Player player : bothPlayers) {
        const Watch half{watch.stop,
                         [&](double share) { watch.report((player == Player::A ? share : 1 + share) / 2); }};
        const OptimalSet set = listOptimalStrategies(problem.game(), player, half);
        lesson.steps.push_back(
            describeSet(voice, player, set, stateConditions(voice, problem, player, solution.value)));
        std::vector<Text> vertices;
        for (const Vector& vertex : set.vertices)
            vertices.emplace_back(voice.exact(vertex));
        lesson.answer.push_back(
            vertices.size() == 1 ? voice.say("Player %1 has the single optimal strategy %2.", playerLetter(player),
                                             mixtureIs(voice, player, set.vertices.front()))
                                 : voice.say("For player %1, every convex combination of the strategies %2 is optimal.",
                                             playerLetter(player), voice.list(vertices)));
    }
    return lesson;
}

} // namespace maximin
