#include "xylos/world/parts/crate.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

using Mode = CrateState::Mode;
using core::up;

constexpr int put_down = 0;
constexpr int pick_up = 1;
constexpr float half = tuning::crate_size / 2;
/// Clears its holder even corner first.
constexpr float arms_length = 1.1F;

/// Nine thin upright capsules stand in for the cube when it is swept.
std::array<collision::Capsule, 9> probes(const core::Frame& place) {
    constexpr float radius = 0.16F;
    constexpr float spread = half - radius - 0.005F;
    std::array<collision::Capsule, 9> all;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Vec2 cell = Vec2(i % 3, i / 3) - 1.0F;
        all[i] = {place.to_world(core::raised(cell * spread)), radius, tuning::crate_size};
    }
    return all;
}

std::optional<collision::Hit> sweep(const collision::Space& space, const core::Frame& place, Vec3 motion,
                                    collision::Filter filter) {
    std::optional<collision::Hit> first;
    for (const collision::Capsule& probe : probes(place)) {
        if (const auto hit = space.sweep(probe, motion, filter); hit && (!first || hit->fraction < first->fraction)) {
            first = hit;
        }
    }
    return first;
}

} // namespace

Crate::Crate(const Spawn& spawn) : Stateful(spawn, {.place = spawn.node.frame}) {}

core::Frame Crate::frame() const {
    const CrateState now = state();
    return now.mode == Mode::Carried ? core::Frame{now.place.origin + up * tuning::height, now.place.yaw} : now.place;
}

collision::Box Crate::box_at(const core::Frame& place) const {
    return {place.origin + up * half, Vec3(half), core::rotation_y(place.yaw)};
}

std::optional<collision::Box> Crate::cargo() const {
    return state().mode == Mode::Solid ? std::optional(box_at(state().place)) : std::nullopt;
}

void Crate::refresh() {
    place(cargo());
    offer_around(handle());
}

const Self* Crate::holder() const {
    const auto selves = world().selves();
    const auto found = std::ranges::find(selves, id(), [](const Self& self) { return self.pose.carrying; });
    return found == selves.end() ? nullptr : &*found;
}

bool Crate::meets_a_self(const collision::Box& box) const {
    return std::ranges::any_of(world().selves(), [&](const Self& self) {
        return glm::distance(self.pose.centre(), box.centre) < 2 &&
               nearest(self.pose.capsule(), box).gap < -collision::slop;
    });
}

std::optional<int> Crate::offer(const Pose& user) const {
    if (user.carrying == id()) {
        return put_down;
    }
    // Snatched in mid-air, a crate would be a step that he could take with him up a ledge or across spikes.
    return state().mode != Mode::Carried && user.ground != id() && !user.airborne() ? std::optional(pick_up)
                                                                                    : std::nullopt;
}

std::string_view Crate::verb() const {
    return state().mode == Mode::Carried ? "verb.put_down" : "verb.pick_up";
}

bool Crate::use(Pose& user, int setting) {
    if (setting == pick_up) {
        if (state().mode == Mode::Carried) {
            return false;
        }
        user.carrying = id();
        set({.place = {user.position, user.facing}, .mode = Mode::Carried});
        return true;
    }
    const auto foot = room_before({user.position, user.facing});
    if (foot) {
        user.carrying = nobody;
        let_go(*foot);
    }
    return foot.has_value();
}

std::optional<Vec3> Crate::room_before(const core::Frame& user) const {
    const collision::Space& space = world().space();
    // On the floor, up a step or a slope, or on another crate.
    for (const float lift : {0.01F, tuning::step_height + 0.01F, 0.7F, tuning::crate_size + 0.02F}) {
        const core::Frame place{user.to_world({0, lift, arms_length}), node().frame.yaw};
        const bool fits = std::ranges::none_of(
            probes(place), [&](const auto& probe) { return space.overlap(probe, {.except = id()}).has_value(); });
        if (fits && world().is_clear(user.origin + up * (lift + half), place.origin + up * half, id())) {
            return place.origin;
        }
    }
    return std::nullopt;
}

void Crate::let_go(Vec3 foot) {
    // It turns solid at its own turn in a tick, when every self is where the list says.
    set({.place = {foot, node().frame.yaw}, .mode = Mode::Yielding});
    world().wake(id());
}

bool Crate::tick() {
    if (state().mode == Mode::Carried) {
        if (const Self* self = holder()) {
            set({.place = {self->pose.position, self->pose.facing}, .mode = Mode::Carried});
            return true;
        }
        const core::Frame dropped = state().place;
        let_go(room_before(dropped).value_or(dropped.origin));
    }
    CrateState next = state();
    if (next.place.origin.y < world().pit_height()) {
        return false;
    }
    ride(next);
    const bool falling = fall(next);
    if (next.mode == Mode::Yielding && !meets_a_self(box_at(next.place))) {
        next.mode = Mode::Solid;
    }
    return set(next) || falling || next.mode == Mode::Yielding || next.mover != nobody;
}

void Crate::ride(CrateState& crate) const {
    const core::Frame mover = crate.mover == nobody ? core::Frame{} : world().object(crate.mover).frame();
    if (mover == crate.mover_frame || glm::distance(mover.origin, crate.mover_frame.origin) > 1) {
        return;
    }
    core::Frame next{mover.to_world(crate.mover_frame.to_local(crate.place.origin)),
                     core::wrap_angle(crate.place.yaw + mover.yaw - crate.mover_frame.yaw)};
    // A wall or a self scrapes it along the deck, but it always rises with it.
    const Vec3 across = core::raised(core::flat(next.origin - crate.place.origin));
    const core::Frame risen{{crate.place.origin.x, next.origin.y, crate.place.origin.z}, crate.place.yaw};
    const auto shoves = [&](const Self& self) {
        return self.pose.ground != id() && self.pose.ground != crate.mover &&
               nearest(self.pose.capsule(), box_at(next)).gap < -collision::slop;
    };
    const bool stopped =
        across != Vec3(0) && (sweep(world().space(), risen, across, {.bodies = false}) ||
                              (crate.mode == Mode::Solid && std::ranges::any_of(world().selves(), shoves)));
    crate.place = stopped ? risen : next;
}

bool Crate::fall(CrateState& crate) const {
    const float speed = std::min(tuning::fall_speed, crate.fall_speed + tuning::fall_gravity * tick_seconds);
    // The sweep starts a little high, to find a deck that has risen into it.
    constexpr float margin = 0.1F;
    const float reach = margin + speed * tick_seconds;
    const core::Frame high{crate.place.origin + up * margin, crate.place.yaw};
    const auto ground = sweep(world().space(), high, -up * reach, {.except = id()});
    const float drop = reach * (ground ? ground->fraction : 1) - margin;
    const core::Frame next{crate.place.origin - up * drop, crate.place.yaw};

    // Nothing crushes: it hangs over a self.
    const bool hangs = drop > collision::slop && crate.mode == Mode::Solid && meets_a_self(box_at(next));
    const bool wedged = ground && ground->fraction == 0;
    if (!hangs && !wedged && std::abs(drop) > collision::slop / 4) {
        crate.place = next;
    }
    crate.fall_speed = ground || hangs ? 0 : speed;
    crate.mover = ground && ground->movable ? ground->owner : nobody;
    crate.mover_frame = crate.mover == nobody ? core::Frame{} : world().object(crate.mover).frame();
    return hangs || !ground;
}

void Crate::show(Look& look) const {
    const Self* self = state().mode == Mode::Carried ? holder() : nullptr;
    const core::Frame place =
        self != nullptr ? core::Frame{self->pose.position + up * (tuning::height + 0.02F), self->pose.facing} : frame();
    look.push_back({.model = "parts/crate", .transform = place.matrix()});
    const bool in_own_hands = self != nullptr && !self->is_echo;
    if (!in_own_hands && world().cast().claims(id())) {
        ghost(look, look.size() - 1);
    }
}

} // namespace xylos::world
