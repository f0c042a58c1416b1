#pragma once

#include "core/games/ImportedGame.h"

#include <QStringList>

#include <functional>

namespace maximin {

/// The cell of a bimatrix game, typed as "3; 1", "(3, 1)" or "3 1".
[[nodiscard]] std::optional<PerPlayer<Payoff>> readPair(QString cell);

/// "(3; 1)" for a bimatrix game, and otherwise the one payoff.
[[nodiscard]] QString writeCell(const Problem& problem, Cell cell);

/// Gives the problem B's payoffs. Unless the sums are all the same, that makes it a bimatrix game. Returns what the
/// user should hear of it.
[[nodiscard]] ReadNotice addPayoffsOfB(Problem& problem, const Problem& ofB, const std::function<Place(Cell)>& placeOf);

/// Reads lines whose cells are pairs such as (2, −2): `read` gets them with the first payoff in place of each pair.
/// Empty unless that makes a game, mostly of those pairs. The lines of an error count from 1.
[[nodiscard]] std::optional<GameReading> readPairs(QStringList lines, const ReadOptions& options,
                                                   const std::function<GameReading(const QStringList&)>& read);

} // namespace maximin
