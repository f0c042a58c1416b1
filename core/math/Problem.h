#pragma once

#include "core/math/Game.h"

namespace maximin {

/// How a number was written, so that 2.1 does not turn into 21/10, nor 1/2 into 0.5.
enum class Spelling : bool { Decimal, Fraction };

struct Payoff {
    Rational value;
    Spelling spelling = Spelling::Decimal;

    bool operator==(const Payoff&) const = default;
};

/// A game as its author gave it. Texts are UTF-8, and an empty name stands for the usual one: A, B, A1, B1.
class Problem {
public:
    Problem() : Problem(Game()) {}
    explicit Problem(Game game);
    explicit Problem(std::vector<std::vector<Payoff>> rows);

    std::string title;
    std::string statement;
    PerPlayer<std::string> playerNames;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Payoff payoff(Cell cell) const;
    /// How numbers computed from the payoffs are best written.
    [[nodiscard]] Spelling usualSpelling() const;
    [[nodiscard]] const std::string& strategyName(Player player, int index) const { return names_[player][index]; }
    /// The given name, or else "A1".
    [[nodiscard]] std::string strategyNameOrUsual(Player player, int index) const;
    [[nodiscard]] bool hasStrategyNames() const;

    void setStrategyName(Player player, int index, std::string name);
    /// Writes a block with its first entry at `corner`, growing the game where the block sticks out.
    void setPayoffs(Cell corner, const std::vector<std::vector<Payoff>>& block);

    /// In `kept`, a place outside the game stands for a new strategy with zero payoffs.
    [[nodiscard]] Problem rearranged(const Subgame& kept) const;
    [[nodiscard]] Problem resized(int rows, int columns) const;
    [[nodiscard]] Problem withStrategy(Player player, int before) const;
    [[nodiscard]] Problem withoutStrategies(Player player, const std::vector<int>& removed) const;
    /// Rows become columns. The payoffs keep their signs, so this is another game.
    [[nodiscard]] Problem transposed() const;

    bool operator==(const Problem&) const = default;

private:
    Game game_;
    std::vector<std::vector<bool>> fractions_;
    PerPlayer<std::vector<std::string>> names_;
};

} // namespace maximin
