#include "core/explain/worksheets/MatrixSheet.h"

#include "core/explain/Statement.h"
#include "core/explain/story/StoryWorking.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/grading/marking/BuiltMatrix.h"
#include "core/project/SetWork.h"
#include "core/project/rule/Expression.h"

#include <QRegularExpression>

namespace maximin {

namespace {

Vector rowOfTable(const Game& table, int row)
{
    return table.payoffsOf(Player::A, row);
}

/// The label of the quantity without which the rule gives these figures, as a term or as a factor. Empty for none.
QString quantityLeftOut(const Replay& replay, std::size_t table, int row, const Entered& entered)
{
    static const QRegularExpression figure(R"([^\s|]+)");
    const Rule& rule = *replay.task.rule;
    const Story* story = storyOf(rule, codeOf(replay.voice.language()));
    for (const char* neutral : {"0", "1"}) {
        for (std::size_t k = 0; k < (story ? story->fields.size() : rule.data.size()); ++k) {
            Rule without = rule;
            without.data[k].figures.replace(figure, neutral);
            const auto built = buildFromRule(without);
            if (built && built->game().whole() == replay.task.problem.game().whole() &&
                entered.standsFor(rowOfTable(table == 0 ? built->game() : built->payoffsOfB().game(), row)))
                return story ? worded(*story, rule, story->fields[k].label) : rule.data[k].name;
        }
    }
    return {};
}

Diagnosis diagnoseRow(const Replay& replay, std::size_t table, int row, const Entered& entered)
{
    const Voice& voice = replay.voice;
    const std::vector<Game> tables = payoffTables(replay.task.problem);
    const Game& game = tables[table];
    if (tables.size() > 1 && entered.standsFor(rowOfTable(tables[1 - table], row)))
        return {voice.say("These are the payoffs of the other player.")};
    if (entered.standsFor(scaledBy(-1, rowOfTable(game, row)))) {
        const Problem& problem = replay.task.problem;
        return {voice.say("The signs are reversed."),
                problem.kind() == GameKind::Nature && problem.nature.losses
                    ? voice.say("This matrix holds losses, so a cost is written with no minus.")
                : problem.isZeroSum() ? voice.say("Write what $A$ gains, not $B$: a loss of $A$ is negative.")
                                      : voice.say("A gain is positive, and a loss is negative.")};
    }
    if (row < game.columns() && entered.standsFor(game.payoffsOf(Player::B, row)))
        return {voice.say("The matrix is transposed: a row belongs to one strategy of $A$.")};
    if (const QString name = quantityLeftOut(replay, table, row, entered); !name.isEmpty())
        return {voice.say("A quantity of the statement is left out."), voice.say("Take “%1” into account.", name)};
    for (int other = 0; other < game.rows(); ++other) {
        if (entered.standsFor(rowOfTable(game, other)))
            return {voice.say("These payoffs belong to another row.")};
    }
    const auto column = static_cast<int>(entered.firstSlip(rowOfTable(game, row)));
    return {voice.say("A payoff does not follow from the statement."),
            voice.say("Check %1.", saddlePointName(voice, {row, column}))};
}

Question askForRow(const Replay& replay, std::size_t table, int row)
{
    const Voice& voice = replay.voice;
    const Problem& problem = replay.task.problem;
    const Text strategy = strategyLabel(voice, problem, Player::A, row);
    // Off the diagonal, where more of the data come into play.
    const Cell worked{row, row == 0 ? problem.game().columns() - 1 : 0};
    return {problem.kind() == GameKind::Bimatrix
                ? voice.say("From the statement, find the payoffs of player %1 in the row %2.",
                            playerLetter(bothPlayers[table]), strategy)
                : voice.say("From the statement, fill in the row %1.", strategy),
            workPayoff(voice, *replay.task.rule, worked)};
}

/// The game as the student has it. Without words it only reads the entries.
Problem fillMatrix(Replay& replay, bool hasWords)
{
    const Voice& voice = replay.voice;
    const Problem& given = replay.task.problem;
    const std::vector<Game> tables = payoffTables(given);
    const int columns = given.game().columns();
    const WorkBoard whole = WorkBoard::of(matrixTable(voice, given));
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const Text caption = voice.say("Payoffs of player %1", playerLetter(bothPlayers[table]));
        replay.add(withoutFigures(whole, tables.size() > 1 ? caption : whole.caption));
    }
    Problem own = given;
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const std::vector<Blank> blanks =
            matrixBlanks(voice, static_cast<int>(table), given.game(), math(table == 0 ? u"a" : u"b"));
        for (int row = 0; row < given.game().rows(); ++row) {
            Question question = hasWords ? askForRow(replay, table, row) : Question();
            question.blanks.assign(blanks.begin() + qsizetype{row} * columns, blanks.begin() + (row + 1LL) * columns);
            const Vector entered = replay.numbers(question, rowOfTable(tables[table], row), [&](const Entered& typed) {
                return hasWords ? diagnoseRow(replay, table, row, typed) : Diagnosis();
            });
            for (int column = 0; column < columns; ++column) {
                std::array pair{own.payoff({row, column}), own.payoffOfB({row, column})};
                if (std::exchange(pair[table].value, entered[column]) != entered[column])
                    own.setPairs({row, column}, {{pair[0]}}, {{pair[1]}});
            }
        }
    }
    return own;
}

} // namespace

void matrixByHand(Replay& replay)
{
    fillMatrix(replay, true);
    replay.conclude(replay.voice.say("The matrix is built."));
}

Text obstacleToMatrix(const Voice& voice, const Task& task)
{
    if (task.rule && rule::gives(*task.rule, task.problem))
        return {};
    return voice.say("This worksheet needs a game that is built from a rule, and not edited since.");
}

bool isMatrixSet(const Task& task)
{
    return isSetByHand(task) && task.rule && (!task.asked || task.asked->contains("rule"));
}

OwnMatrix ownMatrixOf(const Task& task)
{
    OwnMatrix own{task};
    if (isMatrixSet(task)) {
        const Voice voice;
        Replay replay(voice, task, task.handWork.entries.value(builtMatrix));
        own.task.problem = fillMatrix(replay, false);
        own.task.rule.reset();
        own.isWhole = !std::move(replay).finish().open();
    }
    return own;
}

bool isMatrixPractised(const Task& task, const ViewMode& mode)
{
    return !isSetByHand(task) && task.rule && task.position.worksheet == builtMatrix && mode.veil != Veil::None &&
           !mode.presenting;
}

Problem problemInView(const Task& task, const ViewMode& mode)
{
    OwnMatrix own = ownMatrixOf(task);
    if (!own.isWhole || isMatrixPractised(task, mode))
        own.task.problem.clearPayoffs();
    return std::move(own.task.problem);
}

} // namespace maximin
