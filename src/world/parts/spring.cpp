#include "xylos/world/parts/spring.hpp"

#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <cmath>

namespace xylos::world {
namespace {

constexpr float radius = 0.85F;
/// More than a tick of the fastest fall.
constexpr float thickness = 0.45F;

} // namespace

Spring::Spring(const Spawn& spawn) : Stateful(spawn) {
    world().sense(id(), core::Bounds::around(frame().origin, {radius, thickness, radius}));
}

void Spring::touch(const Self& self) {
    const Vec3 apart = self.pose.position - frame().origin;
    if (self.pose.stance == Stance::Rising || std::abs(apart.y) > thickness ||
        glm::length(core::flat(apart)) > radius) {
        return;
    }
    set({world().now()});
    world().emit({Event::Type::Switched, frame().origin, id()});
    if (!self.is_echo) {
        world().player(self.id).throw_up(std::max(0.1F, node().number - apart.y));
    }
}

void Spring::show(Look& look) const {
    const float since =
        state().fired_at == Tick{} ? 1 : std::min(1.0F, seconds_in(world().now() - state().fired_at) / 0.6F);
    const float stretch = 0.7F + 2 * core::squared(1 - since) * std::abs(core::sin(since * 11));
    const Mat4 base = frame().matrix();
    look.push_back({.model = "parts/spring:base", .transform = base});
    look.push_back(
        {.model = "parts/spring:coil", .transform = base * core::compose(Vec3(0), Mat3(1), {1, stretch, 1})});
    look.push_back({.model = "parts/spring:top",
                    .transform = base * core::compose(core::up * (0.3F * stretch)),
                    .color = core::rgb(0xffc21f)});
}

} // namespace xylos::world
