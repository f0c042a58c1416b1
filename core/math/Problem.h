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

enum class GameKind { ZeroSum, Nature, Bimatrix };

/// What a game against nature has beside its matrix.
struct Nature {
    bool losses = false;
    Rational pessimism{1, 2};  ///< Hurwicz's λ, the weight of a row's worst entry
    Vector probabilities;      ///< Of the states; empty if they are not known
    Rational confidence{1, 2}; ///< Hodges and Lehmann's γ, the trust in those probabilities

    bool operator==(const Nature&) const = default;
};

/// A game as its author gave it. Texts are UTF-8, and an empty name stands for the usual one: A, B, A1, B1.
class Problem {
public:
    /// A blank one.
    Problem() : Problem(Game()) { isBlank_ = true; }
    explicit Problem(Game game);
    explicit Problem(std::vector<std::vector<Payoff>> rows);

    std::string title;
    std::string statement;
    PerPlayer<std::string> playerNames;
    Nature nature;

    [[nodiscard]] GameKind kind() const { return kind_; }
    [[nodiscard]] bool isZeroSum() const { return kind_ == GameKind::ZeroSum; }
    /// Leaving the bimatrix kind drops B's own payoffs.
    void setKind(GameKind kind);
    /// B's payoffs as they were written, or else A's negated.
    [[nodiscard]] Payoff payoffOfB(Cell cell) const;
    [[nodiscard]] Problem payoffsOfB() const;
    /// True of every bimatrix game, and of pairs whose constant sum is not 0 until one is edited.
    [[nodiscard]] bool hasOwnPayoffsOfB() const { return !payoffsOfB_.empty(); }
    /// `payoffs` has the size of the game. Its words are left out.
    void setPayoffsOfB(const Problem& payoffs);

    /// An empty grid: no payoff has been given yet, so its zeros are no game to solve.
    [[nodiscard]] bool isBlank() const { return isBlank_; }
    /// Makes it blank. The size, the kind and the words stay.
    void clearPayoffs();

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

    /// The same with B's payoffs, which only a bimatrix game takes.
    void setPairs(Cell corner, const std::vector<std::vector<Payoff>>& ofA,
                  const std::vector<std::vector<Payoff>>& ofB);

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
    GameKind kind_ = GameKind::ZeroSum;
    bool isBlank_ = false;
    std::vector<Problem> payoffsOfB_; ///< One or none
};

} // namespace maximin
