#pragma once

#include "core/games/ImportedGame.h"

#include <QStringList>

#include <functional>

namespace maximin {

/// Reads lines whose cells are pairs such as (2, −2): `read` gets them with the first payoff in place of each pair.
/// Empty unless that makes a game, mostly of those pairs. The lines of an error count from 1.
[[nodiscard]] std::optional<GameReading> readPairs(QStringList lines, const ReadOptions& options,
                                                   const std::function<GameReading(const QStringList&)>& read);

} // namespace maximin
