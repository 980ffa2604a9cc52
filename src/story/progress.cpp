#include "xylos/story/progress.hpp"

#include "xylos/world/kind.hpp"
#include "xylos/world/parts/collectables.hpp"
#include "xylos/world/parts/landmarks.hpp"
#include "xylos/world/player.hpp"

#include <algorithm>

namespace xylos::story {
namespace {

using world::StaticObject;
using world::World;

/// Visits each object that a save can keep, with a key that survives other edits to the level.
template <class Visit>
void each_keepsake(const World& world, Visit visit) {
    constexpr auto kinds = std::to_array<std::string_view>({"seed", "book", "waystone", "plantspot"});
    std::map<std::string, int> copies;
    for (const auto& object : world.objects()) {
        const world::Node& node = object->node();
        if (std::ranges::count(kinds, node.kind->name) > 0) {
            const std::string key = fmt::format("{}/{}", world.level().scenes[node.scene].name(), node.name);
            const int copy = ++copies[key];
            visit(*object, copy == 1 ? key : fmt::format("{}/{}", key, copy));
        }
    }
}

/// A puzzle is begun again from its entrance, and one that is won is left behind.
core::Frame resting_place(const World& world) {
    const std::size_t puzzle = world.player().puzzle();
    const world::Gate* gate = world.gate_of(puzzle);
    if (puzzle != 0) {
        return world.is_won(puzzle) && gate != nullptr ? gate->outside() : world.entrance(puzzle);
    }

    const world::Recording& own = world.timeless().own;
    for (Tick tick = std::min(own.end(), world.now()); tick >= own.begin(); tick = tick - 1) {
        if (const world::Pose pose = own.poses.at(tick); pose.safe != 0) {
            return {pose.position, pose.facing};
        }
    }
    return world.has_standing_room(world.whereabouts().origin) ? world.whereabouts() : world.entrance(puzzle);
}

} // namespace

void Progress::capture(const World& world) {
    const world::Timeless& timeless = world.timeless();
    level = core::to_text(core::path_from(world.level().scenes.front().file).filename());
    place = resting_place(world);
    node.clear();
    seeds = timeless.seeds;
    gadgets = timeless.gadgets;
    in_hand = timeless.gadget;
    facts = timeless.facts;
    each_keepsake(world, [&](const StaticObject& object, const std::string& key) {
        if (object.is_kept()) {
            kept.insert(key);
        } else if (object.is_on()) {
            // A tree that is not kept gives its seed back, as on a restart.
            ++seeds;
        }
    });
}

void Progress::apply(World& world) const {
    world::Timeless& timeless = world.timeless();
    timeless.seeds = seeds;
    timeless.gadgets = gadgets;
    timeless.gadget = in_hand;
    timeless.facts = facts;
    world.apply_facts();
    each_keepsake(world, [&](StaticObject& object, const std::string& key) {
        if (kept.contains(key)) {
            object.recall();
        }
    });
    // The level may have changed since the place was saved.
    const auto& nodes = world.level().nodes;
    const auto named = node.empty() ? nodes.end() : std::ranges::find(nodes, node, &world::Node::name);
    const core::Frame start = place && world.has_standing_room(place->origin) ? *place : world.level().entrance(0);
    world.arrive(named != nodes.end() ? named->frame : start);
}

int Progress::prizes() const {
    std::set<std::string_view> puzzles;
    for (const std::string_view key : kept) {
        const std::string_view thing = key.substr(key.find('/') + 1);
        if ((thing.starts_with("seed") || thing.starts_with("book")) && key.front() >= '0' && key.front() <= '9') {
            puzzles.insert(key.substr(0, key.find('/')));
        }
    }
    return static_cast<int>(puzzles.size());
}

void Records::note(const World& world, std::size_t puzzle, bool won) {
    Best& best = puzzles[world.level().scenes[puzzle].name()];
    const world::Timeless& timeless = world.timeless();
    if (won && timeless.attempt.puzzle == puzzle) {
        const int ticks = timeless.tally.ticks - timeless.attempt.ticks;
        const int echoes = timeless.tally.echoes_made - timeless.attempt.echoes_made;
        best = {std::min(ticks, best.ticks.value_or(ticks)), std::min(echoes, best.echoes.value_or(echoes))};
    }
}

} // namespace xylos::story
