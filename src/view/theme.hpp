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

struct Ground {
    Vec3 turf{1};
    Vec3 rock{1};
};

/// These blend the level's own with those of the zones that are near. The sun stays where it is, so shadows do.
render::Atmosphere atmosphere_at(const world::Level& level, Vec3 point);
Ground ground_at(const world::Level& level, Vec3 point, Ground own);

} // namespace xylos::view
