#pragma once

#include <cstdint>

// The two loops in which a long run spends its time, for four strategies at once. The numbers are whole, and are kept
// in doubles because processors compare and divide vectors of those much faster than vectors of integers.

// MinGW does not align the stack for these vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define MAXIMIN_WITH_LANES
#endif

namespace maximin::play::simd {

constexpr int width = 4;
/// A strategy's number fits in so many bits.
constexpr int placeBits = 10;
/// The difference of two such sums, times 2^placeBits, is exact in a double.
constexpr int sumBits = 51 - placeBits;
/// Fills the lanes past the last strategy, and never leads.
constexpr double idleSum = -0x1p60;

/// Whether this processor can run the functions below, and they suit so many strategies.
[[nodiscard]] bool areWorthUsing(int strategies);

/// Adds `times` × `gains` to `sums`, and returns the first place of the greatest. Here and below, `count` numbers are
/// followed by idle ones that fill the lanes.
[[nodiscard]] int addAndFindLeader(double* sums, const double* gains, double times, int count);

struct CatchUp {
    std::int64_t time;
    int by;
};

/// The first x = 0, 1, 2… at which `chosen` is not strictly ahead of all others in `sums + (x + head) · growth`.
[[nodiscard]] CatchUp findCatchUp(int chosen, const double* sums, const double* growth, int head, int count);

} // namespace maximin::play::simd
