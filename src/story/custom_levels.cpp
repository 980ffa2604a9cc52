#include "xylos/story/custom_levels.hpp"

#include "xylos/convert/converter.hpp"
#include "xylos/core/text.hpp"
#include "xylos/core/xml.hpp"

#include <algorithm>
#include <set>

namespace xylos::story {
namespace {

constexpr int deepest = 3;
constexpr std::size_t most_files = 2000;

std::string identity(const Path& path) {
    return core::folded(core::to_text(path.lexically_normal()));
}

void note_parts(const tinyxml2::XMLElement& element, const Path& folder, std::set<std::string>& parts) {
    for (const std::string_view key : {"file", "model"}) {
        std::string named(core::attribute(element, key).value_or(""));
        std::ranges::replace(named, '\\', '/');
        parts.insert(identity(folder / core::path_from(named)));
    }
    for (const auto* child : core::children(element)) {
        note_parts(*child, folder, parts);
    }
}

} // namespace

std::vector<Path> find_levels(const Path& folder) {
    std::vector<Path> levels;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator
             entry(folder, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end && levels.size() < most_files; entry.increment(error)) {
        // Archives made on a Mac hold a hidden twin of every file.
        const bool hidden = core::to_text(entry->path().filename()).starts_with('.');
        if (hidden || entry.depth() >= deepest) {
            entry.disable_recursion_pending();
        }
        if (!hidden && (core::extension_of(entry->path()) == ".xml" || convert::is_scene_file(entry->path()))) {
            levels.push_back(entry->path());
        }
    }
    std::set<std::string> parts;
    for (const Path& level : levels) {
        try {
            std::set<std::string> own;
            if (!convert::is_scene_file(level)) {
                note_parts(core::XmlFile(level, convert::level_format).root(), level.parent_path(), own);
            }
            own.erase(identity(level));
            parts.merge(own);
        } catch (const core::Error&) {
            // It stays in the list, and says what is wrong when it is chosen.
            continue;
        }
    }
    std::erase_if(levels, [&](const Path& level) { return parts.contains(identity(level)); });
    std::ranges::sort(levels, {}, identity);
    return levels;
}

} // namespace xylos::story
