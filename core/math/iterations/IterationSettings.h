#pragma once

#include "core/math/Game.h"

#include <map>

namespace maximin {

/// A step's number, from 1, or a count of steps.
using StepCount = std::int64_t;

enum class Scheme {
    Alternating, ///< A moves, then B replies to sums that include that move
    Simultaneous ///< Both reply to the sums of the step before
};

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
    PerPlayer<int> first; ///< For `Start::Given`; B's counts only in the simultaneous scheme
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
