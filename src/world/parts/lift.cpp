#include "xylos/world/parts/lift.hpp"

#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {

int travel_ticks(const Node& machine, float distance) {
    constexpr float longest = 3600;
    return std::max(1, ticks_in(std::min(longest, distance / machine.property("speed", tuning::machine_speed))));
}

Lift::Lift(const Spawn& spawn)
    : Stateful(spawn), travel_(world().level().nodes[node().partners.front()].frame.origin - node().frame.origin),
      duration_(travel_ticks(node(), glm::length(travel_))) {
    world().extend_down_to(node().box.moved(travel_).bounds().low.y);
}

bool Lift::tick() {
    const int now = state().travelled;
    const int next = std::clamp(now + (active() ? 1 : -1), 0, duration_);
    if (next == now) {
        return false;
    }
    return is_obstructed(node().box.moved(offset(next)), (offset(next) - offset(now)).y) || set({next});
}

void Lift::show_fixed(Look& look) const {
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
        const Vec3 from = node().box.to_world(core::raised(corner, 1) * node().box.half);
        show_route(from, from + travel_, look);
    }
}

void Lift::show(Look& look) const {
    const collision::Box now = box();
    show_deck(now, look);
    const Mat3 spin = core::rotation_z(seconds_in(state().travelled) * 5);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 hub = now.to_world({side * (now.half.x + 0.03F), now.half.y - 0.3F, 0});
        look.push_back({.model = "parts/gear",
                        .transform = core::compose(hub, now.axes * core::rotation_y(core::pi / 2) * spin, Vec3(0.7F))});
    }
}

} // namespace xylos::world
