#pragma once

#include "xylos/core/error.hpp"
#include "xylos/core/files.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/level.hpp"

namespace xylos::convert {

/// A level's nodes as the bytes of one `.glb` scene, which reads back as the same level. What such a file cannot
/// hold is told as warnings.
std::string export_glb(const world::Level& level, core::Diagnostics& diagnostics);

/// The table of kinds, with the game's props and species, as XML for editors to read.
std::string describe_kinds(std::span<const world::Kind> kinds, const core::DataFolder& data);

} // namespace xylos::convert
