#include "core/documents/NumberReader.h"
#include "core/games/table/GridReader.h"
#include "core/games/table/Layout.h"
#include "core/games/table/Wording.h"
#include "core/project/MixtureReader.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

/// "1,5" over "2,5" is read as two columns, though it could be one.
bool mayHoldDecimalCommas(const Layout& layout)
{
    return layout.columnNames.empty() && std::ranges::all_of(layout.rows, [](const GridRow& row) {
               return row.size() == 2 && hasNumberForm(row.text);
           });
}

/// 7,3 in every cell may be the payoffs of two players.
bool mayBePairs(const Layout& layout)
{
    static const QRegularExpression pair(R"(\d,(?:0|[1-9]\d?)$)");
    return layout.rows.size() > 1 && layout.columns > 1 && std::ranges::all_of(layout.rows, [&](const GridRow& row) {
               return std::ranges::all_of(std::span(row.cells).subspan(layout.named ? 1 : 0, layout.columns),
                                          [](const GridCell& cell) { return pair.match(cell.text).hasMatch(); });
           });
}

/// The first or last row, if it alone is so named. A mere p or q may name a strategy, so its figures must agree.
std::optional<int> findProbabilities(const Layout& layout, const Game& game)
{
    const auto isNamedSo = [](const GridRow& row) { return namesProbabilities(row.name()); };
    if (!layout.named || game.rows() < 2 || std::ranges::count_if(layout.rows, isNamedSo) != 1)
        return std::nullopt;
    const int row = isNamedSo(layout.rows.front()) ? 0 : game.rows() - 1;
    const auto& figures = game.row(row);
    const Rational sum = std::accumulate(figures.begin(), figures.end(), Rational(0));
    const auto shares = std::ranges::count_if(figures, [](const Rational& each) { return each > 0 && each < 1; });
    const bool agree = 2 * shares >= game.columns() || (std::ranges::min(figures) >= 0 && (sum == 1 || sum == 100));
    return isNamedSo(layout.rows[row]) && (agree || hasLongWord(layout.rows[row].name())) ? std::optional(row)
                                                                                          : std::nullopt;
}

/// The row is no decision even if it holds a slip. The notice has its sum, unless that is 1.
ReadNotice takeProbabilities(Problem& problem, int row, int line)
{
    QStringList figures;
    Payoff sum{0, problem.payoff({row, 0}).spelling};
    for (int j = 0; j < problem.game().columns(); ++j) {
        figures << writeNumber(problem.payoff({row, j}));
        sum.value += problem.game().at(row, j);
    }
    const auto read = readProbabilities(figures.join("; "), problem.game().columns());
    problem = problem.withoutStrategies(Player::A, {row});
    problem.setKind(GameKind::Nature);
    problem.nature.probabilities = read ? read->shares : Vector();
    return {.kind = read ? ReadNotice::Kind::ProbabilitiesRead : ReadNotice::Kind::LineSkipped,
            .line = line,
            .text = read && sum.value == 1 ? QString() : writeNumber(sum)};
}

} // namespace

void giveName(Problem& problem, Player player, int index, QStringView cell)
{
    // The apostrophe only kept a spreadsheet from taking the name for a formula, or this reader for a margin.
    const bool guarded =
        cell.size() > 1 && cell[0] == u'\'' && (QStringView(u"=+-@").contains(cell[1]) || isMarginLabel(cell.mid(1)));
    problem.setStrategyName(player, index, cell.mid(guarded ? 1 : 0).toString().simplified().toStdString());
}

ImportedGame readTable(GridRows rows, Grid::Split split, const ReadOptions& options)
{
    Layout layout = findBlock(rows, split);
    layOut(layout, options);
    ImportedGame game = readPayoffs(layout);
    Problem& problem = game.project.task().problem;
    for (int i = 0; layout.named && i < std::ssize(layout.rows); ++i)
        giveName(problem, Player::A, i, layout.rows[i].name());
    for (int j = 0; j < std::ssize(layout.columnNames); ++j)
        giveName(problem, Player::B, j, layout.columnNames[j].text);
    if (split == Grid::Split::Commas && mayHoldDecimalCommas(layout))
        game.notices.push_back({ReadNotice::Kind::CommasAsSeparators, layout.rows.front().line});
    if (mayBePairs(layout))
        game.notices.push_back(
            {ReadNotice::Kind::PairsPossible, layout.rows.front().line, ReadOptions{.barePairs = true}});
    if (const auto row = findProbabilities(layout, problem.game()))
        game.notices.push_back(takeProbabilities(problem, *row, layout.rows[*row].line));
    return game;
}

} // namespace maximin
