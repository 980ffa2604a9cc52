#include "xylos/story/advice.hpp"

#include "xylos/core/text.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/parts/landmarks.hpp"
#include "xylos/world/parts/npc.hpp"

#include <algorithm>
#include <set>

namespace xylos::story {
namespace {

using collision::Capsule;
using core::up;
using world::Node;

/// The solid that a point lies in, if any.
std::optional<std::string> solid_round(const world::World& world, Vec3 point, collision::Filter filter) {
    if (const auto hit = world.space().overlap(Capsule::sphere(point, 0.05F), filter)) {
        return fmt::format("'{}'", world.object(hit->owner).node().source.node);
    }
    return world.space().surface_above(point) ? std::optional<std::string>("a mesh") : std::nullopt;
}

/// How far it is down to something to stand on or to swim in.
std::optional<float> drop_below(const world::World& world, Vec3 foot, float radius) {
    constexpr float deepest = 60;
    const auto hit = world.space().sweep(Capsule::sphere(foot + up * (radius + 0.25F), radius), up * -deepest);
    return hit ? std::optional(hit->fraction * deepest - 0.25F) : std::nullopt;
}

void check_start(const world::World& world, const Node& start, core::Diagnostics& diagnostics) {
    const Vec3 foot = start.frame.origin;
    const auto sensors = world.sensors_in({foot - up, foot + up});
    const bool afloat = std::ranges::any_of(
        sensors, [&](world::ObjectId id) { return world.object(id).water_level(foot).has_value(); });
    if (const auto solid = solid_round(world, foot + up * (world::tuning::height / 2), {})) {
        diagnostics.warning(start.source, fmt::format("it is inside {}; put it on top of the ground", *solid));
    } else if (const auto drop = drop_below(world, foot, world::tuning::radius); !afloat && !(drop && *drop < 0.6F)) {
        diagnostics.warning(start.source, drop ? fmt::format("it is in mid-air, {:.1f} m above the ground", *drop)
                                               : "it is in mid-air, with no ground under it");
    }
}

void check_button(const world::World& world, const Node& button, core::Diagnostics& diagnostics) {
    const auto drop = drop_below(world, button.frame.origin, 0.1F);
    // One among spikes is not meant to be walked on.
    const auto is_hazard = [&](world::ObjectId id) { return world.object(id).node().kind->name == "hazard"; };
    const bool guarded =
        std::ranges::any_of(world.sensors_in(core::Bounds::around(button.frame.origin, up)), is_hazard);
    if (const auto solid = solid_round(world, button.frame.origin + up * 0.3F, {.bodies = false})) {
        diagnostics.warning(button.source, fmt::format("it is buried in {}, where nothing can press it", *solid));
    } else if (drop > 0.2F && drop < 1 && !guarded) {
        diagnostics.warning(
            button.source,
            fmt::format("it floats {:.1f} m above the ground, so standing there will not press it", *drop));
    }
}

/// Exports go wrong by a factor of 100, or of about 40 for inches.
void check_scale(const world::Level& level, core::Diagnostics& diagnostics) {
    core::Bounds whole;
    float nearest = core::infinity;
    for (const Node& node : level.nodes) {
        const bool sized = node.kind->placement >= world::Placement::Box;
        whole.add(sized ? node.box.bounds() : core::Bounds{node.frame.origin, node.frame.origin});
        if (!sized && node.kind->name != "playerstart") {
            nearest = std::min(nearest, glm::distance(node.frame.origin, level.entrance(0).origin));
        }
    }
    const float across = std::max(whole.size().x, whole.size().z);
    if (level.nodes.size() > 2 && across < 2) {
        diagnostics.warning(
            {level.scenes.front().file},
            fmt::format("the whole level is {:.2f} m across, and Xylos is 1.2 m tall; is its scale too small?",
                        across));
    } else if (nearest > 120 && nearest < core::infinity) {
        diagnostics.warning(
            {level.scenes.front().file},
            fmt::format(
                "the nearest object is {:.0f} m from the start, and Xylos is 1.2 m tall; is its scale too large?",
                nearest));
    }
}

/// Whether a script that can see the node has a `drive` in it, and so may work it.
bool may_be_driven(const world::Level& level, std::size_t scene, const std::set<std::size_t>& driving) {
    const auto parent = level.scenes[scene].parent;
    return driving.contains(scene) || (parent && may_be_driven(level, *parent, driving));
}

} // namespace

void advise(const world::World& world, core::Diagnostics& diagnostics) {
    const world::Level& level = world.level();
    std::set<std::size_t> driving;
    for (std::size_t scene = 0; scene < level.scenes.size(); ++scene) {
        if (std::ranges::any_of(level.scenes[scene].scripts, [](const world::Script& script) {
                return script.text.find("drive") != std::string::npos;
            })) {
            driving.insert(scene);
        }
    }
    std::set<std::string_view> waystones;
    for (const auto& object : world.objects()) {
        const Node& node = object->node();
        if (node.kind->name == "waystone" && !waystones.insert(node.id).second) {
            diagnostics.error(node.source, "another scene has a waystone with this id; each needs its own");
        }
        if (const auto* gate = dynamic_cast<const world::Gate*>(object.get());
            gate != nullptr && (gate->puzzle() == 0 || world.gate_of(gate->puzzle()) != gate)) {
            diagnostics.warning(node.source, "it needs a puzzle of its own: a <scene> with a playerstart near it");
        }
        if (const auto* npc = dynamic_cast<const world::Npc*>(object.get());
            npc != nullptr && !npc->is_seated() && (node.has("sit") || node.has("sick"))) {
            diagnostics.warning(node.source, fmt::format("{} has no such pose, and will stand", npc->figure().name));
        }
        const bool undriven =
            !node.kind->link_codes.empty() && node.number == 0 && node.links.empty() && !object->is_on();
        if (node.kind->name == "playerstart") {
            check_start(world, node, diagnostics);
        } else if (node.kind->name == "button" && object->present()) {
            check_button(world, node, diagnostics);
        } else if (undriven && !node.has("fixed") && node.conditions.empty() &&
                   !may_be_driven(level, node.scene, driving)) {
            diagnostics.warning(
                node.source,
                fmt::format("nothing drives it; link a button to it, as in button_1_{}_{}_1{}",
                            core::words(node.kind->link_codes).front(), node.id,
                            node.kind->name == "forcefield" ? ", or flag it _fixed if it is meant to stay shut" : ""));
        }
    }
    check_scale(level, diagnostics);
}

} // namespace xylos::story
