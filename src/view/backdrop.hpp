#pragma once

#include "painter.hpp"
#include "xylos/world/world.hpp"

namespace xylos::view {

/// A scene of all that never changes in a level, dressed with plants, shade and a horizon, in the level's own light.
render::Scene backdrop_of(const world::World& world, Kit& kit, Painter& painter);

} // namespace xylos::view
