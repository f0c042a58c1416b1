#pragma once

#include "core/math/iterations/IterationSettings.h"
#include "core/math/methods/WorkingStyle.h"

namespace maximin {

/// How a course does fictitious play. A new task starts with these settings, and then keeps its own.
struct PlayConventions {
    Scheme scheme = Scheme::Alternating;
    Start start = Start::Given;
    TieRule ties = TieRule::First;
    StopRule stop = StopRule::Best;
    TableLayout layout = TableLayout::Table10;

    bool operator==(const PlayConventions&) const = default;
};

struct Conventions {
    WorkingStyle working;
    PlayConventions play;

    bool operator==(const Conventions&) const = default;
};

enum class Textbook { Usual, Venttsel, Petrosyan, Bauman, Ferguson };
inline constexpr int textbookCount = 5;

[[nodiscard]] Conventions conventionsOf(Textbook textbook);

} // namespace maximin
