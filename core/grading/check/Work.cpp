#include "core/grading/check/Work.h"

#include "core/documents/FileBytes.h"
#include "core/games/search/Matrices.h"
#include "core/grading/check/Cells.h"
#include "core/grading/check/Headings.h"
#include "core/grading/check/WrittenTableReader.h"
#include <QRegularExpression>
#include <QSet>

namespace maximin {

namespace {

struct FoundTable {
    const StepRows* rows = nullptr;
    const Problem* problem = nullptr;
    ColumnMapping mapping;
    std::size_t gameLine = 0;
};

/// The first matrix since the table before whose size fits. Failing that, any other whose payoffs fit too.
std::optional<FoundTable> withOwnGame(const Contents& contents, const StepRows& rows, const DocumentTask& task,
                                      std::size_t since, const Watch& watch)
{
    std::optional<FoundTable> doubtful;
    for (const bool isNear : {true, false}) {
        for (const FoundMatrix& matrix : task.matrices) {
            const Game& game = matrix.problem.game();
            const bool isTheBlock = matrix.firstLine <= rows.lines.back() && matrix.endLine > rows.lines.front() &&
                                    game.columns() + 2 >= rows.width();
            if (isTheBlock || isNear != (matrix.firstLine >= since && matrix.firstLine <= rows.lines.front()))
                continue;
            if (std::optional<ColumnMapping> mapping = placeColumns(contents, rows, matrix.problem, watch)) {
                FoundTable found{&rows, &matrix.problem, std::move(*mapping), matrix.firstLine};
                if (isNear || found.mapping.isConvincing)
                    return found;
                doubtful = doubtful.value_or(found);
            }
        }
    }
    return doubtful;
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

std::vector<FoundTable> findTables(const Contents& contents, const std::vector<StepRows>& blocks,
                                   const DocumentTask& task, const CheckRequest& request, const Watch& watch)
{
    std::vector<FoundTable> found;
    std::size_t since = 0;
    for (const StepRows& rows : blocks) {
        if (!mayBeTable(contents, rows, blocks.size() == 1))
            continue;
        std::optional<FoundTable> table;
        if (!request.game)
            table = withOwnGame(contents, rows, task, since, watch);
        else if (std::optional<ColumnMapping> mapping = placeColumns(contents, rows, *request.game, watch))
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
            found.mapping.isConvincing};
}

TableError whyNothing(const Contents& contents, const std::vector<StepRows>& blocks, bool hasGame)
{
    const StepRows* likeliest = nullptr;
    for (const StepRows& rows : blocks) {
        if (rows.stepColumn && rows.width() >= 5 && (*rows.stepColumn == 0 || !hasRowNames(contents, rows)) &&
            (!likeliest || rows.lines.size() > likeliest->lines.size()))
            likeliest = &rows;
    }
    if (!likeliest)
        return {TableCause::NoRows};
    return {hasGame ? TableCause::Misfit : TableCause::NoGame,
            contents[likeliest->lines.front()].place,
            {},
            likeliest->width()};
}

CheckedWork checkTasks(const Work& read, const CheckRequest& request, const Watch& watch)
{
    const Contents& contents = read.contents;
    const std::vector<DocumentTask>& tasks = read.tasks;
    const std::vector<std::vector<StepRows>>& blocks = read.blocks;
    std::vector<std::vector<FoundTable>> tables;
    for (std::size_t k = 0; k < tasks.size(); ++k)
        tables.push_back(findTables(contents, blocks[k], tasks[k], request, watch));
    if (!request.game && tasks.size() > 1)
        returnAppendices(read, tables, watch);
    std::ranges::for_each(tables, keepLikeliest);
    const auto answersIn = [&](std::size_t first, std::size_t end, const CheckedTask& task) {
        return checkAnswers({std::span(contents).subspan(first, end - first), task.table.get(), read.isPdf},
                            task.problem.game(), watch.silent());
    };
    const auto isConvincing = [](const std::vector<FoundTable>& own) {
        return !own.empty() && own.front().mapping.isConvincing;
    };
    const bool anyConvinces = std::ranges::any_of(tables, isConvincing);
    CheckedWork work;
    int number = 0;
    for (std::size_t k = 0; k < tasks.size(); ++k) {
        const DocumentTask& task = tasks[k];
        // The named game has one table, and the work's other tasks are about other games.
        if (request.game && (!work.empty() || tables[k].empty() || (anyConvinces && !isConvincing(tables[k]))))
            continue;
        tables[k].resize(request.game ? 1 : tables[k].size());
        for (std::size_t t = 0; t < tables[k].size(); ++t) {
            const FoundTable& table = tables[k][t];
            CheckedTask& checked = work.emplace_back(checkedTask(contents, table, request, watch));
            const bool isNewGame = t == 0 || table.problem != tables[k][t - 1].problem;
            checked.number = number += isNewGame ? 1 : 0;
            const auto next =
                std::find_if(tables[k].begin() + static_cast<std::ptrdiff_t>(t), tables[k].end(),
                             [&](const FoundTable& later) { return later.gameLine > table.rows->lines.back(); });
            const std::size_t end = next == tables[k].end() ? task.endLine : next->gameLine;
            if (isNewGame)
                checked.answers = answersIn(t == 0 ? task.firstLine : std::min(table.gameLine, end), end, checked);
        }
        if (tables[k].empty() && !task.matrices.empty() &&
            whyNothing(contents, blocks[k], true).cause == TableCause::NoRows) {
            CheckedTask& checked = work.emplace_back(CheckedTask{++number, task.matrices.front().problem});
            checked.answers = answersIn(task.firstLine, task.endLine, checked);
        }
    }
    if (std::ranges::any_of(work, [](const CheckedTask& task) { return task.table || !task.answers.empty(); }))
        return work;
    for (std::size_t k = 0; k < tasks.size(); ++k) {
        const auto isAbove = [&](const FoundMatrix& matrix) {
            return matrix.endLine <= blocks[k].back().lines.front();
        };
        if (const TableError why =
                whyNothing(contents, blocks[k],
                           request.game || (!blocks[k].empty() && std::ranges::any_of(tasks[k].matrices, isAbove)));
            why.cause != TableCause::NoRows)
            throw TableError(why);
    }
    throw TableError{TableCause::NoRows};
}

} // namespace

bool CheckedTask::isRight() const
{
    return (!table || !table->firstMistake()) && std::ranges::all_of(answers, &StatedAnswer::isRight);
}

Expected<Work, TableError> readWork(QByteArrayView bytes, const Watch& watch)
{
    const IdentifiedFile file = identify(bytes);
    // A text that is too long is known before it is read. Markup has many lines to a row.
    if (file.format == FileFormat::Text && file.text.count(u'\n') >= TableError::mostLines)
        return failure(TableError{TableCause::TooLong});
    auto contents = readContents(file, watch.silent());
    if (!contents)
        return failure(TableError{.cause = TableCause::File, .file = contents.error()});
    if (std::ssize(*contents) > TableError::mostLines + 1)
        return failure(TableError{TableCause::TooLong});
    Work work{std::move(*contents), {}, {}, file.format == FileFormat::Pdf};
    work.tasks = findTasks(work.contents, watch.silent());
    for (const DocumentTask& task : work.tasks)
        work.blocks.push_back(findStepRows(work.contents, task.firstLine, task.endLine, watch));
    return work;
}

Expected<CheckedWork, TableError> checkWork(const Work& work, const CheckRequest& request, const Watch& watch)
{
    try {
        return checkTasks(work, request, watch);
    } catch (const TableError& error) {
        return failure(error);
    }
}

Expected<CheckedWork, TableError> checkWork(QByteArrayView bytes, const CheckRequest& request, const Watch& watch)
{
    return readWork(bytes, watch).and_then([&](const Work& work) { return checkWork(work, request, watch); });
}

bool holdsTableOf(const Work& work, const Problem& problem, const Watch& watch)
{
    for (std::size_t k = 0; k < work.tasks.size(); ++k) {
        const std::vector<FoundTable> tables =
            findTables(work.contents, work.blocks[k], work.tasks[k], {problem}, watch);
        if (std::ranges::any_of(tables, [](const FoundTable& table) { return table.mapping.isConvincing; }))
            return true;
    }
    return false;
}

CheckedTask checkAnswersOf(const Work& work, int number, const Problem& problem, const Watch& watch)
{
    static const QRegularExpression digits(R"(\d+)");
    ContentLines lines = work.contents;
    if (number > 0) {
        const auto task = std::ranges::find(
            work.tasks, number, [](const DocumentTask& each) { return digits.match(each.title).captured().toInt(); });
        lines =
            task == work.tasks.end() ? ContentLines() : lines.subspan(task->firstLine, task->endLine - task->firstLine);
    }
    return {.problem = problem, .answers = checkAnswers({lines, nullptr, work.isPdf}, problem.game(), watch)};
}

Expected<QByteArray, TableError> loadWorkFile(const QString& path)
{
    return readFileBytes(path).map_error(
        [](const ReadError& error) { return TableError{.cause = TableCause::File, .file = error}; });
}

} // namespace maximin
