#include "core/math/Problem.h"

#include "core/math/Mixture.h"
#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

constexpr int newStrategy = -1;

std::string usualName(Player player, int index)
{
    return std::string(1, player == Player::A ? 'A' : 'B').append(std::to_string(index + 1));
}

bool needsFractionBar(const Payoff& payoff)
{
    return !payoff.value.isInteger() && (payoff.spelling == Spelling::Fraction || !payoff.value.exactPlaces());
}

} // namespace

Problem::Problem(Game game) : game_(std::move(game))
{
    for (int i = 0; i < game_.rows(); ++i) {
        auto& marks = fractions_.emplace_back();
        for (const Rational& value : game_.row(i))
            marks.push_back(!value.isInteger());
    }
    for (const Player player : bothPlayers)
        names_[player].resize(game_.strategies(player));
}

Problem::Problem(std::vector<std::vector<Payoff>> rows)
{
    std::vector<Vector> values;
    for (auto& row : rows) {
        auto& marks = fractions_.emplace_back();
        values.emplace_back().reserve(row.size());
        for (Payoff& payoff : row) {
            marks.push_back(needsFractionBar(payoff));
            values.back().push_back(std::move(payoff.value));
        }
        row = std::vector<Payoff>(); // A million payoffs should not be held twice
    }
    game_ = Game(std::move(values));
    for (const Player player : bothPlayers)
        names_[player].resize(game_.strategies(player));
}

Payoff Problem::payoff(Cell cell) const
{
    return {game_.at(cell.row, cell.column),
            fractions_[cell.row][cell.column] ? Spelling::Fraction : Spelling::Decimal};
}

void Problem::setKind(GameKind kind)
{
    if (kind == GameKind::Bimatrix)
        payoffsOfB_ = {payoffsOfB()};
    else if (kind != kind_)
        payoffsOfB_.clear();
    kind_ = kind;
}

Payoff Problem::payoffOfB(Cell cell) const
{
    return hasOwnPayoffsOfB() ? payoffsOfB_.front().payoff(cell) : Payoff{-payoff(cell).value, payoff(cell).spelling};
}

Problem Problem::payoffsOfB() const
{
    if (hasOwnPayoffsOfB())
        return payoffsOfB_.front();
    std::vector<std::vector<Payoff>> rows(game_.rows());
    for (int i = 0; i < game_.rows(); ++i) {
        for (int j = 0; j < game_.columns(); ++j)
            rows[i].push_back(payoffOfB({i, j}));
    }
    return Problem(std::move(rows));
}

void Problem::setPayoffsOfB(const Problem& payoffs)
{
    Problem& own = payoffsOfB_.empty() ? payoffsOfB_.emplace_back() : payoffsOfB_.front();
    own.isBlank_ = false;
    own.game_ = payoffs.game_;
    own.fractions_ = payoffs.fractions_;
    own.names_ = {std::vector<std::string>(game_.rows()), std::vector<std::string>(game_.columns())};
}

Spelling Problem::usualSpelling() const
{
    const bool any = std::ranges::any_of(
        fractions_, [](const auto& row) { return std::find(row.begin(), row.end(), true) != row.end(); });
    if (!any && kind_ == GameKind::Bimatrix)
        return payoffsOfB_.front().usualSpelling();
    return any ? Spelling::Fraction : Spelling::Decimal;
}

std::string Problem::strategyNameOrUsual(Player player, int index) const
{
    const std::string& name = strategyName(player, index);
    return name.empty() ? usualName(player, index) : name;
}

bool Problem::hasStrategyNames() const
{
    const auto given = [](const std::string& name) { return !name.empty(); };
    return std::ranges::any_of(names_.a, given) || std::ranges::any_of(names_.b, given);
}

void Problem::setStrategyName(Player player, int index, std::string name)
{
    names_[player][index] = name == usualName(player, index) ? std::string() : std::move(name);
}

void Problem::setPayoffs(Cell corner, const std::vector<std::vector<Payoff>>& block)
{
    if (kind_ != GameKind::Bimatrix)
        payoffsOfB_.clear();
    isBlank_ = false;
    const int height = static_cast<int>(block.size());
    const int width = static_cast<int>(block.front().size());
    if (corner.row + height > game_.rows() || corner.column + width > game_.columns())
        *this = resized(std::max(game_.rows(), corner.row + height), std::max(game_.columns(), corner.column + width));
    for (int i = 0; i < height; ++i) {
        Vector row = game_.row(corner.row + i);
        for (int j = 0; j < width; ++j) {
            row[corner.column + j] = block[i][j].value;
            fractions_[corner.row + i][corner.column + j] = needsFractionBar(block[i][j]);
        }
        game_.setRow(corner.row + i, std::move(row));
    }
}

void Problem::clearPayoffs()
{
    const std::vector zeros(game_.rows(), std::vector<Payoff>(game_.columns()));
    setPairs({0, 0}, zeros, zeros);
    isBlank_ = true;
}

void Problem::setPairs(Cell corner, const std::vector<std::vector<Payoff>>& ofA,
                       const std::vector<std::vector<Payoff>>& ofB)
{
    setPayoffs(corner, ofA);
    if (kind_ == GameKind::Bimatrix)
        payoffsOfB_.front().setPayoffs(corner, ofB);
}

Problem Problem::rearranged(const Subgame& kept) const
{
    const auto exists = [this](Player player, int place) { return place >= 0 && place < game_.strategies(player); };
    std::vector<std::vector<Payoff>> rows;
    for (const int i : kept.a) {
        rows.emplace_back().reserve(kept.b.size());
        for (const int j : kept.b)
            rows.back().push_back(exists(Player::A, i) && exists(Player::B, j) ? payoff({i, j}) : Payoff());
    }
    Problem result(std::move(rows));
    result.title = title;
    result.statement = statement;
    result.playerNames = playerNames;
    result.kind_ = kind_;
    result.isBlank_ = isBlank_;
    if (kind_ == GameKind::Bimatrix)
        result.payoffsOfB_ = {payoffsOfB_.front().rearranged(kept)};
    result.nature = {nature.losses, nature.pessimism, carriedOver(nature.probabilities, kept.b)};
    for (const Player player : bothPlayers) {
        for (int k = 0; k < std::ssize(kept[player]); ++k) {
            if (exists(player, kept[player][k]))
                result.setStrategyName(player, k, strategyName(player, kept[player][k]));
        }
    }
    return result;
}

Problem Problem::resized(int rows, int columns) const
{
    Subgame kept{std::vector<int>(rows), std::vector<int>(columns)};
    for (const Player player : bothPlayers)
        std::iota(kept[player].begin(), kept[player].end(), 0);
    return rearranged(kept);
}

Problem Problem::withStrategy(Player player, int before) const
{
    Subgame kept = game_.whole();
    kept[player].insert(kept[player].begin() + before, newStrategy);
    return rearranged(kept);
}

Problem Problem::withoutStrategies(Player player, const std::vector<int>& removed) const
{
    Subgame kept = game_.whole();
    std::erase_if(kept[player], [&](int place) { return std::ranges::count(removed, place) > 0; });
    return rearranged(kept);
}

Problem Problem::transposed() const
{
    std::vector<std::vector<Payoff>> rows(game_.columns());
    for (int j = 0; j < game_.columns(); ++j) {
        rows[j].reserve(game_.rows());
        for (int i = 0; i < game_.rows(); ++i)
            rows[j].push_back(payoff({i, j}));
    }
    Problem result(std::move(rows));
    result.title = title;
    result.statement = statement;
    result.playerNames = {playerNames.b, playerNames.a};
    result.names_ = {names_.b, names_.a};
    result.kind_ = kind_;
    result.isBlank_ = isBlank_;
    result.nature = {nature.losses, nature.pessimism};
    if (kind_ == GameKind::Bimatrix) {
        // The players change places, and each takes their own payoffs along.
        Problem ofB = payoffsOfB_.front().transposed();
        std::swap(ofB.game_, result.game_);
        std::swap(ofB.fractions_, result.fractions_);
        result.payoffsOfB_ = {std::move(ofB)};
    }
    return result;
}

} // namespace maximin
