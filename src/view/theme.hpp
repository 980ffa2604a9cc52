#pragma once

#include "xylos/render/scene.hpp"
#include "xylos/world/level.hpp"

namespace xylos::view {

/// What sets one place apart from the others.
struct Theme {
    render::Atmosphere atmosphere;
    /// Of the land that lies round the level.
    Vec3 turf;
    Vec3 rock;
    /// Props that stand on that land.
    std::array<std::string_view, 4> landmarks;
    /// The prop that lines the horizon.
    std::string_view mountain;
};

const Theme& theme_of(world::Theme theme);

} // namespace xylos::view
