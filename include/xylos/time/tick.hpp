#pragma once

#include <cstdint>

namespace xylos {

/// A moment of story time. The difference between two is a plain count of ticks.
enum class Tick : std::int32_t {};

constexpr int ticks_per_second = 60;
constexpr float tick_seconds = 1.0F / ticks_per_second;

constexpr Tick operator+(Tick tick, int count) {
    return Tick{static_cast<std::int32_t>(tick) + count};
}
constexpr Tick operator-(Tick tick, int count) {
    return tick + -count;
}
constexpr int operator-(Tick a, Tick b) {
    return static_cast<std::int32_t>(a) - static_cast<std::int32_t>(b);
}

/// The nearest count of ticks to a span that is not negative.
constexpr int ticks_in(double seconds) {
    return static_cast<int>(seconds * 2 * ticks_per_second + 1) / 2;
}
constexpr float seconds_in(int ticks) {
    return static_cast<float>(ticks) / ticks_per_second;
}

} // namespace xylos
