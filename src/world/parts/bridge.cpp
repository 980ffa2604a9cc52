#include "xylos/world/parts/bridge.hpp"

namespace xylos::world {

collision::Box Bridge::box(int open) const {
    const collision::Box& full = node().box;
    const float out = static_cast<float>(open) / tuning::bridge_ticks;
    if (open == tuning::bridge_ticks) {
        return full;
    }
    if (motion_ == Motion::Slides) {
        const float half = std::max(0.05F, full.half.z * out);
        return {full.to_world({0, 0, half - full.half.z}), {full.half.x, full.half.y, half}, full.axes};
    }
    const Vec3 arm(0, -full.half.y, full.half.z);
    const Mat3 axes = full.axes * core::rotation_x((out - 1) * core::pi / 2);
    return {full.to_world(-arm) + axes * arm, full.half, axes};
}

bool Bridge::tick() {
    const OpeningState now = state();
    const OpeningState next = now.driven(active(), node().has("latch"), tuning::bridge_ticks);
    // Sliding back takes nothing from anyone but their footing, and sliding out passes under a rider's feet.
    const bool slides = motion_ == Motion::Slides;
    const bool advances = slides ? next.open > now.open : next.open != now.open;
    if (advances && is_obstructed(box(next.open), slides ? std::optional(0.0F) : std::nullopt)) {
        set({now.open, next.latched});
        return true;
    }
    return set(next);
}

void Bridge::refresh() {
    const int open = state().open;
    place(open > 0 || motion_ == Motion::Swings ? std::optional(box(open)) : std::nullopt);
}

void Bridge::show_fixed(Look& look) const {
    const collision::Box& full = node().box;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 edge(side * full.half.x, full.half.y - 0.15F, full.half.z);
        show_route(full.to_world({edge.x, edge.y, -edge.z}), full.to_world(edge), look);
    }
}

void Bridge::show(Look& look) const {
    const collision::Box& full = node().box;
    show_deck(box(state().open), look);
    add_boards(box(state().open).matrix(), glm::clamp(static_cast<int>(full.half.z * 2.6F), 2, 40), look);
    const Mat3 spin = core::rotation_y(core::pi / 2) * core::rotation_z(seconds_in(state().open) * 4);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 hub = full.to_world({side * (full.half.x + 0.12F), full.half.y, -full.half.z});
        look.push_back({.model = "parts/gear", .transform = core::compose(hub, full.axes * spin)});
    }
}

} // namespace xylos::world
