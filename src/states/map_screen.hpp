#pragma once

#include "xylos/states/screens.hpp"
#include "xylos/world/script_host.hpp"

namespace xylos::states {

/// The land from above, with Xylos, the puzzles and the goal, and a menu of the waystones that he has found.
std::unique_ptr<State> open_map(Services& services, Stack& stack, const world::World& world, world::Guidance guidance,
                                const std::function<void(const core::Frame&)>& travel);

} // namespace xylos::states
