#include "core/project/file/TaskFields.h"

#include "core/documents/NumberReader.h"
#include "core/math/Limits.h"
#include "core/math/methods/Evaluation.h"
#include "core/math/methods/LinearProgram.h"
#include "core/project/MixtureReader.h"

namespace maximin {

namespace {

constexpr qint64 anyCount = std::numeric_limits<int>::max();

Payoff readPayoff(QStringView cell)
{
    auto payoff = readNumber(cell);
    if (!payoff)
        throw ReadError(payoff.error());
    return std::move(*payoff);
}

/// A string for each row, which keeps a row on one line of the file.
QJsonArray writePayoffs(const Problem& problem)
{
    QJsonArray rows;
    for (int i = 0; i < problem.game().rows(); ++i) {
        QStringList row;
        for (int j = 0; j < problem.game().columns(); ++j)
            row << writeNumber(problem.payoff({i, j}));
        rows.append(row.join(u' '));
    }
    return rows;
}

QStringList cellsOf(const QJsonValue& row, const char* key)
{
    if (row.isString())
        return row.toString().split(u' ', Qt::SkipEmptyParts);
    QStringList cells;
    for (const QJsonValue cell : Fields::listOf(row, key))
        cells << Fields::textOf(cell, key);
    return cells;
}

Problem readPayoffs(const QJsonValue& json, const char* key, int mostEachWay, ReadCause tooLarge)
{
    const QJsonArray rows = Fields::listOf(json, key);
    Fields::require(!rows.isEmpty(), key);
    std::vector<std::vector<Payoff>> payoffs;
    for (const QJsonValue row : rows) {
        if (rows.size() > mostEachWay || row.toArray().size() > mostEachWay ||
            row.toString().simplified().count(u' ') >= mostEachWay)
            throw ReadError{tooLarge};
        const QStringList cells = cellsOf(row, key);
        Fields::require(!cells.isEmpty() && (payoffs.empty() || cells.size() == std::ssize(payoffs.front())), key);
        payoffs.emplace_back().reserve(cells.size());
        for (const QString& cell : cells)
            payoffs.back().push_back(readPayoff(cell));
    }
    return Problem(std::move(payoffs));
}

void tieNames(Fields& fields, const char* key, Problem& problem, Player player)
{
    const int count = problem.game().strategies(player);
    QJsonArray names;
    for (int k = 0; k < count; ++k)
        names.append(QString::fromStdString(problem.strategyName(player, k)));
    if (!fields.isReading() && !problem.hasStrategyNames())
        return;
    fields.bind(key, names, std::identity(), [key](const QJsonValue& json) { return Fields::listOf(json, key); });
    Fields::require(names.isEmpty() || names.size() == count, key);
    for (int k = 0; k < names.size(); ++k)
        problem.setStrategyName(player, k, Fields::textOf(names[k], key).toStdString());
}

void tieMixture(Fields& fields, const char* key, Vector& mixture, int strategies)
{
    fields.bind(key, mixture, writeMixture, [&](const QJsonValue& json) {
        if (Fields::textOf(json, key).isEmpty())
            return Vector();
        const auto read = readMixture(json.toString(), strategies);
        Fields::require(read && !read->isNormalized(), key);
        return read->shares;
    });
}

void tieWeight(Fields& fields, const char* key, Rational& weight)
{
    fields.bind(
        key, weight, [](const Rational& value) { return writeNumber({value}); },
        [key](const QJsonValue& json) { return readPayoff(Fields::textOf(json, key)).value; });
    Fields::require(weight >= 0 && weight <= 1, key);
}

void tiePayoffsOfB(Fields& fields, const char* key, Problem& payoffs, const Game& game)
{
    fields.bind(key, payoffs, writePayoffs, [key](const QJsonValue& json) {
        return readPayoffs(json, key, limits::strategies, ReadCause::TooManyStrategies);
    });
    Fields::require(payoffs.game().whole() == game.whole(), key);
}

void tieKind(Fields& fields, Problem& problem)
{
    std::optional<Problem> ofB = problem.hasOwnPayoffsOfB() ? std::optional(problem.payoffsOfB()) : std::nullopt;
    GameKind kind = problem.kind();
    fields.keyword("game", kind, gameKindWords);
    problem.setKind(kind);
    fields.optional("payoffs_b", ofB, [&](Problem& payoffs) {
        tiePayoffsOfB(fields, "payoffs_b", payoffs, problem.game());
        problem.setPayoffsOfB(payoffs);
    });
    if (!fields.isReading() && problem.nature == Nature())
        return;
    fields.flag("losses", problem.nature.losses);
    tieWeight(fields, "pessimism", problem.nature.pessimism);
    tieWeight(fields, "confidence", problem.nature.confidence);
    tieMixture(fields, "probabilities", problem.nature.probabilities, problem.game().columns());
}

void tieProgram(Fields& fields, Problem& table)
{
    fields.bind("program", table, writePayoffs, [](const QJsonValue& json) {
        return readPayoffs(json, "program", LinearProgram::mostEditable + 1, ReadCause::ProgramTooLarge);
    });
    Fields::require(LinearProgram::fromTable(table.game()).has_value(), "program");
}

void tieIterations(Fields& fields, IterationSettings& settings, const PerPlayer<int>& strategies)
{
    fields.keyword("scheme", settings.scheme, schemeWords);
    fields.keyword("start", settings.start, startWords);
    fields.keyword("ties", settings.ties, tieWords);
    fields.seed(settings.seed);
    fields.index("first_row", settings.first.a, strategies.a);
    fields.index("first_column", settings.first.b, strategies.b);
    using Move = std::pair<StepCount, PerPlayer<std::optional<int>>>;
    std::vector<Move> moves(settings.ownMoves.begin(), settings.ownMoves.end());
    fields.list("own_moves", moves, anyCount, [&](Fields& move, Move& each) {
        move.whole("step", each.first, 1, limits::steps);
        Fields::require(move.has("step"), "step");
        move.index("row", each.second.a, strategies.a);
        move.index("column", each.second.b, strategies.b);
    });
    for (const auto& [step, move] : moves) {
        for (const Player player : bothPlayers) {
            if (move[player])
                settings.ownMoves[step][player] = move[player];
        }
    }
}

void tieRounds(Fields& fields, std::vector<Cell>& recorded, const Game& game)
{
    const auto write = [](const std::vector<Cell>& rounds) {
        QJsonArray pairs;
        for (const Cell cell : rounds)
            pairs.append(QJsonArray{cell.row + 1, cell.column + 1});
        return pairs;
    };
    fields.bind("recorded", recorded, write, [&](const QJsonValue& json) {
        std::vector<Cell> rounds;
        for (const QJsonValue round : Fields::listOf(json, "recorded")) {
            const int row = round[0].toInt();
            const int column = round[1].toInt();
            Fields::require(std::min(row, column) >= 1 && row <= game.rows() && column <= game.columns(), "recorded");
            rounds.push_back({row - 1, column - 1});
        }
        return rounds;
    });
}

void tieExperiment(Fields& fields, ExperimentSettings& settings, const Game& game)
{
    static constexpr Keywords<MoveSource, 5> sourceWords{{"optimal", "given", "uniform", "person", "learner"}};
    fields.keyword("row_side", settings.sources.a, sourceWords);
    fields.keyword("column_side", settings.sources.b, sourceWords);
    tieMixture(fields, "p", settings.mixture.a, game.rows());
    tieMixture(fields, "q", settings.mixture.b, game.columns());
    fields.seed(settings.seed);
    fields.whole("rounds", settings.rounds, 0, ExperimentSettings::mostRounds);
    fields.optional("optimal_p", settings.savedOptimum, [&](PerPlayer<Vector>& pair) {
        tieMixture(fields, "optimal_p", pair.a, game.rows());
        tieMixture(fields, "optimal_q", pair.b, game.columns());
        Fields::require(!fields.isReading() || (!pair.a.empty() && !pair.b.empty() && evaluate(game, pair).isOptimal()),
                        "optimal_p");
    });
    tieRounds(fields, settings.recorded, game);
    settings = settings.fittedTo(game);
}

void tieComparison(Fields& fields, ComparisonSettings& settings)
{
    fields.whole("steps", settings.steps, ComparisonSettings::fewestSteps, ComparisonSettings::mostSteps);
    // The usual runs name a second row even if the game has none.
    fields.list("runs", settings.runs, ComparisonSettings::mostRuns, [](Fields& run, IterationSettings& each) {
        tieIterations(run, each, {limits::strategies, limits::strategies});
    });
    Fields::require(!settings.runs.empty(), "runs");
    static constexpr Keywords<Learner, 3> learnerWords{{"regret", "regret-plus", "weights"}};
    fields.list("learners", settings.learners, std::ssize(learnerWords.words),
                [](Fields& each, Learner& learner) { each.keyword("name", learner, learnerWords); });
}

void tieRows(Fields& fields, RowChoice& rows)
{
    static constexpr Keywords<RowChoice::Kind, 5> kindWords{{"usual", "all", "range", "ends", "every"}};
    fields.keyword("kind", rows.kind, kindWords);
    fields.whole("count", rows.count, 0, limits::steps);
    fields.whole("first", rows.first, 1, limits::steps);
    Fields::require(rows.count > 0 || rows.kind != RowChoice::Kind::Every, "count");
}

/// An answer is the list of what was typed. A draft has that list under its one key.
void tieEntries(Fields& fields, QMap<QString, Entries>& sheets)
{
    static constexpr Keywords<Entry::Kind, 3> kindWords{{"answer", "hint", "shown"}};
    const auto write = [](const QMap<QString, Entries>& all) {
        QJsonObject json;
        for (const auto& [name, entries] : all.asKeyValueRange()) {
            QJsonArray list;
            for (const Entry& entry : entries) {
                const QJsonArray typed = QJsonArray::fromStringList(entry.typed);
                list.append(entry.kind == Entry::Kind::Answer  ? QJsonValue(typed)
                            : entry.kind == Entry::Kind::Draft ? QJsonValue(QJsonObject{{"draft", typed}})
                                                               : QJsonValue(kindWords.wordFor(entry.kind)));
            }
            json[name] = list;
        }
        return json;
    };
    fields.bind("entries", sheets, write, [](const QJsonValue& json) {
        QMap<QString, Entries> all;
        for (const QString& name : Fields(json, "entries").object().keys()) {
            const QJsonArray list = Fields::listOf(json[name], "entries");
            Fields::require(list.size() <= HandWork::mostEntries + 1, "entries");
            for (const QJsonValue each : list) {
                const QJsonValue draft = each["draft"];
                const auto kind = each.isArray()    ? Entry::Kind::Answer
                                  : draft.isArray() ? Entry::Kind::Draft
                                                    : kindWords.valueOf(each.toString());
                Fields::require(kind.has_value(), "entries");
                Entry& entry = all[name].emplace_back(Entry{*kind});
                for (const QJsonValue typed : (draft.isArray() ? draft : each).toArray())
                    entry.typed << Fields::textOf(typed, "entries");
            }
        }
        return all;
    });
}

void tiePosition(Fields& fields, TaskPosition& position, int experiments)
{
    static constexpr Keywords<ChartView, 3> chartWords{{"value", "p", "q"}};
    static constexpr Keywords<PictureKind, 3> pictureWords{{"lines", "triangle", "what-if"}};
    static constexpr Keywords<Player, 2> sideWords{{"rows", "columns"}};
    static constexpr Keywords<CompareView, 2> comparisonWords{{"errors", "estimates"}};
    fields.whole("steps", position.steps, 0, limits::steps);
    if (fields.isReading())
        position.currentStep = position.steps;
    fields.whole("current_step", position.currentStep, 0, position.steps);
    fields.keyword("chart", position.chart, chartWords);
    fields.optional("logarithmic", position.logarithmic, [&](bool& isOn) { fields.flag("logarithmic", isOn); });
    fields.keyword("picture", position.picture, pictureWords);
    fields.whole("geometry_step", position.geometryStep, 0, anyCount);
    fields.keyword("geometry_side", position.geometrySide, sideWords);
    fields.whole("working_step", position.workingStep, 0, anyCount);
    fields.index("experiment", position.experiment, experiments);
    fields.flag("statistics", position.showsStatistics);
    fields.text("drill", position.worksheet);
    fields.keyword("comparison", position.comparison, comparisonWords);
    fields.text("tab", position.tab);
}

} // namespace

void tieProblem(Fields& fields, Problem& problem)
{
    fields.bind("payoffs", problem, writePayoffs, [](const QJsonValue& json) {
        return readPayoffs(json, "payoffs", limits::strategies, ReadCause::TooManyStrategies);
    });
    Fields::require(fields.has("payoffs"), "payoffs");
    fields.text("title", problem.title);
    fields.text("statement", problem.statement);
    fields.text("row_player", problem.playerNames.a);
    fields.text("column_player", problem.playerNames.b);
    tieNames(fields, "row_names", problem, Player::A);
    tieNames(fields, "column_names", problem, Player::B);
    tieKind(fields, problem);
    bool isBlank = problem.isBlank();
    if (isBlank || fields.isReading())
        fields.flag("blank", isBlank);
    if (isBlank && fields.isReading()) {
        const std::pair written(problem.game(), problem.payoffsOfB().game());
        problem.clearPayoffs();
        Fields::require(written == std::pair(problem.game(), problem.payoffsOfB().game()), "blank");
    }
}

void tieEpsilon(Fields& fields, std::optional<Payoff>& asked)
{
    fields.optional("epsilon", asked, [&](Payoff& epsilon) {
        fields.bind("epsilon", epsilon, writeNumber,
                    [](const QJsonValue& json) { return readPayoff(Fields::textOf(json, "epsilon")); });
        Fields::require(epsilon.value.sign() >= 0, "epsilon");
    });
}

void tieRule(Fields& fields, Rule& rule)
{
    fields.text("a", rule.choices.a);
    fields.text("b", rule.choices.b);
    fields.text("payoff", rule.payoff);
    fields.text("payoff_b", rule.payoffOfB);
    fields.text("story", rule.story);
    fields.map("words", rule.words);
    fields.flag("with_guess", rule.withGuess);
    fields.list("data", rule.data, anyCount, [](Fields& inner, Datum& datum) {
        inner.text("name", datum.name);
        inner.text("figures", datum.figures);
    });
}

void tieNotes(Fields& fields, Notes& notes)
{
    fields.list("notes", notes, Note::mostNotes, [](Fields& inner, Note& note) {
        inner.text("text", note.text);
        inner.text("after", note.after);
        QMap<QString, QString> pictures;
        for (const auto& [name, file] : note.pictures.asKeyValueRange())
            pictures[name] = QString::fromLatin1(file.toBase64());
        inner.map("pictures", pictures);
        if (!inner.isReading())
            return;
        if (note.text.size() > Note::mostCharacters)
            throw ReadError{.cause = ReadCause::FieldPastLimit, .text = "text", .expected = Note::mostCharacters};
        for (const auto& [name, letters] : pictures.asKeyValueRange()) {
            const QByteArray file = QByteArray::fromBase64(letters.toLatin1());
            if (file.size() > Note::mostPictureBytes)
                throw ReadError{
                    .cause = ReadCause::FieldPastLimit, .text = "pictures", .expected = Note::mostPictureBytes};
            Fields::require(file.startsWith("\x89PNG") || file.startsWith("\xff\xd8"), "pictures");
            note.pictures[name] = file;
        }
    });
}

void tieTask(Fields& fields, Task& task)
{
    tieProblem(fields, task.problem);
    const Game& game = task.problem.game();
    fields.optional("kept_payoffs_b", task.keptPayoffsOfB, [&](Problem& payoffs) {
        tiePayoffsOfB(fields, "kept_payoffs_b", payoffs, game);
        Fields::require(!task.problem.isBlank(), "kept_payoffs_b");
    });
    fields.text("example", task.example);
    fields.optional("rule", task.rule,
                    [&](Rule& rule) { fields.group("rule", [&](Fields& inner) { tieRule(inner, rule); }); });
    fields.group("iterations", [&](Fields& inner) {
        tieIterations(inner, task.iterations, {game.rows(), game.columns()});
    });
    fields.keyword("layout", task.layout, layoutWords);
    fields.keyword("stop", task.stop, stopWords);
    tieEpsilon(fields, task.epsilon);
    fields.text("method", task.method);
    fields.optional("program", task.program, [&](Problem& table) { tieProgram(fields, table); });
    fields.list("experiments", task.experiments, Task::mostExperiments,
                [&](Fields& inner, ExperimentSettings& each) { tieExperiment(inner, each, game); });
    Fields::require(!task.experiments.empty(), "experiments");
    fields.group("comparison", [&](Fields& inner) { tieComparison(inner, task.comparison); });
    fields.bind(
        "checked_table", task.checkedTable, [](const QByteArray& bytes) { return QString(bytes.toBase64()); },
        [](const QJsonValue& json) {
            return QByteArray::fromBase64(Fields::textOf(json, "checked_table").toLatin1());
        });
    fields.texts("checked_columns", task.checkedReading.columns);
    fields.optional("checked_scheme", task.checkedReading.scheme,
                    [&](Scheme& scheme) { fields.keyword("checked_scheme", scheme, schemeWords); });
    fields.optional("asked", task.asked, [&](QStringList& names) { fields.texts("asked", names); });
    fields.whole("steps_asked", task.stepsAsked, 0, Task::mostStepsAsked);
    fields.flag("left_out", task.isLeftOut);
    fields.group("report_rows", [&](Fields& inner) { tieRows(inner, task.reportRows); });
    fields.text("conclusions", task.conclusions);
    tieNotes(fields, task.notes);
    fields.keyword("by_hand", task.handWork.setting, byHandWords);
    fields.flag("leaves_arithmetic", task.handWork.leavesArithmetic);
    tieEntries(fields, task.handWork.entries);
    fields.texts("lecture", task.lecture);
    fields.group("position",
                 [&](Fields& inner) { tiePosition(inner, task.position, static_cast<int>(task.experiments.size())); });
}

} // namespace maximin
