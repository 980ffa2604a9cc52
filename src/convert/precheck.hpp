#pragma once

#include "xylos/core/files.hpp"

namespace xylos::convert {

/// Throws an Error for what Assimp would explain badly, and for a small file that would have it build a vast or
/// bottomless scene.
void precheck(const Path& file);

} // namespace xylos::convert
