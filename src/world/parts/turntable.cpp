#include "xylos/world/parts/turntable.hpp"

namespace xylos::world {

Turntable::Turntable(const Spawn& spawn)
    : Stateful(spawn), period_(ticks_in(360 / node().property("speed", tuning::turntable_degrees_per_second))) {}

collision::Box Turntable::box(int turned) const {
    return {node().box.centre, node().box.half, core::rotation_y(angle(turned)) * node().box.axes};
}

bool Turntable::tick() {
    const int next = (state().turned + 1) % period_;
    return active() && (is_obstructed(box(next), 0) || set({next}));
}

void Turntable::show(Look& look) const {
    const collision::Box now = box(state().turned);
    show_deck(now, look);
    const Mat3 lying = now.axes * core::rotation_x(core::pi / 2);
    const float size = 2.4F * std::min(now.half.x, now.half.z);
    look.push_back(
        {.model = "parts/gear",
         .transform = core::compose(now.centre - core::up * (now.half.y + 0.15F), lying, {size, size, 1.5F})});
}

} // namespace xylos::world
