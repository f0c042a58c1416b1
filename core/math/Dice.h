#pragma once

#include <cstdint>

namespace maximin {

/// A fixed hash of its arguments (the SplitMix64 finaliser). The distributions of <random> differ between standard
/// libraries, and a saved seed must replay the same everywhere.
[[nodiscard]] constexpr std::uint64_t roll(std::uint64_t seed, std::uint64_t turn, std::uint64_t stream = 0)
{
    const auto mix = [](std::uint64_t bits) {
        bits += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    };
    return mix(mix(mix(seed) + turn) + stream);
}

/// A repeatable sequence of random whole numbers.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    /// Both ends are included.
    int between(int low, int high)
    {
        const std::uint64_t choices = std::int64_t{high} - low + 1;
        return static_cast<int>(low + static_cast<std::int64_t>(roll(seed_, turn_++) % choices));
    }

private:
    std::uint64_t seed_;
    std::uint64_t turn_ = 0;
};

} // namespace maximin
