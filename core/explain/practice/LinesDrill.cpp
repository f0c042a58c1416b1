#include "core/explain/geometry/GeometryFigure.h"
#include "core/explain/practice/Drills.h"
#include "core/math/methods/Dominance.h"

#include <algorithm>
#include <set>

namespace maximin {

namespace {

struct Tracing {
    GeometryLesson lesson;
    std::set<int> found;
    bool finished = false;
};

/// One row, with a cell for each line.
Table lineTable(const Voice& voice, const Tracing& state)
{
    std::vector<TableColumn> columns{{voice.say("Line"), {}, TableColumn::Align::Left}};
    TableRow row{{voice.say("Through $N$"), {}, Mark::Heading}};
    for (int line = 0; line < state.lesson.lineCount(); ++line) {
        columns.push_back({state.lesson.lineMark(voice, line), {}, TableColumn::Align::Centre});
        if (state.found.contains(line))
            row.push_back({voice.say("yes"), {}, Mark::Chosen, Tone::Answer});
        else
            row.push_back(state.finished ? TableCell{QString("—")} : TableCell{QString("?"), {}, Mark::Highlighted});
    }
    return Table::of({}, std::move(columns), {row});
}

/// The figure labels both ends of each line, in the lines' order, before anything else.
QLineF lineIn(const Figure& figure, std::size_t line)
{
    return {0, figure.labels[2 * line].at, 1, figure.labels[2 * line + 1].at};
}

DrillQuestion ask(const Voice& voice, const Tracing& state)
{
    const GeometryLesson& lesson = state.lesson;
    const int wanted = lesson.lastStage() - (state.finished ? 1 : 2);
    DrillQuestion question{.table = lineTable(voice, state), .figure = geometryFigure(voice, lesson, wanted)};
    for (const int line : state.found) {
        const QLineF ends = lineIn(*question.figure, line);
        question.figure->curves.push_back({{ends.p1(), ends.p2()}, Tone::Answer, Figure::Weight::Normal});
    }
    if (state.finished) {
        question.prompt = voice.say("All the lines are found. The height of the optimum is the value: %1.",
                                    voice.isExactly(math(u"v"), lesson.geometry().best.y));
        return question;
    }
    question.prompt = lesson.geometry().optimum == Geometry::Optimum::Flat
                          ? voice.say("The optimum for %1 is a whole segment. Pick each line that contains it.",
                                      playerLetter(lesson.player()))
                          : voice.say("Find the optimal point $N$ for %1, and pick each line through it.",
                                      playerLetter(lesson.player()));
    if (lesson.kept() != lesson.problem().game().whole())
        question.prompt = Text::joined({question.prompt, voice.say("Dominated strategies are left out.")});
    question.rule = lesson.player() == Player::A ? voice.say("The optimum is the top of the lower envelope.")
                                                 : voice.say("The optimum is the bottom of the upper envelope.");
    question.refusal = voice.say("No more");
    for (int line = 0; line < lesson.lineCount(); ++line) {
        if (!state.found.contains(line))
            question.targets.push_back({{0, line}, lesson.lineMark(voice, line), lineIn(*question.figure, line)});
    }
    return question;
}

Attempt answer(const Tracing& state)
{
    for (const int line : state.lesson.geometry().throughBest) {
        if (!state.found.contains(line))
            return {Cell{0, line}};
    }
    return {};
}

Text judge(const Voice& voice, const Tracing& state, const Attempt& attempt)
{
    if (!attempt.cell)
        return answer(state).cell ? voice.say("A line through the optimum is still unmarked.") : Text();
    const Geometry& geometry = state.lesson.geometry();
    const int line = attempt.cell->column;
    if (std::ranges::count(geometry.throughBest, line) > 0)
        return {};
    const Text mark = state.lesson.lineMark(voice, line);
    if (std::ranges::count(geometry.pieces, line) > 0)
        return voice.say("%1 is a part of the envelope, but not its best part for %2.", mark,
                         playerLetter(geometry.player));
    return geometry.player == Player::A
               ? voice.say("%1 passes above the optimum, which lies on the lower envelope.", mark)
               : voice.say("%1 passes below the optimum, which lies on the upper envelope.", mark);
}

void proceed(Tracing& state, const Attempt& attempt)
{
    state.finished = !attempt.cell;
    if (attempt.cell)
        state.found.insert(attempt.cell->column);
}

} // namespace

std::unique_ptr<Drill> linesDrill(const Problem& problem, AxisProbability axis)
{
    const std::optional<Subgame> kept = findDrawable(problem.game());
    if (!kept)
        return nullptr;
    Geometry geometry =
        solveGeometrically(problem.game().restrictedTo(*kept), kept->a.size() == 2 ? Player::A : Player::B);
    return std::make_unique<DrillOver<Tracing>>(Tracing{GeometryLesson(problem, *kept, std::move(geometry), axis)});
}

} // namespace maximin
