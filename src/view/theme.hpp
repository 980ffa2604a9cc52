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
    /// The prop that lines the horizon. With none, it is more of that land.
    std::string_view mountain;
    /// Worf's castle is not yet built in the past, and is not far off when Xylos is in it.
    bool castle = true;
};

const Theme& theme_of(world::Theme theme);

} // namespace xylos::view
