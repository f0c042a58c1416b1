#pragma once

#include <cstdint>

namespace maximin::limits {

inline constexpr int strategies = 1000;
inline constexpr int digits = 100;
inline constexpr std::int64_t fileBytes = std::int64_t{64} << 20;
inline constexpr std::int64_t steps = 1'000'000'000'000;
/// The largest game with room for its names, margins and notes.
inline constexpr int lines = strategies + 50;
inline constexpr int cells = lines * lines;

} // namespace maximin::limits
