#include "xylos/world/guards/chained_guard.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/guards/sight.hpp"
#include "xylos/world/movement.hpp"
#include "xylos/world/world.hpp"

namespace xylos::world {
namespace {

using Mood = ChainedGuardState::Mood;

/// It waits just in front of its anchor.
core::Frame post_of(const Node& node) {
    return {node.frame.to_world({0, 0, std::min(1.2F, node.number)}), node.frame.yaw};
}

} // namespace

ChainedGuard::ChainedGuard(const Spawn& spawn) : Stateful(spawn, {post_of(spawn.node)}) {
    world().sense(id(), core::Bounds::around(node().frame.origin, Vec3(node().number + tuning::guard_sight)));
}

std::optional<int> ChainedGuard::offer(const Pose& /*user*/) const {
    return state().mood == Mood::Off ? std::nullopt : std::optional(1);
}

bool ChainedGuard::use(Pose& /*user*/, int /*setting*/) {
    if (set({state().place, Mood::Off})) {
        world().topple(*this, state().place.origin);
    }
    return true;
}

bool ChainedGuard::endangers(Vec3 point) const {
    constexpr float margin = 1.5F;
    // The chain limits it on the flat, and it can climb or descend as far as it goes.
    const Vec3 apart = point - node().frame.origin;
    return state().mood != Mood::Off &&
           std::max(glm::length(core::flat(apart)), std::abs(apart.y)) < node().number + margin;
}

Vec3 ChainedGuard::step_toward(Vec3 from, Vec3 goal, float speed) const {
    const Vec2 anchor = core::flat(node().frame.origin);
    const Vec2 reachable = core::approach(anchor, core::flat(goal), node().number);
    const Vec2 step = core::approach(core::flat(from), reachable, speed * tick_seconds) - core::flat(from);
    if (glm::length(step) < 1e-3F) {
        return from;
    }
    const collision::Capsule body{from, tuning::guard_radius, tuning::guard_height};
    const Stride next = stride(world().space(), body, step / tick_seconds, Vec2(0));
    const bool within_chain = glm::distance(core::flat(next.position), anchor) <= node().number + 0.01F;
    return next.ground && next.ground->normal.y >= tuning::walkable && within_chain ? next.position : from;
}

bool ChainedGuard::tick() {
    ChainedGuardState next = state();
    if (next.mood == Mood::Off) {
        return false;
    }
    const Vec3 from = next.place.origin;
    const Self* quarry = nearest_in_sight(world(), *this, from);
    const core::Frame post = post_of(node());
    const Vec3 goal = quarry != nullptr ? quarry->pose.position : post.origin;
    next.place.origin = step_toward(from, goal, quarry != nullptr ? tuning::guard_run_speed : tuning::guard_walk_speed);

    const bool moved = glm::distance(next.place.origin, from) > 0.01F;
    if (quarry != nullptr) {
        next.mood = moved ? Mood::Chasing : Mood::Straining;
    } else {
        next.mood = moved ? Mood::Returning : Mood::Idle;
    }
    next.place.yaw =
        turned_toward(next.place.yaw, from, next.mood == Mood::Idle ? from + core::heading(post.yaw) : goal);
    for (const Self& self : world().selves()) {
        if (touches(next.place.origin, self) && sees(world(), *this, next.place.origin, self)) {
            world().strike(self, Mishap::Guard, id());
        }
    }
    // An echo can vanish from under its nose, and nothing would wake it then.
    return set(next) || quarry != nullptr;
}

void ChainedGuard::show_fixed(Look& look) const {
    // A ring of studs marks how far it can bite.
    const float reach = node().number + tuning::guard_radius;
    const int studs = std::min(200, static_cast<int>(reach * 7));
    for (int i = 0; i < studs; ++i) {
        const float yaw = 2 * core::pi * static_cast<float>(i) / static_cast<float>(studs);
        const Vec3 over = node().frame.origin + core::heading(yaw) * reach + core::up;
        const auto ground = world().space().sweep({over, 0.02F, 0.04F}, core::up * -2.0F, {.bodies = false});
        if (ground && ground->fraction > 0) {
            look.push_back({.model = "parts/symbols:s1",
                            .transform = core::compose(
                                ground->point, core::rotation_y(yaw) * core::rotation_x(core::pi / 2), Vec3(0.36F)),
                            .color = palette::danger,
                            .glow = 0.4F,
                            .flat = true});
        }
    }
}

void ChainedGuard::show(Look& look) const {
    const ChainedGuardState now = state();
    const bool off = now.mood == Mood::Off;
    const std::size_t first = look.size();
    const Mat4 anchor = node().frame.matrix();
    look.push_back({.model = "parts/anchor:base", .transform = anchor});
    look.push_back({.model = "parts/anchor:switch",
                    .transform = anchor,
                    .color = off ? palette::slate : palette::danger,
                    .glow = off ? 0.0F : 1.0F});
    if (world().cast().claims(id())) {
        ghost(look, first);
    }
    constexpr std::array<std::string_view, 5> clips{"idle", "run", "run", "strain", "sleep"};
    const bool roused = now.mood == Mood::Chasing || now.mood == Mood::Straining;
    look.push_back({.model = "characters/guard_chained",
                    .transform = now.place.matrix(),
                    .color = roused ? palette::danger : palette::calm,
                    .glow = off ? 0.0F : 1.0F,
                    .clip = clips[static_cast<std::size_t>(now.mood)],
                    .clip_seconds = seconds()});
    show_chain(now.place.to_world({0, 0.5F, -0.3F}), look);
}

void ChainedGuard::show_chain(Vec3 collar, Look& look) const {
    const Vec3 ring = handle();
    const float length = glm::distance(ring, collar);
    const float sag = std::min(0.44F, (node().number - length) * 0.5F);
    const int links = std::min(150, static_cast<int>(length / 0.26F));
    const Mat3 along = core::rotation_y(core::yaw_of(collar - ring));
    for (int i = 0; i < links; ++i) {
        const float t = (static_cast<float>(i) + 0.5F) / static_cast<float>(links);
        const Vec3 at = glm::mix(ring, collar, t) - core::up * (sag * std::min(1.0F, 6 * t * (1 - t)));
        look.push_back(
            {.model = "parts/chainlink",
             .transform = core::compose(at, along * core::rotation_z(i % 2 == 0 ? 0 : core::pi / 2), Vec3(1.25F))});
    }
}

} // namespace xylos::world
