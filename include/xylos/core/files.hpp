#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace xylos {
using Path = std::filesystem::path;
}

namespace xylos::core {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// Paths are UTF-8 wherever they are text, on every platform.
Path path_from(std::string_view utf8);
std::string to_text(const Path& path);
/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);
/// Whether `path` is `folder` or lies below it, once links and `..` are resolved.
bool is_within(const Path& path, const Path& folder);

/// A folder's files that have this extension, in the order of their names. None if there is no such folder.
std::vector<Path> files_in(const Path& folder, std::string_view extension);

/// Throws an Error that names the file and the cause.
std::string read_file(const Path& path, std::size_t most_bytes = 256 * megabyte);
/// Writes aside, syncs and renames, so that a failure at any moment leaves the old file whole.
void write_file(const Path& path, std::string_view bytes);

/// The folders that the game ships with.
struct DataFolder {
    Path root;

    Path assets() const { return root / "assets"; }
    Path models() const { return assets() / "models"; }
    Path species() const { return assets() / "species"; }
    Path levels() const { return root / "levels"; }
    Path shaders() const { return root / "shaders"; }
    Path fonts() const { return root / "fonts"; }
};

} // namespace xylos::core
