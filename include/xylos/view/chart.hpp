#pragma once

#include "xylos/core/image.hpp"
#include "xylos/core/math.hpp"

namespace xylos::world {
class World;
}

namespace xylos::view {

/// A level seen from straight above, with -Z at the top. Where there is no land it is clear.
struct Chart {
    core::Image image;
    Vec2 centre{0};
    /// Its side, in metres.
    float span = 1;

    /// From -0.5 to 0.5 each way.
    Vec2 place_of(Vec3 point) const { return (core::flat(point) - centre) / span; }
};

Chart chart_of(const world::World& world);

} // namespace xylos::view
