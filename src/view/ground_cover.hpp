#pragma once

#include "kit.hpp"
#include "survey.hpp"
#include "xylos/render/scene.hpp"

#include <span>

namespace xylos::view {

/// Land that plants and stones may lie on.
struct Plot {
    world::ObjectId owner;
    core::Bounds bounds;
    Vec3 color;
};

/// Scatters grass, flowers and pebbles over whatever of the plots is open to the sky. It is the same every time.
void add_ground_cover(std::span<const Plot> plots, const Survey& survey, Kit& kit, std::vector<render::Item>& items);

} // namespace xylos::view
