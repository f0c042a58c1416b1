#pragma once

#include "core/math/Game.h"

#include <array>
#include <map>

namespace maximin {

/// A step's number, from 1, or a count of steps.
using StepCount = std::int64_t;

enum class Scheme {
    Alternating,  ///< A moves, then B replies to sums that include that move
    Simultaneous, ///< Both reply to the sums of the step before
    AlternatingB  ///< B moves, then A replies
};

inline constexpr Scheme allSchemes[] = {Scheme::Alternating, Scheme::Simultaneous, Scheme::AlternatingB};

/// In the order in which a step is worked and written.
[[nodiscard]] constexpr std::array<Player, 2> moversOf(Scheme scheme)
{
    return scheme == Scheme::AlternatingB ? std::array{Player::B, Player::A} : std::array{Player::A, Player::B};
}

/// Whether the player's sums include the opponent's move of the same step. If not, the start rule opens for it.
[[nodiscard]] constexpr bool movesSecond(Scheme scheme, Player player)
{
    return scheme == (player == Player::B ? Scheme::Alternating : Scheme::AlternatingB);
}

enum class Start { Given, Maximin, Random };

enum class TieRule {
    First,
    Last,
    Keep,   ///< The previous choice if it is tied, else the first
    Switch, ///< The first tied choice other than the previous
    Random
};

/// Which gap between an upper and a lower bound a run to ε makes small.
enum class StopRule {
    Best, ///< That of the best bounds so far
    Step  ///< That of the step's own bounds
};

enum class TableLayout { Table10, WithBounds, WithError };

/// Choices that the user makes in place of the method.
using OwnMoves = std::map<StepCount, PerPlayer<std::optional<int>>>;

/// The conventions of fictitious play, in which textbooks differ.
struct IterationSettings {
    Scheme scheme = Scheme::Alternating;
    Start start = Start::Given;
    PerPlayer<int> first; ///< For `Start::Given`; that of a player who moves second does not count
    TieRule ties = TieRule::First;
    std::uint64_t seed = 1;
    OwnMoves ownMoves;

    [[nodiscard]] std::optional<int> ownMove(StepCount step, Player player) const;
    /// Without the choices that `game` does not have.
    [[nodiscard]] IterationSettings fittedTo(const Game& game) const;

    bool operator==(const IterationSettings&) const = default;
};

/// The choices of step 1 that the start rule gives.
[[nodiscard]] PerPlayer<int> openingMoves(const Game& game, const IterationSettings& settings);

} // namespace maximin
