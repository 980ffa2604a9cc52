#include "xylos/world/guards/turret.hpp"

#include "xylos/world/guards/sight.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

constexpr float range = tuning::guard_sight + 1;
constexpr int flight_ticks = ticks_in(range / tuning::shot_speed);

} // namespace

Turret::Turret(const Spawn& spawn)
    : Stateful(spawn, {.facing = spawn.node.frame.yaw}),
      pause_(ticks_in(node().property("pause", tuning::turret_pause))), bolts_(store(), flight_ticks / pause_ + 2) {
    world().sense(id(), core::Bounds::around(node().frame.origin, Vec3(range + 1)));
}

bool Turret::endangers(Vec3 point) const {
    // A wall is shelter, but a field may open.
    const Vec3 centre = point + core::up * (tuning::height / 2);
    return state().toppled_at == Tick{} && glm::distance(point, node().frame.origin) <= range + 1 &&
           !world().space().sweep(collision::Capsule::sphere(muzzle(), 0.02F), centre - muzzle(), {.bodies = false});
}

bool Turret::owns(std::size_t word) const {
    return Stateful::owns(word) ||
           std::ranges::any_of(bolts_.slots(), [&](time::Record bolt) { return bolt.holds(word); });
}

void Turret::restart() {
    Stateful::restart();
    for (const time::Record bolt : bolts_.slots()) {
        store().erase(bolt);
    }
}

Vec3 Turret::position_of(const Bolt& bolt, Tick tick) const {
    return muzzle() + bolt.direction * (tuning::shot_speed * seconds_in(tick - bolt.fired_at));
}

bool Turret::stops(const Bolt& bolt) {
    const Vec3 from = position_of(bolt, world().now() - 1);
    const Vec3 to = position_of(bolt, world().now());
    if (world().now() - bolt.fired_at > flight_ticks || !world().is_clear(from, to)) {
        return true;
    }
    const auto selves = world().selves();
    const auto hit = std::ranges::find_if(selves, [&](const Self& self) {
        return self.pose.capsule().distance_to(to) < tuning::radius + tuning::shot_radius;
    });
    if (hit != selves.end()) {
        world().strike(*hit, Mishap::Guard, id());
    }
    return hit != selves.end();
}

bool Turret::move_bolts() {
    bool flying = false;
    bolts_.for_each(store(), [&](time::Record slot, const Bolt& bolt) {
        if (stops(bolt)) {
            store().erase(slot);
        } else {
            flying = true;
        }
    });
    return flying;
}

bool Turret::tick() {
    const bool flying = move_bolts();
    TurretState next = state();
    const Vec3 foot = node().frame.origin;
    if (next.toppled_at != Tick{}) {
        return flying;
    }
    if (std::ranges::any_of(world().selves(), [&](const Self& self) {
            return touches(foot, self, node().has("worf") ? 0.9F : 0.1F) && sees(world(), *this, foot, self);
        })) {
        next.toppled_at = world().now();
        world().topple(*this, foot);
    } else if (const Self* target = nearest_in_sight(world(), *this, foot)) {
        next.facing = turned_toward(next.facing, foot, target->pose.position);
        next.aiming = std::min(next.aiming + 1, tuning::turret_aim_ticks);
        const bool rested = next.fired_at == Tick{} || world().now() - next.fired_at >= pause_;
        if (const auto slot = bolts_.vacancy(store()); slot && rested && next.aiming == tuning::turret_aim_ticks) {
            store().write(*slot, {core::unit_or(target->pose.centre() - muzzle(), core::up), world().now()});
            next.fired_at = world().now();
            world().emit({Event::Type::Switched, muzzle(), id()});
        }
    } else {
        next.aiming = 0;
    }
    return set(next) || flying || next.aiming > 0;
}

void Turret::show_worf(Look& look) const {
    const TurretState now = state();
    const bool gloating = now.fired_at != Tick{} && world().now() - now.fired_at < ticks_in(1.5);
    const Vec3 foot = node().frame.origin + core::up * (0.7F + 0.06F * core::sin(seconds() * 2));
    const std::string_view at_large = now.aiming > 0 ? "talk" : "idle";
    const std::string_view standing = gloating ? "laugh" : at_large;
    look.push_back({.model = "parts/throne",
                    .transform = core::Frame{foot, now.facing}.matrix(),
                    .color = palette::danger,
                    .glow = 1});
    look.push_back({.model = "characters/worf",
                    .transform = core::compose(foot, core::rotation_y(now.facing), Vec3(1.5F)),
                    .clip = is_on() ? "shock" : standing,
                    .clip_seconds = is_on() ? seconds_in(world().now() - now.toppled_at) : seconds()});
}

void Turret::show(Look& look) const {
    const TurretState now = state();
    Piece body{.model = "characters/guard_turret",
               .transform = core::Frame{node().frame.origin, now.facing}.matrix(),
               .color = now.aiming > 0 ? palette::danger : palette::calm,
               .glow = 1,
               .clip = "idle",
               .clip_seconds = seconds()};
    if (now.toppled_at != Tick{}) {
        body.clip = "topple";
        body.clip_seconds = seconds_in(world().now() - now.toppled_at);
        body.color = palette::slate;
    } else if (now.fired_at != Tick{} && world().now() - now.fired_at < ticks_in(0.4)) {
        body.clip = "fire";
        body.clip_seconds = seconds_in(world().now() - now.fired_at);
    }
    node().has("worf") ? show_worf(look) : look.push_back(body);
    for (const time::Slot<Bolt> slot : bolts_.slots()) {
        const bool flying = store().exists(slot);
        const Mat3 spin = core::rotation_y(seconds() * 9) * core::rotation_x(seconds() * 5);
        look.push_back({.model = "parts/shot",
                        .transform = core::compose(flying ? position_of(store().read(slot), world().now()) : muzzle(),
                                                   spin, Vec3(1.3F)),
                        .opacity = flying ? 1.0F : 0.0F});
    }
}

} // namespace xylos::world
