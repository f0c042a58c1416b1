#pragma once

#include "core/math/Rational.h"

#include <memory>

namespace maximin {

/// A picks a row and maximises; B picks a column and minimises.
enum class Player { A, B };

[[nodiscard]] constexpr Player opponent(Player player)
{
    return player == Player::A ? Player::B : Player::A;
}

/// One of something for each player.
template <typename Value>
struct PerPlayer {
    Value a{};
    Value b{};

    Value& operator[](Player player) { return player == Player::A ? a : b; }
    const Value& operator[](Player player) const { return player == Player::A ? a : b; }
    bool operator==(const PerPlayer&) const = default;
};

inline constexpr Player bothPlayers[] = {Player::A, Player::B};

struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// Some of each player's strategies, by their places in the full game.
using Subgame = PerPlayer<std::vector<int>>;

/// The payoff matrix: what B pays A. Copies share their rows, so a snapshot is cheap.
class Game {
public:
    /// The 1×1 game with payoff 0.
    Game();
    /// The rows must be of one length, and there must be an entry.
    explicit Game(std::vector<Vector> rows);

    [[nodiscard]] int rows() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int columns() const { return static_cast<int>(rows_.front()->size()); }
    [[nodiscard]] int strategies(Player player) const { return player == Player::A ? rows() : columns(); }
    [[nodiscard]] std::int64_t cellCount() const { return std::int64_t{rows()} * columns(); }
    [[nodiscard]] const Rational& at(int row, int column) const { return (*rows_[row])[column]; }
    [[nodiscard]] const Vector& row(int index) const { return *rows_[index]; }
    [[nodiscard]] Vector column(int index) const;
    /// The payoffs of one pure strategy against each of the opponent's.
    [[nodiscard]] Vector payoffsOf(Player player, int strategy) const;
    [[nodiscard]] Rational leastPayoff() const;

    /// The negated transpose: the same game, with B as the one who picks rows and maximises.
    [[nodiscard]] Game fromOtherSide() const;
    [[nodiscard]] Game seenBy(Player player) const { return player == Player::A ? *this : fromOtherSide(); }
    [[nodiscard]] Game restrictedTo(const Subgame& kept) const;
    [[nodiscard]] Subgame whole() const;
    [[nodiscard]] Game shiftedBy(const Rational& shift) const;

    void setRow(int index, Vector payoffs);

    bool operator==(const Game& other) const;

private:
    std::vector<std::shared_ptr<const Vector>> rows_;
};

/// The payoffs times their common denominator, for methods that work in whole numbers.
struct WholeGame {
    int rows = 0;
    int columns = 0;
    Integer scale;
    std::vector<Integer> payoffs; ///< Row by row

    [[nodiscard]] const Integer& at(int row, int column) const { return payoffs[row * columns + column]; }
};

[[nodiscard]] WholeGame scaleToWhole(const Game& game);

} // namespace maximin
