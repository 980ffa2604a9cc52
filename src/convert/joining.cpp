#include "level_builder.hpp"
#include "xylos/core/text.hpp"

#include <algorithm>
#include <utility>

namespace xylos::convert {
namespace {

using world::Kind;
using world::Node;

/// Each scene's nodes that have an id, by kind and id, in the order of their numbers.
class Directory {
public:
    explicit Directory(const std::vector<Node>& nodes) {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (nodes[i].kind->unique || !nodes[i].kind->needs.empty()) {
                groups_[{nodes[i].scene, nodes[i].kind->name, nodes[i].id}].push_back(i);
            }
        }
        for (auto& [key, group] : groups_) {
            std::ranges::stable_sort(group, {}, [&](std::size_t i) { return nodes[i].number; });
        }
    }

    const auto& groups() const { return groups_; }

    std::span<const std::size_t> find(std::size_t scene, std::string_view kind, std::string_view id) const {
        const auto found = groups_.find({scene, kind, id});
        return found == groups_.end() ? std::span<const std::size_t>() : found->second;
    }

    /// Some of the ids that were there to choose from.
    std::vector<std::string_view> ids(std::size_t scene, std::string_view kind) const {
        constexpr std::size_t most = 200;
        std::vector<std::string_view> ids;
        for (auto at = groups_.lower_bound({scene, kind, {}}); at != groups_.end() && std::get<0>(at->first) == scene &&
                                                               std::get<1>(at->first) == kind && ids.size() < most;
             ++at) {
            ids.push_back(std::get<2>(at->first));
        }
        return ids;
    }

private:
    std::map<std::tuple<std::size_t, std::string_view, std::string_view>, std::vector<std::size_t>> groups_;
};

void check_group(const std::vector<Node>& nodes, std::span<const std::size_t> group, core::Diagnostics& diagnostics) {
    const Node& first = nodes[group.front()];
    const bool numbered = first.kind->fields == world::Fields::IdAndIndex;
    for (std::size_t k = 0; k < group.size() && first.kind->unique; ++k) {
        const Node& node = nodes[group[k]];
        if (k > 0 && node.number == nodes[group[k - 1]].number) {
            diagnostics.error(node.source, fmt::format("there is already a {} with the id '{}'; each needs its own",
                                                       node.kind->name, node.id));
            return;
        }
        if (numbered && node.number != static_cast<float>(k)) {
            diagnostics.error(node.source, fmt::format("{}_{}_{} is missing; waypoints count up from 0",
                                                       node.kind->name, node.id, k));
            return;
        }
        if (k > 0 && node.kind->name != "path" && (!node.flags.empty() || !node.properties.empty())) {
            diagnostics.warning(node.source, "flags and properties count only on waypoint 0");
        }
    }
    if (numbered && group.size() == 1) {
        diagnostics.error(first.source, fmt::format("it has nowhere to go; add {}_{}_1", first.kind->name, first.id));
    }
    if (first.has("loop") && first.has("once")) {
        diagnostics.error(first.source, "it cannot be both _loop and _once");
    }
}

void find_partners(std::vector<Node>& nodes, const Directory& directory, core::Diagnostics& diagnostics) {
    // Responders and locks each take their scene's next colour. A lock shares its own with its keys.
    std::map<std::size_t, int> next_channel;
    std::map<std::pair<std::size_t, std::string_view>, int> paired;
    for (Node& node : nodes) {
        const Kind& kind = *node.kind;
        if (node.number > 0) {
            continue;
        }
        if (!kind.link_codes.empty()) {
            node.channel = next_channel[node.scene]++;
        } else if (!kind.unique && !kind.needs.empty()) {
            const auto [channel, is_new] = paired.try_emplace({node.scene, node.id}, next_channel[node.scene]);
            next_channel[node.scene] += is_new ? 1 : 0;
            node.channel = channel->second;
        }
        if (!kind.needs.empty()) {
            const auto partners = directory.find(node.scene, kind.needs, node.id);
            node.partners.assign(partners.begin(), partners.end());
            if (partners.empty()) {
                diagnostics.error(node.source, fmt::format("it needs a node named {}_{}", kind.needs, node.id));
            }
        }
    }
}

} // namespace

void join_nodes(world::Level& level, const std::vector<std::vector<NamedLink>>& links, core::Diagnostics& diagnostics) {
    std::vector<Node>& nodes = level.nodes;
    const Directory directory(nodes);
    for (const auto& [key, group] : directory.groups()) {
        check_group(nodes, group, diagnostics);
    }
    find_partners(nodes, directory, diagnostics);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const NamedLink& link : links[i]) {
            const auto found = directory.find(nodes[i].scene, link.kind->name, link.id);
            if (found.empty() && diagnostics.full()) {
                return;
            }
            if (found.empty()) {
                diagnostics.error(
                    nodes[i].source,
                    fmt::format("it links to {}_{}, which is not in this scene; {}", link.kind->name, link.id,
                                core::suggestion(link.id, directory.ids(nodes[i].scene, link.kind->name))));
                continue;
            }
            nodes[i].links.push_back({found.front(), link.wanted});
            nodes[found.front()].links.push_back({i, link.wanted});
        }
    }
}

void settle_puzzles(world::Level& level) {
    std::vector<world::Scene>& scenes = level.scenes;
    // A file with no entrance that wraps a single puzzle, to give it a title or a script, is that puzzle.
    std::vector<std::vector<std::size_t>> puzzles_in(scenes.size());
    for (std::size_t i = scenes.size(); i-- > 0;) {
        if (!scenes[i].entrance && puzzles_in[i].size() == 1) {
            world::Scene& inner = scenes[puzzles_in[i].front()];
            scenes[i].entrance = std::exchange(inner.entrance, std::nullopt);
            scenes[i].title = scenes[i].title.empty() ? inner.title : scenes[i].title;
            scenes[i].hints = scenes[i].hints.empty() ? inner.hints : scenes[i].hints;
            scenes[i].difficulty = scenes[i].difficulty > 0 ? scenes[i].difficulty : inner.difficulty;
            scenes[i].echoes = scenes[i].echoes ? scenes[i].echoes : inner.echoes;
        }
        if (const auto parent = scenes[i].parent; parent && scenes[i].entrance) {
            puzzles_in[*parent].push_back(i);
        }
    }
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        scenes[i].puzzle = scenes[i].entrance ? i : scenes[scenes[i].parent.value_or(i)].puzzle;
    }
    for (const Node& node : level.nodes) {
        constexpr auto dressing = std::to_array<std::string_view>(
            {"decor", "prop", "forest", "path", "terrain", "trigger", "marker", "themezone"});
        if (std::ranges::count(dressing, node.kind->name) == 0) {
            world::Scene& puzzle = scenes[scenes[node.scene].puzzle];
            puzzle.bounds.add(collision::Box{puzzle.place.to_local(node.box.centre), node.box.half,
                                             core::rotation_y(-puzzle.place.yaw) * node.box.axes}
                                  .bounds());
        }
    }
}

} // namespace xylos::convert
