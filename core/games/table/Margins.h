#pragma once

#include "core/games/table/Layout.h"

namespace maximin {

/// Drops the margins that their headings only hint at, where the figures are the minima or maxima, and any scores after
/// them. Margins that only the figures suggest go if they are `wanted`, and get a notice if that is unset.
/// Returns whether any went.
bool dropFiguredMargins(Layout& layout, std::optional<bool> wanted);

/// Whether the column after the payoffs is full of figures that are neither the minima nor the maxima of their rows.
[[nodiscard]] bool nextColumnIsStrategy(const Layout& layout);

} // namespace maximin
