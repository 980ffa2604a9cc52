#pragma once

#include "xylos/core/math.hpp"

#include <cstdint>

namespace xylos::core {

/// A colour as it is written and shown, in linear light. The game's display curve is a plain square, which
/// costs the shaders one square root to undo.
constexpr Vec3 linear(Vec3 shown) {
    return {shown.x * shown.x, shown.y * shown.y, shown.z * shown.z};
}

/// 0xRRGGBB, as shown.
constexpr Vec3 shown_rgb(std::uint32_t hex) {
    return {static_cast<float>((hex >> 16U) & 0xFFU) / 255, static_cast<float>((hex >> 8U) & 0xFFU) / 255,
            static_cast<float>(hex & 0xFFU) / 255};
}

/// 0xRRGGBB, in linear light.
constexpr Vec3 rgb(std::uint32_t hex) {
    return linear(shown_rgb(hex));
}

} // namespace xylos::core
