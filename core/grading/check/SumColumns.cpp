#include "core/grading/check/SumColumns.h"

#include "core/math/check/Track.h"

namespace maximin {

namespace {

using Kind = Quantity::Kind;
using Moves = std::vector<std::optional<int>>;
using Columns = std::vector<std::optional<int>>;

/// A sum that is wrong and carried on spoils only one of these steps, where it would spoil all later totals.
bool growsBy(const Sample::Column& column, int row, const Rational& payoff)
{
    const WrittenCell& cell = column.figures[row];
    if (!cell.value || (row > 0 && !column.figures[row - 1].value))
        return false;
    const Rational before = row > 0 ? *column.figures[row - 1].value : Rational();
    const Rational grouped = row > 0 && column.figures[row - 1].mayGroupThousands ? before * 1000 : before;
    if (cell.places == 0)
        return *cell.value == before + payoff || *cell.value == grouped + payoff;
    return cell.match(before + payoff) != WrittenCell::Match::None ||
           cell.match(grouped + payoff) != WrittenCell::Match::None;
}

class Search {
public:
    Search(const Sample& sample, const Game& game, Player player)
        : sample_(sample), game_(game), player_(player), other_(opponent(player)), count_(game.strategies(other_))
    {
    }

    std::vector<MoveReading> readings()
    {
        std::vector<Columns> blocks{headedSums()};
        for (int first = 0; first + count_ <= width(); ++first) {
            Columns& block = blocks.emplace_back();
            for (int k = 0; k < count_; ++k)
                block.emplace_back(first + k);
        }
        std::erase_if(blocks, [this](const Columns& block) {
            return !std::ranges::all_of(
                block, [this](std::optional<int> column) { return column && sample_.columns[*column].isNumeric; });
        });
        for (const Columns& block : blocks)
            add(std::nullopt, movesBehind(block), block);
        for (int column = 0; column < width(); ++column) {
            const Moves& moves = sample_.columns[column].choices[player_];
            if (std::ranges::any_of(sample_.columns[column].named, &Quantity::isAverage))
                continue;
            if (std::ranges::count(moves, std::optional<int>()) >
                (names(column, {Kind::Choice, player_}) ? sample_.rows / 2 : sample_.rows / 5))
                continue;
            add(column, moves, Columns(count_));
            add(column, moves, scatteredSums(column, moves));
            for (const Columns& block : blocks)
                add(column, moves, block);
        }
        std::ranges::stable_sort(found_, std::greater(), &MoveReading::weight);
        return std::move(found_);
    }

private:
    [[nodiscard]] int width() const { return static_cast<int>(sample_.columns.size()); }
    [[nodiscard]] bool names(int column, const Quantity& quantity) const
    {
        return std::ranges::count(sample_.columns[column].named, quantity) > 0;
    }

    /// A heading counts for or against more than a few rows of figures can.
    [[nodiscard]] int headingWeight(int column, const Quantity& quantity) const
    {
        return names(column, quantity) ? 3 : sample_.columns[column].named.empty() ? 0 : -3;
    }

    /// Kept, since the same question is asked of each reading.
    bool grows(int column, int row, int strategy, int move)
    {
        const auto [entry, isNew] = growth_.try_emplace({column, row, payoffAgainst(game_, other_, strategy, move)});
        if (isNew)
            entry->second = growsBy(sample_.columns[column], row, std::get<Rational>(entry->first));
        return entry->second;
    }

    int agreement(int column, int strategy, const Moves& moves)
    {
        int rows = 0;
        for (int row = 0; row < sample_.rows; ++row)
            rows += moves[row] && grows(column, row, strategy, *moves[row]) ? 1 : 0;
        return rows;
    }

    [[nodiscard]] Columns headedSums() const
    {
        Columns columns(count_);
        for (int column = width() - 1; column >= 0; --column) {
            for (const Quantity& quantity : sample_.columns[column].named) {
                if (quantity.kind == Kind::Sum && quantity.player == other_)
                    columns[quantity.strategy] = column;
            }
        }
        return columns;
    }

    Moves movesBehind(const Columns& block)
    {
        Moves moves;
        for (int row = 0; row < sample_.rows; ++row) {
            std::vector<int> explained(game_.strategies(player_));
            for (int move = 0; move < std::ssize(explained); ++move) {
                for (int k = 0; k < count_; ++k)
                    explained[move] += grows(*block[k], row, k, move) ? 1 : 0;
            }
            moves.emplace_back(std::ranges::max_element(explained) - explained.begin());
        }
        return moves;
    }

    /// Gives each sum the column that follows it best, wherever that stands.
    Columns scatteredSums(int choiceColumn, const Moves& moves)
    {
        std::vector<std::tuple<int, int, int>> offers;
        for (int column = 0; column < width(); ++column) {
            for (int k = 0; k < count_ && column != choiceColumn && sample_.columns[column].isNumeric; ++k) {
                if (const int rows = agreement(column, k, moves); 2 * rows > sample_.rows)
                    offers.emplace_back(-rows - headingWeight(column, {Kind::Sum, other_, k}), k, column);
            }
        }
        std::ranges::sort(offers);
        Columns columns(count_);
        for (const auto& [rank, k, column] : offers) {
            if (!columns[k] && std::ranges::count(columns, column) == 0)
                columns[k] = column;
        }
        return columns;
    }

    void add(std::optional<int> choiceColumn, const Moves& moves, const Columns& sums)
    {
        const auto placed = count_ - std::ranges::count(sums, std::optional<int>());
        if ((choiceColumn && std::ranges::count(sums, choiceColumn) > 0) || (placed > 0 && 2 * placed <= count_))
            return;
        MoveReading reading{choiceColumn, sums};
        int agreeing = 0;
        bool isHeaded = true;
        for (int k = 0; k < count_; ++k) {
            isHeaded = isHeaded && sums[k] && names(*sums[k], {Kind::Sum, other_, k});
            if (sums[k]) {
                agreeing += agreement(*sums[k], k, moves);
                reading.weight += headingWeight(*sums[k], {Kind::Sum, other_, k});
            }
        }
        reading.matchesGame = 5 * agreeing >= 3 * count_ * sample_.rows;
        reading.weight +=
            agreeing + (choiceColumn ? sample_.rows + headingWeight(*choiceColumn, {Kind::Choice, player_}) : 0);
        const auto isSame = [&](const MoveReading& known) {
            return known.choiceColumn == choiceColumn && known.sumColumns == sums;
        };
        if ((reading.matchesGame || isHeaded || placed == 0) && std::ranges::none_of(found_, isSame))
            found_.push_back(std::move(reading));
    }

    const Sample& sample_;
    const Game& game_;
    Player player_;
    Player other_;
    int count_;
    std::map<std::tuple<int, int, Rational>, bool> growth_;
    std::vector<MoveReading> found_;
};

} // namespace

std::vector<MoveReading> readMoves(const Sample& sample, const Game& game, Player player)
{
    constexpr std::size_t mostTried = 6;
    std::vector<MoveReading> readings = Search(sample, game, player).readings();
    // Any column of small numbers passes for choices, so the best reading without one is always tried.
    const auto bare = std::ranges::find_if(readings, [](const MoveReading& reading) { return !reading.choiceColumn; });
    if (bare != readings.end() && bare - readings.begin() >= std::ptrdiff_t{mostTried})
        std::swap(*bare, readings[mostTried - 1]);
    readings.resize(std::min(readings.size(), mostTried));
    return readings;
}

} // namespace maximin
