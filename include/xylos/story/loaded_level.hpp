#pragma once

#include "xylos/convert/converter.hpp"
#include "xylos/script/level_scripts.hpp"
#include "xylos/world/world.hpp"

namespace xylos::story {

/// A level ready to play: its data, its world and its scripts, which refer to one another and so stay put.
class LoadedLevel {
public:
    /// Throws an Error that lists everything wrong with the level.
    LoadedLevel(const Path& file, const convert::Options& options, world::Rules rules = {});

    world::World& world() { return world_; }
    const world::World& world() const { return world_; }
    /// One to a line; empty if there are none.
    std::string warnings() const { return diagnostics_.text(); }

private:
    core::Diagnostics diagnostics_;
    world::Level level_;
    world::World world_;
    script::LevelScripts scripts_;
};

} // namespace xylos::story
