#include "xylos/world/level.hpp"

#include "xylos/core/files.hpp"
#include "xylos/core/text.hpp"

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

std::string Scene::name() const {
    return core::folded(core::to_text(core::path_from(file).stem()));
}

std::size_t Level::puzzle_at(Vec3 point) const {
    // Scenes come after those that include them.
    for (std::size_t i = scenes.size() - 1; i > 0; --i) {
        if (scenes[i].entrance && scenes[i].bounds.grown(0.05F).contains(scenes[i].place.to_local(point))) {
            return i;
        }
    }
    return 0;
}

Theme theme_named(std::string_view name) {
    return static_cast<Theme>(std::ranges::find(theme_names, name) - theme_names.begin());
}

bool Level::is_over(std::size_t puzzle, Vec3 point) const {
    const Scene& scene = scenes[puzzle];
    return puzzle == 0 ||
           scene.bounds.contains(core::raised(core::flat(scene.place.to_local(point)), scene.bounds.low.y));
}

const Node* Level::zone_at(Vec3 point) const {
    const auto found = std::find_if(zones.rbegin(), zones.rend(), [&](std::size_t zone) {
        return nodes[zone].box.contains(core::raised(core::flat(point), nodes[zone].box.centre.y));
    });
    return found == zones.rend() ? nullptr : &nodes[*found];
}

bool Level::is_within(std::size_t scene, std::size_t outer) const {
    const auto parent = scenes[scene].parent;
    return scene == outer || (parent && is_within(*parent, outer));
}

std::optional<std::size_t> Level::scripted_scene(std::size_t scene) const {
    if (!scenes[scene].scripts.empty()) {
        return scene;
    }
    const auto parent = scenes[scene].parent;
    return parent ? scripted_scene(*parent) : std::nullopt;
}

std::vector<std::size_t> Level::nodes_named(std::string_view name, std::size_t scene) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].name == name && is_within(nodes[i].scene, scene)) {
            found.push_back(i);
        }
    }
    if (!found.empty()) {
        return found;
    }
    std::vector<std::string_view> others;
    for (const Node& node : nodes) {
        if (is_within(node.scene, scene)) {
            others.push_back(node.name);
        }
    }
    const auto meant = core::near_miss(name, others);
    throw core::Error("there is no node '{}'{}", name, meant ? fmt::format("; did you mean '{}'?", *meant) : "");
}

std::uint64_t Level::hash() const {
    std::uint64_t hash = endless_energy ? 1 : 0;
    const auto mix = [&](const auto& values) {
        hash = XXH3_64bits_withSeed(std::data(values), std::size(values) * sizeof(*std::data(values)), hash);
    };
    for (const Scene& scene : scenes) {
        for (Script script : scene.scripts) {
            // Git may give a script other line ends on Windows.
            std::erase(script.text, '\r');
            mix(script.text);
        }
    }
    for (const Node& node : nodes) {
        mix(node.name);
        mix(std::array{node.frame});
        mix(std::array{node.box});
        mix(triangles_of(node.form));
        for (const Condition& condition : node.conditions) {
            mix(condition.fact);
            mix(std::array{condition.wanted});
        }
        for (const auto& [key, value] : node.properties) {
            mix(key);
            mix(std::array{value});
        }
    }
    return hash;
}

} // namespace xylos::world
