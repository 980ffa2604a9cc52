#pragma once

#include "xylos/core/files.hpp"

namespace xylos::convert {

/// Throws an Error for what Assimp would explain badly, and for a small file that would have it build a vast or
/// bottomless scene.
void precheck(const Path& file);

// Its parts.
void require_within_limits(std::size_t nodes, int depth);
void check_fbx(std::string_view bytes);

} // namespace xylos::convert
