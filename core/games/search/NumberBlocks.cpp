#include "core/games/search/NumberBlocks.h"

#include "core/documents/NumberReader.h"
#include "core/games/table/GridReader.h"
#include "core/games/table/Wording.h"

#include <algorithm>

namespace maximin {

namespace {

/// Whether each of the first rows ends in its least payoff.
bool endInMinima(const Game& game, int rows)
{
    for (int i = 0; i < rows; ++i) {
        if (game.columns() < 3 || *std::min_element(game.row(i).begin(), game.row(i).end() - 1) != game.row(i).back())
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

/// Finds the payoffs amid headings that span, and amid margins that only their figures show. Empty unless there are
/// such headings or margins, and all the rest is a matrix.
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
    // The corner between two margins may be empty, and scores may follow the lower one.
    const qsizetype excess = cells.back().size() - first->size();
    cells.back() = (cells.back() << "0").mid(0, first->size());
    std::vector<std::vector<Payoff>> payoffs;
    PerPlayer<QStringList> names{{}, first == cells.begin() ? QStringList() : first[-1].mid(left)};
    int spanning = 0;
    for (const QStringList& row : std::span(first, cells.end())) {
        names.a << row.value(left - 1);
        spanning += row.mid(0, std::max<qsizetype>(left - 1, 0)).join(QString()).isEmpty() ? 0 : 1;
        if (firstNumber(row) != left || row.size() != first->size() ||
            (!names.a.back().isEmpty() && !names.a.back()[0].isLetter()))
            return std::nullopt;
        payoffs.emplace_back();
        for (const QString& cell : row.mid(left)) {
            const auto number = readNumber(cell);
            if (!number)
                return std::nullopt;
            payoffs.back().push_back(*number);
        }
    }

    Problem problem(std::move(payoffs));
    const PerPlayer<Game> sides{problem.game(), problem.game().fromOtherSide()};
    const auto endsOddly = [&](Player player) {
        return isIndexedLetter(names[player].value(0)) &&
               !isIndexedLetter(names[player].value(sides[player].rows() - 1));
    };
    const bool both = (endsOddly(Player::A) || endsOddly(Player::B)) && endInMinima(sides.a, sides.a.rows() - 1) &&
                      endInMinima(sides.b, sides.b.rows() - 1);
    bool isTrimmed = isForSolver;
    for (const Player player : bothPlayers) {
        const Game& across = sides[opponent(player)];
        if (both || (endsOddly(player) && endInMinima(across, across.rows()))) {
            problem = problem.withoutStrategies(player, {across.columns() - 1});
            isTrimmed = true;
        }
        for (int k = 0; k < problem.game().strategies(player); ++k)
            giveName(problem, player, k, names[player].value(k));
    }
    if (spanning > 1 || (spanning == 0 && !isTrimmed) || names.b.size() > sides.b.rows() || (excess < 0 && !both) ||
        (excess > 0 && problem.game().rows() == sides.a.rows()))
        return std::nullopt;
    ImportedGame game{Project(Task{std::move(problem)})};
    if (isTrimmed)
        game.notices.push_back({ReadNotice::Kind::MarginsDropped, line});
    return game;
}

} // namespace

std::vector<NumberBlock> BlockCutter::cut(std::size_t first, std::size_t end) const
{
    std::vector<NumberBlock> blocks;
    for (std::size_t next = first; first < end; first = next) {
        while (next < end && contents[next].table == contents[first].table)
            ++next;
        if (contents[first].table == 0)
            cutText(first, next, blocks);
        else
            cutTable(first, next, blocks);
    }
    for (NumberBlock& block : blocks) {
        if (block.reading || !block.isWhole || block.isIterationsOrTableau || options.margins == false)
            continue;
        if (auto framed = readFramed(block.cells, contents[block.firstLine].place.line))
            block.reading = std::move(*framed);
    }
    return blocks;
}

} // namespace maximin
