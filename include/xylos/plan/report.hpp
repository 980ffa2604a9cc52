#pragma once

#include <string>

namespace xylos::world {
class World;
}

namespace xylos::plan {

/// The `key: value` lines that `xylos run` prints. With no world, the counts are all zero.
std::string report(const world::World* world);

} // namespace xylos::plan
