#include "core/documents/NumberReader.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/table/TableReader.h"
#include "core/games/table/Wording.h"

#include <algorithm>
#include <span>

namespace maximin {

namespace {

using PayoffRows = std::vector<std::vector<Payoff>>;

/// Whether each of the first rows ends, at `column`, in its least payoff.
bool endInMinima(const PayoffRows& rows, std::size_t count, std::size_t column)
{
    return column >= 2 && std::all_of(rows.begin(), rows.begin() + count, [&](const std::vector<Payoff>& row) {
               return row.size() == column + 1 &&
                      std::ranges::min(std::span(row).first(column), {}, &Payoff::value).value == row.back().value;
           });
}

bool endInMaxima(const PayoffRows& rows, std::size_t columns)
{
    if (rows.size() < 3 || std::ranges::any_of(rows, [&](const auto& row) { return row.size() < columns; }))
        return false;
    for (std::size_t j = 0; j < columns; ++j) {
        const auto inColumn = [&](const std::vector<Payoff>& row) { return row[j].value; };
        if (inColumn(*std::ranges::max_element(rows.begin(), rows.end() - 1, {}, inColumn)) != inColumn(rows.back()))
            return false;
    }
    return true;
}

/// For Excel's Solver, a row of unknowns stands above the payoffs, and each row ends in its product with that one.
/// Leaves the header and the payoffs, if the figures bear this out.
bool dropSolverCells(std::vector<QStringList>& cells)
{
    const auto head = std::ranges::find_if(cells, [](const QStringList& row) { return isIndexedLetter(row.value(1)); });
    if (cells.end() - head < 4 || head[1].size() != head->size() || !head[1].front().isEmpty())
        return false;
    const auto endsInProduct = [&](const QStringList& row) {
        const auto total = readNumber(row.value(head->size()));
        Rational sum = 0;
        for (qsizetype j = 1; total && j < head->size(); ++j) {
            const auto payoff = readNumber(row[j]);
            const auto unknown = readNumber(head[1][j]);
            if (!payoff || !unknown)
                return false;
            sum += payoff->value * unknown->value;
        }
        return total && (sum - total->value).abs() * 10'000 < total->value.abs();
    };
    const auto end = std::find_if_not(head + 2, cells.end(), endsInProduct);
    if (end - head < 4 || (end != cells.end() && isIndexedLetter(end->value(0))))
        return false;
    std::vector<QStringList> kept{*head};
    for (const QStringList& row : std::span(head + 2, end))
        kept.push_back(row.mid(0, head->size()));
    cells = std::move(kept);
    return true;
}

} // namespace

std::optional<ImportedGame> readFramed(std::vector<QStringList> cells, int line)
{
    const bool isForSolver = dropSolverCells(cells);
    const auto firstNumber = [](const QStringList& row) {
        return std::ranges::find_if(row, [](const QString& cell) { return hasNumberForm(cell); }) - row.begin();
    };
    const auto first = std::ranges::find_if(cells, [&](const auto& row) { return firstNumber(row) < row.size(); });
    if (cells.end() - first < 2)
        return std::nullopt;
    const qsizetype left = firstNumber(*first);
    PayoffRows rows;
    QStringList names;
    qsizetype spanning = 0;
    for (auto row = first; row != cells.end(); ++row) {
        names << row->value(left - 1);
        spanning += row->mid(0, std::max<qsizetype>(left - 1, 0)).join(QString()).isEmpty() ? 0 : 1;
        if (firstNumber(*row) != left || left == row->size() ||
            (!names.back().isEmpty() && !names.back()[0].isLetter()))
            return std::nullopt;
        rows.emplace_back();
        for (const QString& cell : row->mid(left)) {
            const auto number = readNumber(cell);
            if (!number)
                return std::nullopt;
            rows.back().push_back(*number);
        }
    }

    const QStringList header = first == cells.begin() ? QStringList() : first[-1].mid(left);
    std::size_t width = rows.front().size();
    const bool oddColumn = isIndexedLetter(header.value(0)) && !isIndexedLetter(header.value(qsizetype(width) - 1));
    const bool oddRow = isIndexedLetter(names.front()) && !isIndexedLetter(names.back());
    const bool both =
        (oddColumn || oddRow) && endInMinima(rows, rows.size() - 1, width - 1) && endInMaxima(rows, width - 1);
    const bool dropsRow = both || (oddRow && endInMaxima(rows, width));
    const bool dropsColumn = both || (oddColumn && endInMinima(rows, rows.size(), width - 1));
    rows.resize(rows.size() - (dropsRow ? 1 : 0));
    if (spanning > 1 || (spanning == 0 && !isForSolver && !dropsRow && !dropsColumn) ||
        header.size() > std::ssize(rows.front()) ||
        std::ranges::any_of(rows, [&](const auto& row) { return row.size() != width; }))
        return std::nullopt;
    width -= dropsColumn ? 1 : 0;
    for (std::vector<Payoff>& row : rows)
        row.resize(width);

    ImportedGame game{Project(Task{Problem(std::move(rows))})};
    Problem& problem = game.project.task().problem;
    for (const Player player : bothPlayers) {
        for (int k = 0; k < problem.game().strategies(player); ++k)
            giveName(problem, player, k, (player == Player::A ? names : header).value(k));
    }
    if (dropsRow || dropsColumn || isForSolver)
        game.notices.push_back({ReadNotice::Kind::MarginsDropped, line});
    return game;
}

} // namespace maximin
