#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// Whether a guard standing there sees the self: within its range, with no solid or field between.
bool sees(const World& world, const StaticObject& guard, Vec3 foot, const Self& self);
/// The nearest self that it sees. Of two as near, the older.
const Self* nearest_in_sight(const World& world, const StaticObject& guard, Vec3 foot);
/// Whether the self is against a guard standing there.
bool touches(Vec3 foot, const Self& self, float margin = 0);
/// One tick of turning toward a point.
float turned_toward(float facing, Vec3 foot, Vec3 point);

} // namespace xylos::world
