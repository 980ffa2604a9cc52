#pragma once

#include "xylos/core/files.hpp"

namespace xylos::story {

/// The levels in a folder and in those below it, leaving out files that are only parts of others.
std::vector<Path> find_levels(const Path& folder);

} // namespace xylos::story
