#include "xylos/world/parts/lock.hpp"

#include "xylos/world/parts/collectables.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

constexpr float opening_distance = 0.8F;
constexpr int opening_ticks = ticks_in(0.3);

} // namespace

Lock::Lock(const Spawn& spawn) : Stateful(spawn) {
    world().sense(id(), node().box.bounds().grown(opening_distance));
}

void Lock::touch(const Self& self) {
    const auto held = [&](std::size_t key) {
        return dynamic_cast<const Key&>(world().object(World::id_of(key))).taken();
    };
    if (state().latched == 0 && nearest(self.pose.capsule(), node().box).gap < opening_distance &&
        std::ranges::any_of(node().partners, held)) {
        set({.latched = 1});
        world().emit({Event::Type::Switched, node().box.centre, id()});
    }
}

bool Lock::tick() {
    return set(state().driven(false, true, opening_ticks));
}

void Lock::show(Look& look) const {
    const float left = 1 - static_cast<float>(state().open) / opening_ticks;
    if (left <= 0) {
        return;
    }
    const collision::Box& full = node().box;
    const collision::Box door{full.to_world(core::up * full.half.y * (left - 1)), full.half * Vec3(1, left, 1),
                              full.axes};
    const Vec3 color = channel_color(node().channel);
    look.push_back({.shape = Shape::Box, .transform = door.matrix(), .color = palette::slate});
    const bool faces_x = full.half.x < full.half.z;
    const Mat3 upright = faces_x ? Mat3({0, 1, 0}, {-1, 0, 0}, {0, 0, 1}) : Mat3({0, 1, 0}, {0, 0, 1}, {1, 0, 0});
    add_boards(door.matrix() * Mat4(upright),
               glm::clamp(static_cast<int>(std::max(full.half.x, full.half.z) * 3.4F), 2, 30), look);
    for (const float turn : {0.0F, core::pi}) {
        const Mat3 facing = full.axes * core::rotation_y(turn + (faces_x ? core::pi / 2 : 0));
        const Vec3 face = door.to_world(core::up * std::min(0.0F, 1.3F - door.half.y)) +
                          facing[2] * (faces_x ? full.half.x : full.half.z);
        look.push_back({.model = "parts/padlock",
                        .transform = core::compose(face, facing, Vec3(1.3F * left)),
                        .color = color,
                        .glow = 0.5F});
        look.push_back({.model = channel_symbol(node().channel),
                        .transform = core::compose(face + core::up * left, facing, Vec3(0.5F * left)),
                        .color = color,
                        .glow = 0.8F});
    }
}

} // namespace xylos::world
