#pragma once

#include "kit.hpp"
#include "xylos/render/scene.hpp"
#include "xylos/view/moments.hpp"

namespace xylos::view {

/// Draws what is in the air at a time in the story, which is in ticks and need not be whole. It depends on nothing
/// else, so it runs backward as well as forward.
void draw_particles(const Moments& moments, const world::World& world, float ticks, Vec3 eye, Kit& kit,
                    std::vector<render::Item>& items);

} // namespace xylos::view
