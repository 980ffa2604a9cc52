#pragma once

#include "xylos/ui/prose.hpp"

namespace xylos::world {
class World;
}

namespace xylos::ui {

/// Whether there is a rewind to show, or an echo that is still to end.
bool needs_time_bar(const world::World& world);

/// Draws a lane for each echo, with its presses and where it broke, and the cursor at now. The middle of its lower
/// edge is at `foot`. Returns its height.
float draw_time_bar(Canvas& canvas, const Words& words, const world::World& world, Vec2 foot);

} // namespace xylos::ui
