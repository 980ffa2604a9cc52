#pragma once

#include "xylos/core/color.hpp"

namespace xylos::ui {

/// As shown, with an opacity.
using Color = Vec4;

constexpr Color color(std::uint32_t hex, float opacity = 1) {
    return {core::shown_rgb(hex), opacity};
}
constexpr Color faded(Color whole, float opacity) {
    return {whole.r, whole.g, whole.b, whole.a * opacity};
}

constexpr Color ink = color(0x352a5e);
constexpr Color dusk = color(0x5a479e);
constexpr Color white = color(0xffffff);
constexpr Color cream = color(0xfff8e6);
constexpr Color parchment = color(0xf6e3bb);
constexpr Color gold = color(0xffd84a);
constexpr Color amber = color(0xffa92e);
constexpr Color sky = color(0x8feaff);
constexpr Color teal = color(0x2fb4e8);
constexpr Color alarm = color(0xff5a66);

/// From the edge of the canvas to the HUD.
constexpr float margin = 26;

/// From 0 to 1 as `share` is, but overshooting a little on the way.
constexpr float spring(float share) {
    const float left = share < 0 ? -1 : (share > 1 ? 0 : share - 1);
    return 1 + left * left * (2.4F * left + 1.4F);
}

} // namespace xylos::ui
