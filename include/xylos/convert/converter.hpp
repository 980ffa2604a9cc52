#pragma once

#include "xylos/core/files.hpp"
#include "xylos/core/xml.hpp"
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
constexpr std::size_t scripts = 200;
constexpr std::size_t zones = 64;
constexpr std::size_t name_bytes = 1'000;
/// Of files and decoded textures. An XML file or a script counts each time that it is included.
constexpr std::size_t bytes = 512 * core::megabyte;
/// Metres from the origin. Further out, a float is too coarse for collision.
constexpr float distance = 4'000;
} // namespace limits

constexpr core::XmlFormat level_format{"level", 1};

struct Options {
    std::span<const world::Kind> kinds;
    core::DataFolder data;
    /// Told what share of the work is done, from 0 to 1.
    std::function<void(float)> progress;
    /// Told of each file that the level names, before it is read.
    std::function<void(const Path&)> note_file;
};

/// Reads a level from any of its formats, with all that it brings in. Every fault goes into `diagnostics`, and
/// the level can be played only if none of them is an error.
world::Level convert(const Path& file, const Options& options, core::Diagnostics& diagnostics);

/// Whether its extension is that of a level from a modelling program.
bool is_scene_file(const Path& file);

/// A level's title without reading the rest of it; its file's name if it has none.
std::string title_of(const Path& file);

} // namespace xylos::convert
