#include "xylos/world/guards/shield_bearer.hpp"

#include "xylos/world/guards/sight.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

constexpr float half_width = 0.6F;
/// The cosine of the angle from its front beyond which a self is behind it.
constexpr float behind = -0.3F;
/// Further than any self goes in a tick.
constexpr float same_self = 0.6F;

} // namespace

ShieldBearer::ShieldBearer(const Spawn& spawn) : Stateful(spawn, {.facing = spawn.node.frame.yaw}) {
    world().sense(id(), core::Bounds::around(node().frame.origin, Vec3(tuning::guard_sight)));
}

collision::Box ShieldBearer::body() const {
    const float half_height = tuning::guard_height / 2;
    return {node().frame.origin + core::up * half_height,
            {half_width, half_height, half_width},
            core::rotation_y(node().frame.yaw)};
}

const Self* ShieldBearer::watched_self(const ShieldBearerState& state) const {
    const Vec3 foot = node().frame.origin;
    const auto selves = world().selves();
    const auto moved = [&](const Self& self) { return glm::distance(self.pose.position, state.watched); };
    const auto same = std::ranges::min_element(selves, {}, moved);
    if (state.watching != 0 && same != selves.end() && moved(*same) < same_self && sees(world(), *this, foot, *same)) {
        return &*same;
    }
    return nearest_in_sight(world(), *this, foot);
}

bool ShieldBearer::tick() {
    ShieldBearerState next = state();
    if (next.toppled_at != Tick{}) {
        return false;
    }
    const Vec3 foot = node().frame.origin;
    const Self* self = watched_self(next);
    next.watching = self != nullptr ? 1 : 0;
    if (self != nullptr) {
        next.watched = self->pose.position;
        next.facing = turned_toward(next.facing, foot, next.watched);
    }
    const auto strikes_from_behind = [&](const Self& other) {
        const collision::Contact contact = nearest(other.pose.capsule(), body());
        const Vec3 toward = core::unit_or(core::raised(core::flat(other.pose.position - foot)), core::up);
        return contact.gap < 0.1F && contact.normal.y < tuning::walkable &&
               glm::dot(toward, core::heading(next.facing)) < behind;
    };
    if (std::ranges::any_of(world().selves(), strikes_from_behind)) {
        next.toppled_at = world().now();
        world().topple(*this, foot);
    }
    return set(next) || self != nullptr;
}

void ShieldBearer::show(Look& look) const {
    const ShieldBearerState now = state();
    Piece body{.model = "characters/guard_shield",
               .transform = core::Frame{node().frame.origin, now.facing}.matrix(),
               .color = now.watching != 0 ? palette::danger : palette::calm,
               .glow = 1,
               .clip = now.watching != 0 ? "alert" : "idle",
               .clip_seconds = seconds()};
    if (now.toppled_at != Tick{}) {
        body.clip = "topple";
        body.clip_seconds = seconds_in(world().now() - now.toppled_at);
        body.color = palette::slate;
    }
    look.push_back(body);
}

} // namespace xylos::world
