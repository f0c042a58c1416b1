#include "core/explain/Lesson.h"
#include "core/explain/Statement.h"
#include "core/explain/practice/Drills.h"

#include <set>
#include <utility>

namespace maximin {

namespace {

struct SaddleSearch {
    enum class Stage { Extremes, Values, Saddles };

    Problem problem;
    PureAnalysis pure;
    Stage stage = Stage::Extremes;
    Player player = Player::A; ///< Whose worst payoffs are being marked
    int strategy = 0;
    std::set<Cell> saddles;
    bool finished = false;

    [[nodiscard]] const Game& game() const { return problem.game(); }
    [[nodiscard]] Cell cellAgainst(int reply) const
    {
        return player == Player::A ? Cell{strategy, reply} : Cell{reply, strategy};
    }
    [[nodiscard]] const Rational& worst() const
    {
        return (player == Player::A ? pure.rowMinima : pure.columnMaxima)[strategy];
    }
    [[nodiscard]] bool isRowMinimum(Cell cell) const
    {
        return game().at(cell.row, cell.column) == pure.rowMinima[cell.row];
    }
    [[nodiscard]] bool isColumnMaximum(Cell cell) const
    {
        return game().at(cell.row, cell.column) == pure.columnMaxima[cell.column];
    }
};
using enum SaddleSearch::Stage;

void markCell(const SaddleSearch& state, Cell place, TableCell& cell)
{
    const bool checked = state.stage == Extremes;
    const bool inRows = checked && state.player == Player::A;
    const bool rowDone = !inRows || place.row < state.strategy;
    const bool columnDone = !checked || (!inRows && place.column < state.strategy);
    cell.marks.setFlag(Mark::Minimum, rowDone && state.isRowMinimum(place));
    cell.marks.setFlag(Mark::Maximum, columnDone && state.isColumnMaximum(place));
    cell.marks.setFlag(Mark::Highlighted, checked && (inRows ? place.row : place.column) == state.strategy);
    if (state.saddles.contains(place)) {
        cell.marks |= Mark::Pivot | Mark::Chosen;
        cell.tone = Tone::Answer;
    }
}

DrillQuestion ask(const Voice& voice, const SaddleSearch& state)
{
    DrillQuestion question;
    const Table matrix = Scope(state.problem).table(voice, voice.say("Payoff matrix"));
    std::vector<TableRow> rows = cellsOf(matrix);
    for (int i = 0; i < state.game().rows(); ++i) {
        for (int j = 0; j < state.game().columns(); ++j) {
            TableCell& cell = rows[i][j + 1];
            markCell(state, {i, j}, cell);
            if (cell.marks & Mark::Highlighted ||
                (state.stage == Saddles && !state.finished && !state.saddles.contains({i, j})))
                question.targets.push_back({{i, j}, saddlePointName(voice, {i, j})});
        }
    }
    if (state.stage == Values) {
        for (const QStringView letter : {u"α", u"β"}) {
            question.fields.emplace_back(math(letter));
            question.fieldCells.push_back({static_cast<int>(rows.size()), 0});
            rows.push_back({{math(letter), {}, Mark::Heading}, {QString("?"), {}, Mark::Highlighted}});
            rows.back().resize(matrix.columns.size());
        }
    }
    question.table = Table::of(matrix.caption, matrix.columns, std::move(rows));

    if (state.finished) {
        question.prompt = pureVerdict(voice, state.problem, state.pure);
    } else if (state.stage == Extremes) {
        const Text mark = strategyMark(voice, state.player, state.strategy);
        question.prompt = state.player == Player::A ? voice.say("Mark the worst payoff for $A$ in row %1.", mark)
                                                    : voice.say("Mark the worst payoff for $B$ in column %1.", mark);
        question.rule =
            voice.say("The payoffs are what $B$ pays $A$: find the minimum of a row, and the maximum of a column.");
    } else if (state.stage == Values) {
        question.prompt = voice.say("Find the lower value $α$ and the upper value $β$.");
        question.rule = voice.say("$α$ is the greatest of the row minima, and $β$ is the least of the column maxima.");

    } else {
        question.prompt = voice.say("Mark each saddle point, if there is any.");
        question.rule = voice.say("A saddle point is both the minimum of its row and the maximum of its column.");
        question.refusal = state.saddles.empty() ? voice.say("No saddle point") : voice.say("No more");
    }
    return question;
}

Attempt answer(const SaddleSearch& state)
{
    if (state.stage == Extremes)
        return {
            state.cellAgainst(placesOf(state.game().payoffsOf(state.player, state.strategy), state.worst()).front())};
    if (state.stage == Values)
        return {.numbers = {state.pure.lowerValue, state.pure.upperValue}};
    for (const Cell cell : state.pure.saddlePoints()) {
        if (!state.saddles.contains(cell))
            return {cell};
    }
    return {};
}

Text judgeExtreme(const Voice& voice, const SaddleSearch& state, Cell cell)
{
    const Rational& picked = state.game().at(cell.row, cell.column);
    if (picked == state.worst())
        return {};
    const Vector payoffs = state.game().payoffsOf(state.player, state.strategy);
    if (state.player == Player::A) {
        return picked == greatest(payoffs)
                   ? voice.say("You took the row’s maximum, but the worst for $A$ is to gain the least.")
                   : voice.say("This row has a smaller payoff.");
    }
    return picked == least(payoffs)
               ? voice.say("You took the column’s minimum, but the worst for $B$ is to pay the most.")
               : voice.say("This column has a greater payoff.");
}

Text judgeValues(const Voice& voice, const PureAnalysis& pure, const Rational& lower, const Rational& upper)
{
    if (lower == pure.lowerValue && upper == pure.upperValue)
        return {};
    if (lower == pure.upperValue && upper == pure.lowerValue)
        return voice.say("You swapped them: $α$ comes from the rows, and $β$ from the columns.");
    if (lower != pure.lowerValue) {
        return lower == least(pure.rowMinima)
                   ? voice.say("You took the least of the row minima, but $A$ wants the greatest.")
                   : voice.say("Check $α$: compare the underlined row minima.");
    }
    return upper == greatest(pure.columnMaxima)
               ? voice.say("You took the greatest of the column maxima, but $B$ wants the least.")
               : voice.say("Check $β$: compare the overlined column maxima.");
}

Text judge(const Voice& voice, const SaddleSearch& state, const Attempt& attempt)
{
    if (state.stage == Values)
        return judgeValues(voice, state.pure, attempt.numbers.front(), attempt.numbers.back());
    if (!attempt.cell)
        return answer(state).cell ? voice.say("A saddle point is still unmarked: look for a payoff with both marks.")
                                  : Text();
    if (state.stage == Extremes)
        return judgeExtreme(voice, state, *attempt.cell);
    if (!state.isRowMinimum(*attempt.cell))
        return voice.say("This is not the minimum of its row: $B$ would move to another column.");
    if (!state.isColumnMaximum(*attempt.cell))
        return voice.say("This is not the maximum of its column: $A$ would move to another row.");
    return {};
}

void proceed(SaddleSearch& state, const Attempt& attempt)
{
    if (state.stage == Values) {
        state.stage = Saddles;
    } else if (!attempt.cell) {
        state.finished = true;
    } else if (state.stage == Saddles) {
        state.saddles.insert(*attempt.cell);
    } else if (++state.strategy == state.game().strategies(state.player)) {
        state.strategy = 0;
        if (std::exchange(state.player, Player::B) == Player::B)
            state.stage = Values;
    }
}

} // namespace

std::unique_ptr<Drill> saddleDrill(const Problem& problem)
{
    return std::make_unique<DrillOver<SaddleSearch>>(SaddleSearch{problem, analyzePure(problem.game())});
}

} // namespace maximin
