#include "core/explain/lp/TableauTable.h"
#include "core/explain/worksheets/OwnTableau.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/math/PureAnalysis.h"

namespace maximin {

namespace {

Rational askPayoffShift(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Game& game = replay.task.problem.game();
    const Question question{
        voice.say("Choose a number $c$ to add to every payoff, so that the value is sure to be positive."),
        voice.say("Any $c$ that makes every payoff positive will do. If they all are, take 0."),
        addNamedBlanks(replay, voice.say("Shift"), {math(u"c")})};
    return replay.number(question, shiftFor(game, voice.working()), [&](const Entered& entered) -> Diagnosis {
        const Game shifted = game.shiftedBy(entered.values.front());
        const PureAnalysis pure = analyzePure(shifted);
        if (pure.lowerValue > 0 || (shifted.leastPayoff() >= 0 && pure.upperValue > 0))
            return Diagnosis::rightToo();
        return {shifted.leastPayoff() < 0 ? voice.say("The shift is too small: a payoff stays negative.")
                                          : voice.say("The shift is too small: the value would be zero.")};
    });
}

/// The next tableau with no numbers. The names that pivots move are left out unless `hasBasis`.
WorkBoard tableauForm(const OwnTableau& own, bool hasBasis)
{
    using Align = TableColumn::Align;
    const Voice& voice = own.replay.voice;
    WorkBoard form{voice.say("Simplex tableau %1", voice.count(own.number)), {{voice.say("Basis"), {}, Align::Left}}};
    for (const int variable : own.columns) {
        const Text title = variable == constantsColumn      ? voice.say("Constant")
                           : hasBasis || !own.isCondensed() ? Text(own.name(variable))
                                                            : Text();
        form.columns.push_back({title, {}, Align::Centre});
    }
    for (const Text& title : {voice.say("Enters"), voice.say("Leaves")})
        form.columns.push_back({title, {}, Align::Centre});
    form.rows.assign(own.rowZ() + 1, TableRow(form.columns.size()));
    for (int row = hasBasis ? 0 : own.rowZ(); row <= own.rowZ(); ++row)
        form.at({row, 0}) = {own.rowName(row), {}, Mark::Heading};
    return form;
}

void beginTableau(OwnTableau& own)
{
    ++own.number;
    own.board = own.replay.add(tableauForm(own, own.number == 1));
    own.replay.board(own.board) = tableauForm(own, true);
}

void fillTableauRow(OwnTableau& own, int row, const Text& rule, const Vector& key, const Replay::NumberJudge& judge)
{
    const Voice& voice = own.replay.voice;
    WorkBoard& board = own.replay.board(own.board);
    if (own.number > 1 && own.replay.task.handWork.leavesArithmetic) {
        own.rows[row] = key;
        for (int j = 0; j < own.width(); ++j)
            board.at({row, j + 1}) = amountCell(voice, key[j], Spelling::Fraction);
        return;
    }
    Question question{
        voice.say("**Tableau %1.** Fill in row %2, without rounding.", voice.count(own.number), own.rowName(row)),
        rule};
    for (int j = 0; j < own.width(); ++j)
        question.blanks.push_back({{own.board, {row, j + 1}}, board.columns[j + 1].title});
    own.rows[row] = own.replay.numbers(std::move(question), key, judge, Spelling::Fraction);
}

void askFirstTableau(OwnTableau& own)
{
    const Voice& voice = own.replay.voice;
    const Game& game = own.game();
    for (int variable = 0; variable < game.columns() + game.rows(); ++variable) {
        if (variable >= game.columns())
            own.basis.push_back(variable);
        if (variable < game.columns() || !own.isCondensed())
            own.columns.push_back(variable);
    }
    own.columns.insert(own.isCondensed() ? own.columns.begin() : own.columns.end(), constantsColumn);
    own.rows.resize(game.rows() + 1);
    beginTableau(own);

    const auto rowWith = [&](int row, const Vector& payoffs, const Rational& shift) {
        Vector numbers;
        for (const int variable : own.columns) {
            numbers.push_back(variable == constantsColumn ? Rational(row == own.rowZ() ? 0 : 1)
                              : variable < game.columns() ? payoffs[variable] + shift
                                                          : Rational(variable - game.columns() == row ? 1 : 0));
        }
        return numbers;
    };
    for (int row = 0; row < game.rows(); ++row) {
        const Text rule = voice.say(
            "Write row %1 of the matrix with $c$ added, and the constant 1. A slack variable’s column, if it is shown, has 1 in its own row and 0 in the others.",
            strategyMark(voice, Player::A, row));
        fillTableauRow(own, row, rule, rowWith(row, game.row(row), own.shift), [&](const Entered& entered) {
            if (entered.standsFor(rowWith(row, game.row(row), 0)))
                return Diagnosis{voice.say("You forgot to add the shift to the payoffs.")};
            if (game.rows() == game.columns() && entered.standsFor(rowWith(row, game.column(row), own.shift)))
                return Diagnosis{voice.say("You wrote a column of the matrix in place of a row.")};
            return Diagnosis();
        });
    }
    const Vector costs = rowWith(own.rowZ(), Vector(game.columns(), -1), 0);
    fillTableauRow(
        own, own.rowZ(),
        voice.say("Row $Z$ has −1 under each %1, and 0 elsewhere.", math(u"%1_j", planLetter(voice, Player::B))), costs,
        [&](const Entered& entered) {
            return entered.standsFor(negated(costs))
                       ? Diagnosis{voice.say("The objective’s coefficients go into row $Z$ with a minus.")}
                       : Diagnosis();
        });
}

/// Nothing if the student holds the tableau to be optimal.
std::optional<int> askPivotColumn(const OwnTableau& own)
{
    const Voice& voice = own.replay.voice;
    const Vector& costs = own.rows.back();
    const int first = own.isCondensed() ? 1 : 0;
    Question question{
        .prompt = voice.say("**Tableau %1.** Which variable enters the basis? Type 0 if the tableau is optimal.",
                            voice.count(own.number)),
        .rule = voice.say("Take a column with a negative entry in row $Z$. If there is none, the tableau is optimal."),
        .blanks = {own.pickBlank(0)},
        .takesNone = true};
    std::vector<int> key;
    // As in `Tableau::usualPivot`, Bland's rule keeps the key from cycling.
    const auto rank = [&](int j) { return std::pair(own.isStalled ? Rational() : costs[j], own.columns[j]); };
    for (int j = first; j < first + own.width() - 1; ++j) {
        question.options.push_back({own.name(own.columns[j])});
        for (int row = 0; row <= own.rowZ(); ++row)
            question.options.back().spots.push_back({own.board, {row, j + 1}});
        if (costs[j] < 0 && (key.empty() || rank(j) < rank(first + key.front())))
            key = {j - first};
    }
    const std::vector<int> chosen = own.replay.picks(question, key, [&](const std::vector<int>& picked) -> Diagnosis {
        if (picked.empty())
            return {voice.say("Row $Z$ still has a negative entry, so the tableau is not optimal.")};
        if (costs[first + picked.front()] < 0)
            return Diagnosis::rightToo();
        return {voice.say("The column’s entry in row $Z$ is not negative, so it cannot raise $Z$.")};
    });
    return chosen.empty() ? std::nullopt : std::optional(first + chosen.front());
}

/// Nothing if a slip has left the column with no positive entry.
std::optional<int> askPivotRow(const OwnTableau& own, int column)
{
    const Voice& voice = own.replay.voice;
    WorkBoard& board = own.replay.board(own.board);
    const auto ratio = [&](int row) { return own.constant(row) / own.rows[row][column]; };
    Question question{
        voice.say("**Tableau %1.** Which variable leaves the basis?", voice.count(own.number)),
        voice.say("Of the column’s positive entries, take one with the least ratio of the constant to the entry."),
        {own.pickBlank(1)}};
    std::vector<int> positive;
    for (int row = 0; row < own.rowZ(); ++row) {
        board.at({row, column + 1}).marks |= Mark::Highlighted;
        question.options.push_back({own.rowName(row)});
        for (int j = 0; j <= own.width(); ++j)
            question.options.back().spots.push_back({own.board, {row, j}});
        if (own.rows[row][column] > 0)
            positive.push_back(row);
    }
    if (positive.empty())
        return std::nullopt;
    const int key = std::ranges::min(positive, {}, [&](int row) { return std::pair(ratio(row), own.basis[row]); });
    const auto judge = [&](const std::vector<int>& picked) -> Diagnosis {
        if (own.rows[picked.front()][column] <= 0)
            return {voice.say("A pivot must be positive.")};
        if (ratio(picked.front()) == ratio(key))
            return Diagnosis::rightToo();
        return {voice.say("This row’s ratio is not the least in the column: a constant would turn negative."),
                voice.say("The ratio is %1.", voice.exact(ratio(picked.front())))};
    };
    const int chosen = own.replay.picks(question, {key}, judge).front();
    // Nobody can go on from a pivot of zero.
    const int row = own.rows[chosen][column].isZero() ? key : chosen;
    board.at({row, column + 1}).marks |= Mark::Pivot;
    return row;
}

void askNextTableau(OwnTableau& own, Cell pivot)
{
    const Voice& voice = own.replay.voice;
    const std::vector<Vector> before = own.rows;
    const Rational& entry = before[pivot.row][pivot.column];
    own.isStalled = own.constant(pivot.row).isZero();
    const int leaving = std::exchange(own.basis[pivot.row], own.columns[pivot.column]);
    // The pivot's column of a condensed tableau goes to the leaving variable, so it starts as that one's unit column.
    std::vector<Vector> old = before;
    if (own.isCondensed()) {
        own.columns[pivot.column] = leaving;
        for (int row = 0; row <= own.rowZ(); ++row)
            old[row][pivot.column] = row == pivot.row ? 1 : 0;
    }
    beginTableau(own);

    const Text rule = tableauRule(voice, own.isCondensed());
    const Vector divided = scaledBy(1 / entry, old[pivot.row]);
    const auto differsInPivotColumn = [&](const Entered& entered, Vector key, const Rational& number) {
        key[pivot.column] = number;
        return own.isCondensed() && entered.standsFor(key);
    };
    fillTableauRow(own, pivot.row, rule, divided, [&](const Entered& entered) -> Diagnosis {
        if (entered.standsFor(before[pivot.row]))
            return {voice.say("You forgot to divide the pivot row by the pivot.")};
        if (differsInPivotColumn(entered, divided, 1))
            return {voice.say("In a condensed tableau, the pivot is replaced by its reciprocal.")};
        return {};
    });
    for (int row = 0; row <= own.rowZ(); ++row) {
        if (row == pivot.row)
            continue;
        const auto less = [&](const Vector& pivotRow) {
            Vector numbers = scaledBy(-before[row][pivot.column], pivotRow);
            std::ranges::transform(numbers, old[row], numbers.begin(), std::plus());
            return numbers;
        };
        const Vector key = less(own.rows[pivot.row]);
        fillTableauRow(own, row, rule, key, [&](const Entered& entered) -> Diagnosis {
            // The rectangle rule does not use the new pivot row, which may hold a slip.
            if (entered.standsFor(less(divided)))
                return Diagnosis::rightToo();
            if (differsInPivotColumn(entered, key, -key[pivot.column]) || differsInPivotColumn(entered, key, 0))
                return {
                    voice.say("In a condensed tableau, the pivot column is divided by the pivot and changes sign.")};
            if (entered.standsFor(less(negated(divided))))
                return {voice.say("You added the multiple of the pivot row. Subtract it.")};
            if (entered.standsFor(less(old[pivot.row])))
                return {voice.say("You used the pivot row before it was divided by the pivot.")};
            return {};
        });
    }
}

} // namespace

void pivotsByHand(Replay& replay)
{
    const Game& game = replay.task.problem.game();
    // Far more than any sensible path takes; legal pivots can cycle, and so can wrong figures.
    const int mostTableaux = 4 * (game.rows() + game.columns());
    OwnTableau own{replay, askPayoffShift(replay)};
    askFirstTableau(own);
    Text remark;
    while (own.number < mostTableaux) {
        const std::optional<int> column = askPivotColumn(own);
        if (!column)
            break;
        const std::optional<int> row = askPivotRow(own, *column);
        if (!row) {
            remark = replay.voice.say("This column has no positive entry, so the pivots end here.");
            break;
        }
        askNextTableau(own, {*row, *column});
    }
    const bool isReadable = own.number < mostTableaux;
    // On paper the game's size alone says how many tableaux there are. They follow the shift.
    const int onPaper = std::min(game.rows(), game.columns()) + 2;
    std::vector<WorkBoard>& forms = replay.forms();
    while (own.number++ < onPaper)
        forms.push_back(tableauForm(own, false));
    forms.resize(1 + onPaper);
    forms[1].caption = replay.voice.say(
        "%1. Leave the tableaux that you do not need empty; if they are too few, go on overleaf.", forms[1].caption);
    askSolutionOfTableau(own, std::move(remark), isReadable);
}

} // namespace maximin
