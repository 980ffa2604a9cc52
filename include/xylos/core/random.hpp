#pragma once

#include <cstdint>

namespace xylos::core {

/// A generator of one word, so that it can stand in an object's state. The standard library's distributions
/// differ between platforms; these do not.
class Random {
public:
    explicit constexpr Random(std::uint32_t seed = 0) : state_(scramble(seed)) {}

    constexpr std::uint32_t next() { return scramble(state_ += 0x9E3779B9U); }
    /// From 0 up to, but not including, `count`.
    constexpr int below(int count) {
        return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(count)) >> 32U);
    }
    constexpr float unit() { return static_cast<float>(next() >> 8U) / 16777216.0F; }
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr bool chance(float odds) { return unit() < odds; }

private:
    static constexpr std::uint32_t scramble(std::uint32_t x) {
        x = (x ^ (x >> 16U)) * 0x85EBCA6BU;
        x = (x ^ (x >> 13U)) * 0xC2B2AE35U;
        return x ^ (x >> 16U);
    }

    std::uint32_t state_;
};

} // namespace xylos::core
