#pragma once

namespace maximin {

/// From now on GMP takes the memory of its one-limb numbers from a pool. A game holds two of them per payoff, and
/// `malloc` spends four times their size on each and a sixth of the time of a large solution on them all.
/// The pool never shrinks. Call this before any thread starts, and load no library later that may replace GMP's
/// allocator in turn.
void poolSmallNumbers();

} // namespace maximin
