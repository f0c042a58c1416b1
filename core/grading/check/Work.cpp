#include "core/grading/check/Work.h"

#include "core/documents/FileBytes.h"
#include "core/games/search/Matrices.h"
#include "core/grading/check/Cells.h"
#include "core/grading/check/Headings.h"
#include "core/grading/check/WrittenTableReader.h"
#include <QRegularExpression>
#include <QSet>
#include <set>

namespace maximin {

namespace {

struct FoundTable {
    const StepRows* rows = nullptr;
    const Problem* problem = nullptr;
    ColumnMapping mapping;
    std::size_t gameLine = 0;
};

bool isTheBlock(const FoundMatrix& matrix, const StepRows& rows)
{
    return matrix.firstLine <= rows.lines.back() && matrix.endLine > rows.lines.front() &&
           matrix.problem.game().columns() + 2 >= rows.width();
}

/// The first matrix whose payoffs fit, those since the table before coming first; or a later one that leaves no
/// mistake.
std::optional<FoundTable> withOwnGame(const Contents& contents, const StepRows& rows, const DocumentTask& task,
                                      std::size_t since, const Watch& watch)
{
    std::optional<FoundTable> best;
    for (const bool isNear : {true, false}) {
        for (const FoundMatrix& matrix : task.matrices) {
            if (isTheBlock(matrix, rows) ||
                isNear != (matrix.firstLine >= since && matrix.firstLine <= rows.lines.front()))
                continue;
            const std::optional<ColumnMapping> mapping = placeColumns(contents, rows, matrix.problem, watch);
            // A table that is wrong throughout is likelier to be of a matrix that we could not read.
            if (!mapping ||
                (!mapping->isConvincing && 2 * mapping->mistakes > std::min<std::int64_t>(10, std::ssize(rows.lines))))
                continue;
            const FoundTable found{&rows, &matrix.problem, *mapping, matrix.firstLine};
            if (mapping->isConvincing && mapping->mistakes == 0)
                return found;
            if (!best || (mapping->isConvincing && !best->mapping.isConvincing))
                best = found;
        }
    }
    return best;
}

/// A matrix, a tableau or a list of frequencies has another name in each row, where a player's choices repeat.
bool hasRowNames(const Contents& contents, const StepRows& rows)
{
    QSet<QString> names;
    return std::ranges::all_of(rows.lines, [&](std::size_t line) {
        const QString name = rows.cellsOf(contents[line].text).value(0);
        const bool isNew = !names.contains(name);
        names << name;
        return isNew && !isFigure(name);
    });
}

/// A few rows of small numbers fit by chance too often, unless they are numbered or headed.
bool mayBeTable(const Contents& contents, const StepRows& rows, bool isAlone)
{
    return isAlone || (rows.lines.size() >= 2 && rows.stepColumn) ||
           (rows.lines.size() >= 5 && !hasRowNames(contents, rows));
}

std::optional<ColumnMapping> mappingOf(const Work& work, std::size_t task, const StepRows& rows, const Problem& problem,
                                       const Watch& watch)
{
    auto known = std::ranges::find_if(work.knownMappings, [&](const auto& entry) { return entry.first == problem; });
    Work::Mappings& mappings = known != work.knownMappings.end()
                                   ? known->second
                                   : work.knownMappings.emplace_back(problem, Work::Mappings()).second;
    const std::pair block(task, static_cast<std::size_t>(&rows - work.blocks[task].data()));
    if (!mappings.contains(block))
        mappings.emplace(block, placeColumns(work.contents, rows, problem, watch));
    return mappings.at(block);
}

std::vector<FoundTable> findTables(const Work& work, std::size_t task, const CheckRequest& request, const Watch& watch)
{
    const Contents& contents = work.contents;
    const std::vector<StepRows>& blocks = work.blocks[task];
    std::vector<FoundTable> found;
    std::size_t since = 0;
    for (const StepRows& rows : blocks) {
        if (!mayBeTable(contents, rows, blocks.size() == 1))
            continue;
        std::optional<FoundTable> table;
        if (!request.game)
            table = withOwnGame(contents, rows, work.tasks[task], since, watch);
        else if (std::optional<ColumnMapping> mapping = mappingOf(work, task, rows, *request.game, watch))
            table = FoundTable{&rows, &*request.game, std::move(*mapping)};
        if (table && table->mapping.isConvincing)
            since = rows.lines.back();
        if (table)
            found.push_back(std::move(*table));
    }
    return found;
}

std::ptrdiff_t unreadIn(const ColumnMapping& mapping)
{
    return std::ranges::count(mapping.columns, Quantity::Kind::Unknown, &Quantity::kind);
}

/// The long tables of all the tasks may stand in an appendix, after the last task. Each goes to the task whose game
/// explains more of it.
void returnAppendices(const Work& work, std::vector<std::vector<FoundTable>>& tables, const Watch& watch)
{
    std::vector<FoundTable>& last = tables.back();
    for (const StepRows& rows : work.blocks.back()) {
        const auto own = std::ranges::find(last, &rows, &FoundTable::rows);
        const std::ptrdiff_t unread =
            own != last.end() && own->mapping.isConvincing ? unreadIn(own->mapping) : rows.width();
        for (std::size_t k = 0; rows.stepColumn && rows.lines.size() >= 5 && unread > 0 && k < tables.size(); ++k) {
            if (work.tasks[k].matrices.empty())
                continue;
            const FoundMatrix& game = work.tasks[k].matrices.front();
            const std::optional<ColumnMapping> mapping = placeColumns(work.contents, rows, game.problem, watch);
            if (!mapping || !mapping->isConvincing || unreadIn(*mapping) > 0)
                continue;
            if (own != last.end())
                last.erase(own);
            tables[k].push_back({&rows, &game.problem, *mapping, game.firstLine});
            break;
        }
    }
}

/// Doubtful tables count only where there is no other, and then only the largest.
void keepLikeliest(std::vector<FoundTable>& tables)
{
    if (std::ranges::any_of(tables, [](const FoundTable& table) { return table.mapping.isConvincing; }))
        std::erase_if(tables, [](const FoundTable& table) { return !table.mapping.isConvincing; });
    else if (!tables.empty())
        tables = {std::ranges::max(
            tables, {}, [](const FoundTable& table) { return table.rows->lines.size() * table.rows->width(); })};
}

/// The user's correction holds if it is for a table of this width, and leaves a way to tell each player's moves.
ColumnMapping corrected(ColumnMapping mapping, const QStringList& names, const Game& game)
{
    if (names.size() != std::ssize(mapping.columns))
        return mapping;
    const std::vector<Quantity> all = allQuantities(game);
    ColumnMapping told;
    for (const QString& name : names) {
        const auto named = std::ranges::find(all, name, [](const Quantity& quantity) { return nameOf(quantity); });
        told.columns.push_back(named == all.end() ? all.back() : *named);
    }
    return showsMoves(told.columns) ? told : mapping;
}

CheckedTask checkedTask(const Contents& contents, const FoundTable& found, const CheckRequest& request,
                        const Watch& watch)
{
    const Game& game = found.problem->game();
    const ColumnMapping mapping = corrected(found.mapping, request.reading.columns, game);
    const StepRows& rows = *found.rows;
    if (rows.fault &&
        (rows.fault->cause != TableCause::StepNumber || mapping.columns[*rows.stepColumn].kind == Quantity::Kind::Step))
        throw TableError(*rows.fault);
    const WrittenTable table = writtenTable(contents, rows, *found.problem, mapping);
    const std::optional<Scheme> scheme = request.reading.scheme;
    CheckedTable checked = scheme ? checkTable(game, table, *scheme, request.ties, watch)
                                  : checkTable(game, {table}, {std::begin(allSchemes), std::end(allSchemes)}, watch);
    // So that showing a row later cannot fail.
    for (std::size_t row = checked.rowsChecked; row < table.size(); ++row)
        std::ignore = table.row(row);
    return {1,
            *found.problem,
            std::make_shared<const CheckedTable>(std::move(checked)),
            rows.headings,
            {},
            found.mapping.isConvincing,
            rows.lines.front(),
            rows.lines.back() + 1,
            contents[rows.lines.front()].place};
}

/// Why a block got no verdict. Nothing for a matrix, or for a few stray numbers.
std::optional<TableError> whyPassedOver(const Contents& contents, const StepRows& rows, const DocumentTask& task,
                                        bool isGameNamed)
{
    const Place& place = contents[rows.lines.front()].place;
    const auto isOfMoves = [](const QString& heading) {
        return std::ranges::count(meaningsOf(heading, {}), Quantity::Kind::Choice, &Quantity::kind) > 0;
    };
    const bool countsSteps =
        rows.stepColumn && (*rows.stepColumn == 0 || !hasRowNames(contents, rows)) &&
        (rows.lines.size() >= 3 || contents.size() <= 3 || std::ranges::any_of(rows.headings, isOfMoves));
    if (countsSteps && rows.width() >= 5) {
        const bool hasGame = isGameNamed || std::ranges::any_of(task.matrices, [&](const FoundMatrix& matrix) {
                                 return matrix.endLine <= rows.lines.front();
                             });
        return TableError{hasGame ? TableCause::Misfit : TableCause::NoGame, place, {}, std::ssize(rows.lines)};
    }
    if (rows.lines.size() < 2 || rows.width() < 3 ||
        std::ranges::any_of(task.matrices, [&](const FoundMatrix& matrix) { return isTheBlock(matrix, rows); }))
        return std::nullopt;
    return TableError{TableCause::NotSteps, place};
}

/// The lines of a task from `first` to before `end`, as they bear on one of its games.
AnswerSource answerSource(const Work& work, const DocumentTask& task, std::size_t first, std::size_t end,
                          std::size_t gameLine, std::size_t lastLine)
{
    constexpr std::size_t reach = 60;
    AnswerSource source{std::span(work.contents).subspan(first, end - first), nullptr, work.isPdf,
                        std::max(gameLine, first) - first, std::max(lastLine, first) - first + reach};
    for (const FoundMatrix& matrix : task.matrices) {
        if (matrix.firstLine > gameLine && matrix.firstLine >= first)
            source.laterGames.emplace_back(matrix.firstLine - first, &matrix.problem.game());
    }
    return source;
}

std::vector<std::vector<FoundTable>> tablesByTask(const Work& work, const CheckRequest& request, const Watch& watch)
{
    std::vector<std::vector<FoundTable>> tables;
    for (std::size_t k = 0; k < work.tasks.size(); ++k)
        tables.push_back(findTables(work, k, request, watch));
    if (!request.game && tables.size() > 1)
        returnAppendices(work, tables, watch);
    std::ranges::for_each(tables, keepLikeliest);
    if (request.game && !tables.empty()) {
        // The work's other tasks are about other games, unless their tables fit the named one to the last figure.
        const auto own = std::ranges::max_element(tables, {}, [](const std::vector<FoundTable>& each) {
            return each.empty() ? 0 : each.front().mapping.isConvincing ? 2 : 1;
        });
        for (auto other = tables.begin(); other != tables.end(); ++other)
            std::erase_if(*other, [&](const FoundTable& table) {
                return other != own && (!table.mapping.isConvincing || table.mapping.mistakes > 0);
            });
    }
    return tables;
}

} // namespace

Expected<CheckedWork, TableError> checkWork(const Work& work, const CheckRequest& request, const Watch& watch)
{
    const std::vector<std::vector<FoundTable>> tables = tablesByTask(work, request, watch);
    CheckedWork result;
    std::optional<TableError> unreadable;
    std::set<const StepRows*> taken;
    for (const std::vector<FoundTable>& own : tables)
        std::ranges::transform(own, std::inserter(taken, taken.end()), &FoundTable::rows);
    int number = 0;
    for (std::size_t k = 0; k < tables.size(); ++k) {
        const DocumentTask& task = work.tasks[k];
        bool hasStrangeTable = false;
        for (const StepRows& rows : work.blocks[k]) {
            if (const auto why = whyPassedOver(work.contents, rows, task, request.game.has_value());
                why && !taken.contains(&rows)) {
                result.passedOver.push_back(*why);
                hasStrangeTable = hasStrangeTable || why->cause != TableCause::NotSteps;
            }
        }
        const auto addAnswers = [&](CheckedTask& checked, AnswerSource source) {
            source.table = checked.table.get();
            source.hasStrangeTable = hasStrangeTable && !checked.table;
            if (request.game)
                source.gameLine.reset();
            checked.answers = checkAnswers(source, checked.problem.game(), result.passedOver, watch.silent());
            const auto above = static_cast<std::size_t>(source.lines.data() - work.contents.data());
            for (StatedAnswer& answer : checked.answers) {
                answer.firstLine += above;
                answer.endLine += above;
            }
        };
        const Problem* game = nullptr;
        for (auto table = tables[k].begin(); table != tables[k].end(); ++table) {
            try {
                result.tasks.push_back(checkedTask(work.contents, *table, request, watch));
            } catch (const TableError& error) {
                result.passedOver.push_back(error);
                unreadable = unreadable.value_or(error);
                continue;
            }
            const bool isNewGame = std::exchange(game, table->problem) != table->problem;
            result.tasks.back().number = number += isNewGame ? 1 : 0;
            if (!isNewGame)
                continue;
            const auto next = std::find_if(table, tables[k].end(), [&](const FoundTable& later) {
                return later.gameLine > table->rows->lines.back();
            });
            const std::size_t end = next == tables[k].end() ? task.endLine : next->gameLine;
            const std::size_t first = table == tables[k].begin() ? task.firstLine : std::min(table->gameLine, end);
            addAnswers(result.tasks.back(),
                       answerSource(work, task, first, end, table->gameLine, table->rows->lines.back()));
        }
        if (tables[k].empty() && !task.matrices.empty() && !request.game) {
            const FoundMatrix& matrix = task.matrices.front();
            addAnswers(result.tasks.emplace_back(CheckedTask{++number, matrix.problem}),
                       answerSource(work, task, task.firstLine, task.endLine, matrix.firstLine, matrix.endLine));
        }
    }
    if (std::ranges::any_of(result.tasks, [](const CheckedTask& task) { return task.table || !task.answers.empty(); }))
        return result;
    if (unreadable)
        return failure(*unreadable);
    // The longest block that counts steps tells best why nothing was checked.
    TableError why;
    if (const auto longest = std::ranges::max_element(result.passedOver, {}, &TableError::found);
        longest != result.passedOver.end() && longest->found > 0) {
        why = *longest;
        result.passedOver.erase(longest);
    }
    why.passedOver = std::move(result.passedOver);
    return failure(why);
}

bool CheckedWork::isRight() const
{
    return std::ranges::all_of(tasks, &CheckedTask::isRight);
}

bool CheckedTask::isRight() const
{
    return (!table || !table->firstMistake()) && std::ranges::all_of(answers, &StatedAnswer::isRight);
}

Expected<Work, TableError> readWork(const IdentifiedFile& file, const Watch& watch)
{
    // A text that is too long is known before it is read. Markup has many lines to a row.
    if (file.format == FileFormat::Text && file.text.count(u'\n') >= TableError::mostLines)
        return failure(TableError{TableCause::TooLong});
    auto contents = readContents(file, watch.silent());
    if (!contents)
        return failure(TableError{.cause = TableCause::File, .file = contents.error()});
    if (std::ssize(*contents) > TableError::mostLines + 1)
        return failure(TableError{TableCause::TooLong});
    Work work{std::move(*contents), {}, {}, file.format == FileFormat::Pdf, {}};
    work.tasks = findTasks(work.contents, watch.silent());
    for (const DocumentTask& task : work.tasks)
        work.blocks.push_back(findStepRows(work.contents, task.firstLine, task.endLine, watch));
    return work;
}

Expected<CheckedWork, TableError> checkWork(QByteArrayView bytes, const CheckRequest& request, const Watch& watch)
{
    // The decoded text is as large as the work, and is gone before the check begins.
    const auto work = readWork(identify(bytes), watch);
    return work.and_then([&](const Work& read) { return checkWork(read, request, watch); });
}

bool holdsTableOf(const Work& work, const Problem& problem, const Watch& watch)
{
    for (std::size_t k = 0; k < work.tasks.size(); ++k) {
        const std::vector<FoundTable> tables = findTables(work, k, {problem}, watch);
        if (std::ranges::any_of(tables, [](const FoundTable& table) { return table.mapping.isConvincing; }))
            return true;
    }
    return false;
}

Expected<QByteArray, TableError> loadWorkFile(const QString& path)
{
    return readFileBytes(path).map_error(
        [](const ReadError& error) { return TableError{.cause = TableCause::File, .file = error}; });
}

} // namespace maximin
