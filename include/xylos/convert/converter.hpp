#pragma once

#include "xylos/core/files.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/level.hpp"

#include <functional>

namespace xylos::convert {

/// Each is far above real use, and is checked before the work that it bounds.
namespace limits {
constexpr std::size_t nodes = 500'000;
constexpr std::size_t triangles = 5'000'000;
constexpr std::size_t scenes = 2'000;
constexpr std::size_t nested_scenes = 16;
constexpr int nested_nodes = 100;
/// Metres from the origin. Further out, a float is too coarse for collision.
constexpr float distance = 4'000;
} // namespace limits

struct Options {
    std::span<const world::Kind> kinds;
    core::DataFolder data;
    /// Told what share of the work is done, from 0 to 1.
    std::function<void(float)> progress;
};

/// Reads a level from any of its formats, with all that it brings in. Every fault goes into `diagnostics`, and
/// the level can be played only if none of them is an error.
world::Level convert(const Path& file, const Options& options, core::Diagnostics& diagnostics);

/// A level's title without reading the rest of it; its file's name if it has none.
std::string title_of(const Path& file);

} // namespace xylos::convert
