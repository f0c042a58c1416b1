#pragma once

#include "core/math/Game.h"
#include "core/math/Watch.h"

namespace maximin {

/// One strategy struck out. Places are those of the full game.
struct Strike {
    enum class Reason { Duplicate, Strict, Weak, Mixture };

    Player player = Player::A;
    int struck = 0;
    Reason reason = Reason::Strict;
    Vector better; ///< The player's strategy that beats it, as a mixture; all but `Mixture` give a pure one
    bool mayLoseOptima = false;
};

struct Reduction {
    std::vector<Strike> strikes;
    Subgame kept;
};

enum class Mixtures : bool { Ignore, Try };

/// Strikes one strategy at a time: duplicates and strict dominance first, then weak, and then by mixtures.
[[nodiscard]] Reduction reduceByDominance(const Game& game, Mixtures mixtures, const Watch& watch = {});

/// The same, going on from the strategies in `kept`.
[[nodiscard]] Reduction reduceByDominance(const Game& game, const Subgame& kept, Mixtures mixtures,
                                          const Watch& watch = {});

/// By pure strategies, for players with payoffs of their own. Each has the strategies as rows, and maximises.
[[nodiscard]] Reduction reduceByDominance(const PerPlayer<Game>& sides, const Watch& watch = {});

/// Whether one row is as good as any other in every column.
[[nodiscard]] bool hasDominantRow(const Game& game);

struct BestReplies {
    Reduction reduction; ///< Each strike names a strategy or a mixture that is strictly better
    /// For each strategy left, a mixture of the opponent's strategies left to which it is a best reply.
    PerPlayer<std::vector<Vector>> occasions;
};

/// Strikes from `kept`, one at a time, the strategies that are a best reply to no mixture.
[[nodiscard]] BestReplies keepBestReplies(const Game& game, const Subgame& kept, const Watch& watch = {});

/// The strategies to draw: all if a player has two, and else what dominance leaves, if a player has two then.
[[nodiscard]] std::optional<Subgame> findDrawable(const Game& game, const Watch& watch = {});

} // namespace maximin
