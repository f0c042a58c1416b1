#include "core/explain/geometry/GeometryWords.h"

#include <algorithm>

namespace maximin {

namespace {

using Optimum = Geometry::Optimum;
using Stage = GeometryLesson::Stage;

Text playerName(Player player)
{
    return Text(playerLetter(player)).toned(toneOf(player));
}

Text lineList(const Voice& voice, const GeometryLesson& lesson, std::vector<int> lines)
{
    for (int& line : lines)
        line = lesson.lineStrategy(line);
    return strategyList(voice, opponent(lesson.player()), lines);
}

/// 3 + 2p₂
Formula heightOf(const Voice& voice, const GeometryLesson& lesson, int line)
{
    const Geometry::Line& ends = lesson.geometry().lines[line];
    return linearSum(voice, {{ends.atZero, {}}, {ends.slope(), lesson.axisProbability(voice, 1)}},
                     lesson.problem().usualSpelling());
}

Text stated(const Formula& name, const Formula& value)
{
    return Text(math(u"%1 = %2", name, value)).toned(Tone::Answer);
}

Text valueAnswer(const Voice& voice, const GeometryLesson& lesson)
{
    return stated(lesson.valueLetter, voice.exact(lesson.geometry().best.y));
}

/// The whole vector while it is short enough to read, and otherwise its positive entries.
Text strategyAnswer(const Voice& voice, const GeometryLesson& lesson, Player player)
{
    constexpr std::size_t longest = 8;
    const Vector mixture = lesson.optimalStrategy(player);
    if (mixture.size() <= longest)
        return stated(mixtureLetter(voice, player), voice.exact(mixture));
    std::vector<Text> entries;
    for (const int strategy : activeStrategies(mixture))
        entries.push_back(stated(probability(voice, player, strategy), voice.exact(mixture[strategy])));
    return voice.list(entries);
}

Text axesWords(const Voice& voice, const GeometryLesson& lesson)
{
    return voice.say("Each point of the segment from 0 to 1 is a mixed strategy of player %1: its distance from the "
                     "left end is the probability %2. At the ends stand the payoff axes of the pure strategies %3 "
                     "and %4.",
                     playerName(lesson.player()), lesson.axisProbability(voice, 1), lesson.axisMark(voice, 0),
                     lesson.axisMark(voice, 1));
}

/// Empty unless an earlier line has the same slope.
Text parallelRemark(const Voice& voice, const GeometryLesson& lesson, int line)
{
    const auto& lines = lesson.geometry().lines;
    const auto end = lines.begin() + line;
    const auto markOf = [&](auto other) { return lesson.lineMark(voice, static_cast<int>(other - lines.begin())); };
    if (const auto twin = std::find(lines.begin(), end, *end); twin != end)
        return voice.say("It coincides with line %1: these strategies are duplicates.", markOf(twin));
    const auto parallel = std::ranges::find(lines.begin(), end, end->slope(), &Geometry::Line::slope);
    if (parallel == end)
        return {};
    const bool isWorse = (end->atZero > parallel->atZero) == (lesson.player() == Player::A);
    return voice.say("It is parallel to line %1, so they never meet: strategy %2 is dominated.", markOf(parallel),
                     markOf(isWorse ? end : parallel));
}

Text linesWords(const Voice& voice, const GeometryLesson& lesson, int stage)
{
    const int line = lesson.linesDrawnBy(stage - 1);
    if (const int last = lesson.linesDrawnBy(stage) - 1; last > line)
        return voice.say("The other lines, from %1 to %2, are drawn in the same way.", lesson.lineMark(voice, line),
                         lesson.lineMark(voice, last));
    return Text::joined(
        {voice.say("For strategy %1, mark %2 on the axis of %3 and %4 on the axis of %5, and join the points: the "
                   "expected payoff is %6.",
                   lesson.lineMark(voice, line), lesson.payoff(voice, line, 0), lesson.axisMark(voice, 0),
                   lesson.payoff(voice, line, 1), lesson.axisMark(voice, 1), heightOf(voice, lesson, line)),
         parallelRemark(voice, lesson, line)});
}

Text envelopeWords(const Voice& voice, const GeometryLesson& lesson)
{
    const std::vector<int>& pieces = lesson.geometry().pieces;
    const Text lines = lineList(voice, lesson, pieces);
    const Text a = playerName(Player::A);
    const Text b = playerName(Player::B);
    return Text::joined({lesson.player() == Player::A
                             ? voice.say("To any mixture, player %1 replies with the lowest line. So player %2 can "
                                         "count on the **lower envelope**, drawn in bold.",
                                         b, a)
                             : voice.say("To any mixture, player %1 replies with the highest line. So player %2 "
                                         "loses at most the **upper envelope**, drawn in bold.",
                                         a, b),
                         pieces.size() == 1 ? voice.say("It is the whole of line %1.", lines)
                                            : voice.say("From left to right it follows lines %1.", lines)});
}

Text crossingWords(const Voice& voice, const GeometryLesson& lesson)
{
    const Geometry& geometry = lesson.geometry();
    const Text lines = lineList(voice, lesson, geometry.active);
    const Formula equation =
        math(u"%1 = %2", heightOf(voice, lesson, geometry.active[0]), heightOf(voice, lesson, geometry.active[1]));
    return Text::joined({lesson.player() == Player::A
                             ? voice.say("The highest point $N$ of the lower envelope lies on lines %1.", lines)
                             : voice.say("The lowest point $N$ of the upper envelope lies on lines %1.", lines),
                         voice.say("There %1, whence %2, %3 and %4.", equation,
                                   math(u"%1 = %2", lesson.axisProbability(voice, 1), voice.exact(geometry.best.x)),
                                   strategyAnswer(voice, lesson, lesson.player()), valueAnswer(voice, lesson))});
}

Text pureWords(const Voice& voice, const GeometryLesson& lesson)
{
    const Text axis = lesson.axisMark(voice, lesson.geometry().optimum == Optimum::AtOne ? 1 : 0);
    return Text::joined(
        {lesson.player() == Player::A
             ? voice.say("The highest point $N$ of the lower envelope is its end on the axis of %1.", axis)
             : voice.say("The lowest point $N$ of the upper envelope is its end on the axis of %1.", axis),
         voice.say("So the game has a saddle point, and the pure strategy %1 is optimal: %2, %3.", axis,
                   strategyAnswer(voice, lesson, lesson.player()), valueAnswer(voice, lesson))});
}

Text flatWords(const Voice& voice, const GeometryLesson& lesson)
{
    const Geometry& geometry = lesson.geometry();
    const Text line = lesson.lineMark(voice, geometry.active.front());
    const Text interval = math(u"%1 ≤ %2 ≤ %3", voice.exact(geometry.best.x), lesson.axisProbability(voice, 1),
                               voice.exact(geometry.flatUntil));
    return Text::joined(
        {lesson.player() == Player::A
             ? voice.say("The top of the lower envelope is flat: it is the segment $N_1 N_2$ of line %1.", line)
             : voice.say("The bottom of the upper envelope is flat: it is the segment $N_1 N_2$ of line %1.", line),
         voice.say("So every mixture with %1 is optimal, and %2.", interval.toned(Tone::Answer),
                   valueAnswer(voice, lesson))});
}

Text mixedReplyWords(const Voice& voice, const GeometryLesson& lesson)
{
    const Geometry& geometry = lesson.geometry();
    const Player other = opponent(lesson.player());
    const auto against = [&](int end) {
        std::vector<Term> terms;
        for (const int line : geometry.active)
            terms.push_back({geometry.lines[line].at(end), lesson.lineProbability(voice, line)});
        return linearSum(voice, terms, lesson.problem().usualSpelling());
    };
    return voice.say("Player %1 mixes the active strategies %2 so that the payoff is the same on both axes: %3 and "
                     "%4, whence %5.",
                     playerName(other), lineList(voice, lesson, geometry.active),
                     math(u"%1 = %2", against(0), against(1)),
                     math(u"%1 + %2 = 1", lesson.lineProbability(voice, geometry.active[0]),
                          lesson.lineProbability(voice, geometry.active[1])),
                     strategyAnswer(voice, lesson, other));
}

Text pureReplyWords(const Voice& voice, const GeometryLesson& lesson)
{
    const Player other = opponent(lesson.player());
    const Text line = lesson.lineMark(voice, lesson.geometry().active.front());
    return Text::joined({lesson.player() == Player::A
                             ? voice.say("Line %1 nowhere rises above %2.", line, lesson.valueLetter)
                             : voice.say("Line %1 nowhere falls below %2.", line, lesson.valueLetter),
                         voice.say("So the pure strategy %1 is optimal for player %2: %3.", line, playerName(other),
                                   strategyAnswer(voice, lesson, other))});
}

/// Empty if the opponent's optimal strategy is unique.
Text otherRepliesRemark(const Voice& voice, const GeometryLesson& lesson)
{
    const Geometry& geometry = lesson.geometry();
    if (geometry.throughBest.size() == geometry.active.size())
        return {};
    const auto repeatsActive = [&](int line) {
        return std::ranges::any_of(geometry.active,
                                   [&](int each) { return geometry.lines[each] == geometry.lines[line]; });
    };
    std::vector<int> spare;
    std::ranges::set_difference(geometry.throughBest, geometry.active, std::back_inserter(spare));
    if (std::ranges::all_of(spare, repeatsActive)) {
        std::vector<int> twins = geometry.throughBest;
        std::erase_if(twins, [&](int line) { return geometry.lines[line] != geometry.lines[spare.front()]; });
        return voice.say("This solution is not the only one: lines %1 coincide, so their probability may be shared "
                         "in any way.",
                         lineList(voice, lesson, twins));
    }
    const Text lines = lineList(voice, lesson, geometry.throughBest);
    if (geometry.optimum == Optimum::Crossing)
        return voice.say("This solution is not the only one: lines %1 meet at $N$, and any pair of a rising and a "
                         "falling one will do.",
                         lines);
    return voice.say("This solution is not the only one: lines %1 meet at $N$, and some of their mixtures are "
                     "optimal too.",
                     lines);
}

} // namespace

Text explainStage(const Voice& voice, const GeometryLesson& lesson, int stage)
{
    const Optimum optimum = lesson.geometry().optimum;
    switch (lesson.kindOf(stage)) {
    case Stage::Axes:
        return axesWords(voice, lesson);
    case Stage::Lines:
        return linesWords(voice, lesson, stage);
    case Stage::Envelope:
        return envelopeWords(voice, lesson);
    case Stage::Optimum:
        if (optimum == Optimum::Crossing)
            return crossingWords(voice, lesson);
        return optimum == Optimum::Flat ? flatWords(voice, lesson) : pureWords(voice, lesson);
    case Stage::Opponent:
        break;
    }
    return Text::joined({optimum == Optimum::Crossing ? mixedReplyWords(voice, lesson) : pureReplyWords(voice, lesson),
                         otherRepliesRemark(voice, lesson)});
}

Text explainMixture(const Voice& voice, const GeometryLesson& lesson, const Rational& x)
{
    const Geometry& geometry = lesson.geometry();
    const Rational guaranteed = geometry.guaranteeAt(x);
    std::vector<int> replies;
    for (int line = 0; line < lesson.lineCount(); ++line) {
        if (geometry.lines[line].at(x) == guaranteed)
            replies.push_back(line);
    }
    const Text mixture =
        voice.list({voice.is(lesson.axisProbability(voice, 0), 1 - x), voice.is(lesson.axisProbability(voice, 1), x)});
    const Text level = Text(voice.is(math(u"H"), guaranteed)).bold();
    const Text player = playerName(lesson.player());
    const Text lines = lineList(voice, lesson, replies);
    return Text::joined({lesson.player() == Player::A
                             ? voice.say("With %1, player %2 wins on average at least %3.", mixture, player, level)
                             : voice.say("With %1, player %2 loses on average at most %3.", mixture, player, level),
                         replies.size() == 1 ? voice.say("The best reply is %1.", lines)
                                             : voice.say("The best replies are %1.", lines)},
                        "\n");
}

Text explainNoGeometry(const Voice& voice, const Game& game)
{
    return voice.say("The geometric method needs a player with exactly two strategies, whose mixtures fill a "
                     "segment: a 2×$n$ or $m$×2 game. This game is %1×%2.",
                     voice.count(game.rows()), voice.count(game.columns()));
}

Text explainStruck(const Voice& voice, const GeometryLesson& lesson)
{
    std::vector<Text> struck;
    for (const Player player : bothPlayers) {
        for (int k = 0; k < lesson.problem().game().strategies(player); ++k) {
            if (!std::ranges::binary_search(lesson.kept()[player], k))
                struck.push_back(strategyMark(voice, player, k));
        }
    }
    return struck.empty() ? Text() : voice.say("Dominated strategies are left out: %1.", voice.list(struck));
}

} // namespace maximin
