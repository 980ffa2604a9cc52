#pragma once

#include "xylos/app/game.hpp"

/// What each command does. One that returns has succeeded, unless it says otherwise.
namespace xylos::app {

void play(Launch launch);
/// Prints the report, also when it throws.
void run(Launch launch);
/// Returns whether every level is sound.
bool check(const std::vector<Path>& levels, bool list);
void export_level(const Path& level, const Path& output);
void list_kinds();

} // namespace xylos::app
