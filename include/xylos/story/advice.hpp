#pragma once

#include "xylos/core/error.hpp"
#include "xylos/world/world.hpp"

namespace xylos::story {

/// Warns of what is allowed but is probably a slip. The world must be as it begins.
void advise(const world::World& world, core::Diagnostics& diagnostics);

} // namespace xylos::story
