#include "core/math/iterations/Simd.h"

#ifdef MAXIMIN_WITH_LANES

#include <immintrin.h>

namespace maximin::play::simd {

namespace {

using Lanes = __m256d;

constexpr Lanes firstPlaces{0, 1, 2, 3};

// A rank is a whole number with a strategy's place in its low bits, so that the least rank tells both.
constexpr std::int64_t places = 1 << placeBits;
constexpr double lastRank = std::int64_t{1} << (sumBits + placeBits);
constexpr Lanes lastRanks{lastRank, lastRank, lastRank, lastRank};

[[gnu::target("avx2")]] std::int64_t leastOf(Lanes ranks)
{
    const __m128d pair = _mm_min_pd(_mm256_castpd256_pd128(ranks), _mm256_extractf128_pd(ranks, 1));
    return _mm_cvttsd_si64(_mm_min_sd(pair, _mm_unpackhi_pd(pair, pair)));
}

} // namespace

bool areWorthUsing(int strategies)
{
    return __builtin_cpu_supports("avx2") && strategies > width && strategies <= places;
}

[[gnu::target("avx2")]] int addAndFindLeader(double* sums, const double* gains, double times, int count)
{
    Lanes place = firstPlaces;
    Lanes least = lastRanks;
    for (int k = 0; k < count; k += width, place += width) {
        const Lanes sum = _mm256_loadu_pd(sums + k) + _mm256_loadu_pd(gains + k) * times;
        _mm256_storeu_pd(sums + k, sum);
        least = _mm256_min_pd(least, place - sum * double{places});
    }
    return static_cast<int>(leastOf(least) & (places - 1));
}

[[gnu::target("avx2")]] CatchUp findCatchUp(int chosen, const double* sums, const double* growth, int head, int count)
{
    // Half a unit less makes a tie count as being caught, and no quotient 0/0.
    const double own = sums[chosen] - 0.5;
    const double ownGrowth = growth[chosen];
    const Lanes zero{};
    Lanes place = firstPlaces;
    Lanes least = lastRanks;
    for (int k = 0; k < count; k += width, place += width) {
        const Lanes loss = _mm256_loadu_pd(growth + k) - ownGrowth;
        const Lanes lead = own - _mm256_loadu_pd(sums + k) - loss * static_cast<double>(head);
        const Lanes time = _mm256_max_pd(_mm256_ceil_pd(lead / _mm256_max_pd(loss, zero)), zero);
        const Lanes rivals = place == static_cast<double>(chosen) ? lastRanks : place;
        least = _mm256_min_pd(least, time * double{places} + rivals);
    }
    const std::int64_t rank = leastOf(least);
    return {rank >> placeBits, static_cast<int>(rank & (places - 1))};
}

} // namespace maximin::play::simd

#endif
