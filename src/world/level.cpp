#include "xylos/world/level.hpp"

#include <xxhash.h>

#include <algorithm>

namespace xylos::world {

bool Node::has(std::string_view flag) const {
    return std::ranges::find(flags, flag) != flags.end();
}

float Node::property(std::string_view key, float otherwise) const {
    const auto found = std::ranges::find(properties, key, &std::pair<std::string, float>::first);
    return found == properties.end() ? otherwise : found->second;
}

std::size_t Level::puzzle_at(Vec3 point) const {
    // Scenes come after those that include them.
    for (std::size_t i = scenes.size() - 1; i > 0; --i) {
        if (scenes[i].entrance && scenes[i].bounds.grown(0.05F).contains(point)) {
            return i;
        }
    }
    return 0;
}

bool Level::is_within(std::size_t scene, std::size_t outer) const {
    const auto parent = scenes[scene].parent;
    return scene == outer || (parent && is_within(*parent, outer));
}

std::optional<std::size_t> Level::scripted_scene(std::size_t scene) const {
    if (!scenes[scene].script_file.empty()) {
        return scene;
    }
    const auto parent = scenes[scene].parent;
    return parent ? scripted_scene(*parent) : std::nullopt;
}

std::uint64_t Level::hash() const {
    std::uint64_t hash = endless_energy ? 1 : 0;
    const auto mix = [&](const auto& values) {
        hash = XXH3_64bits_withSeed(std::data(values), std::size(values) * sizeof(*std::data(values)), hash);
    };
    for (const Scene& scene : scenes) {
        // Git may give a script other line ends on Windows.
        std::string script = scene.script;
        std::erase(script, '\r');
        mix(script);
    }
    for (const Node& node : nodes) {
        mix(node.name);
        mix(std::array{node.frame});
        mix(std::array{node.box});
        mix(triangles_of(node.form));
        for (const auto& [key, value] : node.properties) {
            mix(key);
            mix(std::array{value});
        }
    }
    return hash;
}

} // namespace xylos::world
