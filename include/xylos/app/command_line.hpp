#pragma once

#include <span>

namespace xylos::app {

/// Does what the arguments say, the first being the program's name. Returns the exit status: 0 on success, 1 when a
/// level, a plan or a check fails, and 2 for a wrong command line.
int execute(std::span<const char* const> arguments);

} // namespace xylos::app
