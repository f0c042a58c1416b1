#include "core/explain/Statement.h"
#include "core/explain/geometry/GeometryFigure.h"
#include "core/explain/geometry/GeometryWords.h"
#include "core/explain/worksheets/AnswerRow.h"
#include "core/explain/worksheets/Sheets.h"

#include <numeric>

namespace maximin {

namespace {

/// The student's picture as far as it goes.
struct OwnPicture {
    Replay& replay;
    GeometryLesson lesson;
    int board = 0;
    std::vector<Geometry::Line> lines;
    std::vector<int> pieces;
    Geometry envelope; ///< Of the pieces. Its player is the other one if the student took the wrong side
    Geometry::Point top;
    std::vector<int> through;

    [[nodiscard]] Figure& figure() const { return *replay.board(board).figure; }
    [[nodiscard]] std::vector<int> allLines() const
    {
        std::vector<int> all(lines.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    /// The game in which `side` has the two axes, and the opponent these lines.
    [[nodiscard]] Game gameOf(const std::vector<int>& chosen, Player side) const
    {
        std::vector<Vector> rows;
        for (const int line : chosen)
            rows.push_back({lines[line].atZero, lines[line].atOne});
        const Game upright(std::move(rows));
        return side == Player::B ? upright : Game({upright.column(0), upright.column(1)});
    }
    [[nodiscard]] Geometry traced(const std::vector<int>& chosen, Player side) const
    {
        return solveGeometrically(gameOf(chosen, side), side);
    }
    /// The blank in the `place`-th column after the lines.
    [[nodiscard]] Blank pickBlank(int place) const
    {
        const int column = 1 + lesson.lineCount() + place;
        return {{board, {0, column}}, replay.board(board).columns[column].title};
    }
};

QPointF plotted(const Geometry::Point& point)
{
    return {point.x.toDouble(), point.y.toDouble()};
}

/// Bare axes that hold every payoff, and the ends of these lines.
Figure bareAxes(const Voice& voice, const Game& game, std::vector<Geometry::Line> heights)
{
    heights.push_back({game.leastPayoff(), -game.fromOtherSide().leastPayoff()});
    const auto [foot, top] = heightsOf({.lines = std::move(heights)});
    Figure figure{.y = {foot.toDouble(), top.toDouble()}, .decimalMark = voice.decimalMark()};
    for (const int end : {0, 1})
        figure.curves.push_back({{plotted({end, foot}), plotted({end, top})}});
    return figure;
}

/// Without `lesson` it has no names, and room for any player's lines.
WorkBoard linesForm(const Voice& voice, const Game& game, const GeometryLesson* lesson)
{
    using Align = TableColumn::Align;
    WorkBoard form{.columns = {{{}, {}, Align::Left}}, .figure = bareAxes(voice, game, {})};
    for (int line = 0; line < (lesson ? lesson->lineCount() : std::max(game.rows(), game.columns())); ++line)
        form.columns.push_back({lesson ? lesson->lineMark(voice, line) : Text(), {}, Align::Centre});
    for (const Text& title : {voice.say("Envelope"), voice.say("Optimum"), voice.say("Its lines")})
        form.columns.push_back({title, {}, Align::Centre});
    form.rows.assign(2, TableRow(form.columns.size()));
    if (!lesson)
        form.caption = voice.say("Name each line that you draw, and write the heights of its ends.");
    for (int end = 0; lesson && end < 2; ++end) {
        form.at({end, 0}) = {math(u"%1 = %2", lesson->axisProbability(voice, 1), voice.count(end)), {}, Mark::Heading};
        form.figure->labels.push_back({Figure::Edge::Bottom, 1.0 * end, lesson->axisMark(voice, end), 0, 1});
    }
    if (lesson)
        form.figure->labels.push_back({Figure::Edge::Bottom, 0.5, lesson->axisProbability(voice, 1), 0, 1});
    return form;
}

void askLineEnds(OwnPicture& own, int line)
{
    const Voice& voice = own.replay.voice;
    const GeometryLesson& lesson = own.lesson;
    const Game& game = lesson.problem().game();
    const Text mark = lesson.lineMark(voice, line);
    Question question{
        Text::joined({line == 0 && lesson.kept() != game.whole() ? stateKept(voice, game, lesson.kept()) : Text(),
                      voice.say("Place the ends of line %1: type their heights, or click the axes.", mark)}),
        voice.say("The left end is the payoff when %1 meets %2, and the right end when it meets %3.", mark,
                  lesson.axisMark(voice, 0), lesson.axisMark(voice, 1))};
    for (const int end : {0, 1})
        question.blanks.push_back({{own.board, {end, line + 1}}, lesson.axisMark(voice, end), end});
    const std::vector<Geometry::Line>& due = lesson.geometry().lines;
    const Vector ends =
        own.replay.numbers(question, {due[line].atZero, due[line].atOne}, [&](const Entered& entered) -> Diagnosis {
            if (entered.standsFor({due[line].atOne, due[line].atZero}))
                return {voice.say("You swapped the ends of the line.")};
            if (std::ranges::count(due, Geometry::Line{entered.values[0], entered.values[1]}) > 0)
                return {voice.say("These are the payoffs of another strategy.")};
            return {voice.say("An end of the line is not at its payoff.")};
        });
    own.lines.push_back({ends[0], ends[1]});

    Figure& figure = own.figure();
    const Figure axes = bareAxes(voice, game, own.lines);
    figure.y = axes.y;
    std::ranges::copy(axes.curves, figure.curves.begin());
    figure.curves.push_back({{plotted({0, ends[0]}), plotted({1, ends[1]})}, toneOf(opponent(lesson.player()))});
    figure.labels.push_back({Figure::Edge::Right, ends[1].toDouble(), mark});
}

Question aboutLines(const OwnPicture& own, Text prompt, Text rule, int place)
{
    Question question{std::move(prompt), std::move(rule), {own.pickBlank(place)}};
    question.takesSeveral = true;
    for (const int line : own.allLines()) {
        question.options.push_back({own.lesson.lineMark(own.replay.voice, line),
                                    {{own.board, {0, line + 1}}, {own.board, {1, line + 1}}},
                                    QLineF(0, own.lines[line].atZero.toDouble(), 1, own.lines[line].atOne.toDouble())});
    }
    return question;
}

/// The first of these lines that has no point on the envelope.
std::optional<int> strayLine(const OwnPicture& own, const std::vector<int>& picked, const Geometry& whole)
{
    for (const int line : picked) {
        const auto isOnLine = [&](const Geometry::Point& corner) { return own.lines[line].at(corner.x) == corner.y; };
        if (std::ranges::none_of(whole.envelope, isOnLine))
            return line;
    }
    return std::nullopt;
}

void askEnvelopePieces(OwnPicture& own)
{
    const Voice& voice = own.replay.voice;
    const Player player = own.lesson.player();
    const bool isA = player == Player::A;
    // A twin of a piece, or a line that only touches a corner, may be picked or not.
    const auto isEnvelopeOf = [&](Player side, const std::vector<int>& picked) {
        const Geometry whole = own.traced(own.allLines(), side);
        return !strayLine(own, picked, whole) && own.traced(picked, side).envelope == whole.envelope;
    };
    const Geometry whole = own.traced(own.allLines(), player);
    std::vector<int> key = whole.pieces;
    std::ranges::sort(key);
    const Question question = aboutLines(
        own, voice.say("Pick the lines of the envelope that shows what %1 can secure.", playerLetter(player)),
        isA ? voice.say("$B$ answers each mixture with the lowest line, so take the lower envelope.")
            : voice.say("$A$ answers each mixture with the highest line, so take the upper envelope."),
        0);
    own.pieces = own.replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        if (isEnvelopeOf(player, picked))
            return Diagnosis::rightToo();
        if (isEnvelopeOf(opponent(player), picked)) {
            return {isA ? voice.say("You took the upper envelope, but $A$ can count only on the lower one.")
                        : voice.say("You took the lower envelope, but $B$ must expect the upper one.")};
        }
        if (const auto stray = strayLine(own, picked, whole))
            return {voice.say("A line is no part of the envelope."),
                    voice.say("Check %1.", question.options[*stray].name)};
        return {voice.say("A piece of the envelope is missing.")};
    });
    const bool isOpposite = !isEnvelopeOf(player, own.pieces) && isEnvelopeOf(opponent(player), own.pieces);
    own.envelope = own.traced(own.pieces, isOpposite ? opponent(player) : player);
}

void askEnvelopeTop(OwnPicture& own)
{
    const Voice& voice = own.replay.voice;
    const Player player = own.lesson.player();
    const bool isA = player == Player::A;
    Question question{voice.say("Pick the point of the envelope that is best for %1.", playerLetter(player)),
                      isA ? voice.say("The optimum is the top of the lower envelope.")
                          : voice.say("The optimum is the bottom of the upper envelope."),
                      {own.pickBlank(1)}};
    Figure::Curve bold{{}, toneOf(player), Figure::Weight::Heavy};
    Vector heights;
    for (const Geometry::Point& corner : own.envelope.envelope) {
        const Text name = Formula::indexed("M", static_cast<int>(heights.size()));
        heights.push_back(corner.y);
        bold.points.push_back(plotted(corner));
        own.figure().markers.push_back({plotted(corner), Tone::Plain, name, true});
        question.options.push_back({name, {}, QLineF(plotted(corner), plotted(corner))});
    }
    own.figure().curves.push_back(std::move(bold));
    const auto judge = [&](const std::vector<int>& picked) -> Diagnosis {
        const Rational& height = heights[picked.front()];
        if (height == own.envelope.best.y || height == (isA ? greatest(heights) : least(heights)))
            return Diagnosis::rightToo();
        return {isA ? voice.say("That is not the highest point of the envelope: $A$ wants to gain the most.")
                    : voice.say("That is not the lowest point of the envelope: $B$ wants to pay the least.")};
    };
    const int corner = own.replay.picks(question, {placesOf(heights, own.envelope.best.y).front()}, judge).front();
    own.top = own.envelope.envelope[corner];
    own.figure().markers[corner] = {plotted(own.top), Tone::Answer, question.options[corner].name.bold()};
    own.figure().curves.push_back({{plotted(own.top), {own.top.x.toDouble(), own.figure().y.from}},
                                   Tone::Answer,
                                   Figure::Weight::Thin,
                                   Figure::Dash::Dashed});
}

void askLinesThroughTop(OwnPicture& own)
{
    const Voice& voice = own.replay.voice;
    const Player side = own.envelope.player;
    const auto misses = [&](int line) { return own.lines[line].at(own.top.x) != own.top.y; };
    std::vector<int> key = own.allLines();
    std::erase_if(key, misses);
    const Question question =
        aboutLines(own, voice.say("Pick the lines that pass through the optimum."),
                   voice.say("The opponent mixes only the strategies whose lines pass through the optimum."), 2);
    own.through = own.replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        const auto stray = std::ranges::find_if(picked, misses);
        if (stray == picked.end()) {
            // Those will do that the opponent's optimal strategy needs.
            return own.traced(picked, side).best.y == own.traced(key, side).best.y
                       ? Diagnosis::rightToo()
                       : Diagnosis{voice.say("A line through the optimum is still unmarked.")};
        }
        return {std::ranges::count(own.pieces, *stray) > 0
                    ? voice.say("A line is a part of the envelope, but not its best part.")
                : own.lines[*stray].at(own.top.x) > own.top.y ? voice.say("A line passes above the optimum.")
                                                              : voice.say("A line passes below the optimum."),
                voice.say("Check %1.", question.options[*stray].name)};
    });
}

/// Whether the shares at `places` are a whole mixture that secures `value` in the student's own game.
bool securesInOwnGame(const Game& game, Player player, const Vector& shares, const std::vector<int>& places,
                      const Rational& value)
{
    Vector kept;
    for (const int place : places)
        kept.push_back(shares[place]);
    return isDistribution(shares) && isDistribution(kept) && guarantee(game, player, kept) == value;
}

void askSolutionOfPicture(const OwnPicture& own)
{
    const Voice& voice = own.replay.voice;
    const GeometryLesson& lesson = own.lesson;
    const Game& game = lesson.problem().game();
    const Player player = lesson.player();
    const Player other = opponent(player);
    const Player side = own.envelope.player;
    const std::vector<int> axes{lesson.axisStrategy(0), lesson.axisStrategy(1)};
    const auto mixtureAt = [&](const Rational& x) { return spreadOver(game.strategies(player), axes, {1 - x, x}); };
    const auto promptFor = [&](Player whose) { return voice.say("Find the strategy of %1.", playerLetter(whose)); };
    // It is the optimum, unless the student picked other lines.
    Geometry::Point crossing = own.top;
    const Geometry::Line& first = own.lines[own.through.front()];
    if (const Geometry::Line& last = own.lines[own.through.back()]; first.slope() != last.slope()) {
        crossing.x = (last.atZero - first.atZero) / (first.slope() - last.slope());
        crossing.y = first.at(crossing.x);
    }

    AnswerRow answer(own.replay);
    const Question ofAxis{
        promptFor(player),
        voice.say("The optimum’s place along the axis is %1. Where two lines cross, equate their heights to find it.",
                  lesson.axisProbability(voice, 1))};
    const Rational x = answer.askMixture(player, ofAxis, mixtureAt(own.top.x), [&](const Entered& entered) {
        if (entered.standsFor(mixtureAt(crossing.x)) ||
            securesInOwnGame(own.gameOf(own.pieces, side), side, entered.values, axes, own.top.y))
            return Diagnosis::rightToo();
        return entered.standsFor(mixtureAt(1 - own.top.x)) ? Diagnosis{voice.say("You swapped the two probabilities.")}
                                                           : Diagnosis();
    })[axes.back()];

    const Question ofValue{
        voice.say("Find the value $v$."),
        voice.say("The value is the optimum’s height: put %1 into the equation of a line through it.",
                  lesson.axisProbability(voice, 1))};
    answer.askValue(ofValue, own.top.y, [&](const Entered& entered) {
        const auto followsFromX = [&](int line) { return entered.standsFor(0, own.lines[line].at(x)); };
        const bool isOffTop = x < 0 || x > 1 || own.envelope.guaranteeAt(x) != own.top.y;
        if (entered.standsFor(0, crossing.y) || (isOffTop && std::ranges::any_of(own.through, followsFromX)))
            return Diagnosis::rightToo();
        return entered.standsFor(0, x)
                   ? Diagnosis{voice.say("That is the optimum’s place along the axis, not its height.")}
                   : Diagnosis();
    });

    std::vector<int> active;
    for (const int line : own.through)
        active.push_back(lesson.lineStrategy(line));
    const Solution level = own.traced(own.through, side).solution;
    const Vector& weights = level.strategy[opponent(side)];
    const Question ofLines{
        promptFor(other),
        voice.say(
            "Mix the lines through the optimum into a level one; the other strategies get 0. If the optimum is at an end or on a level piece, one line is enough.")};
    answer.askMixture(other, ofLines, spreadOver(game.strategies(other), active, weights), [&](const Entered& entered) {
        if (securesInOwnGame(own.gameOf(own.through, side), opponent(side), entered.values, active, level.value))
            return Diagnosis::rightToo();
        if (!std::ranges::includes(active, activeStrategies(entered.values)))
            return Diagnosis{voice.say("A strategy whose line misses the optimum must get probability 0.")};
        const Vector swapped = spreadOver(game.strategies(other), active, Vector(weights.rbegin(), weights.rend()));
        return active.size() == 2 && entered.standsFor(swapped)
                   ? Diagnosis{voice.say("You swapped the two probabilities.")}
                   : Diagnosis();
    });
    answer.conclude();
}

} // namespace

Text obstacleToLines(const Voice& voice, const Task& task)
{
    return drawLines(task.problem, Player::A, voice.working().axis) ? Text()
                                                                    : explainNoGeometry(voice, task.problem.game());
}

void linesByHand(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Game& game = replay.task.problem.game();
    OwnPicture own{replay, *drawLines(replay.task.problem, Player::A, voice.working().axis)};
    // On paper, the names would tell what dominance leaves.
    own.board = replay.add(linesForm(voice, game, own.lesson.kept() == game.whole() ? &own.lesson : nullptr));
    replay.board(own.board) = linesForm(voice, game, &own.lesson);
    for (int line = 0; line < own.lesson.lineCount(); ++line)
        askLineEnds(own, line);
    askEnvelopePieces(own);
    askEnvelopeTop(own);
    askLinesThroughTop(own);
    askSolutionOfPicture(own);
}

} // namespace maximin
