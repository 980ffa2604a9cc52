#include "xylos/world/parts/hazard.hpp"

#include "xylos/core/random.hpp"
#include "xylos/world/world.hpp"

namespace xylos::world {

Hazard::Hazard(const Spawn& spawn) : StaticObject(spawn) {
    // The margin keeps Kron from putting Xylos back at a run on its very edge.
    world().sense(id(), node().box.bounds().grown(0.4F));
}

void Hazard::touch(const Self& self) {
    // A fast fall must not skip a thin one.
    const collision::Capsule swept{
        {self.pose.position.x, std::min(self.pose.position.y, self.before.y), self.pose.position.z},
        tuning::radius,
        tuning::height + std::abs(self.pose.position.y - self.before.y)};
    if (nearest(swept, node().box).gap < -2 * collision::slop) {
        world().strike(self, Mishap::Hazard, id());
    }
}

void Hazard::show_fixed(Look& look) const {
    const collision::Box& box = node().box;
    const float height = std::min(2 * box.half.y, 0.9F);
    const glm::ivec2 count = glm::clamp(glm::ivec2(core::flat(box.half) * 1.1F + 0.5F), 1, 40);
    const Vec2 cell = core::flat(box.half) * 2.0F / Vec2(count);
    core::Random random(static_cast<std::uint32_t>(id()));
    for (int i = 0; i < count.x * count.y; ++i) {
        const Vec2 at = (Vec2(i % count.x, i / count.x) + 0.5F) * cell - core::flat(box.half);
        const Vec3 scale(cell.x, (0.6F + height) * random.between(1.5F, 2.1F), cell.y);
        look.push_back({.model = "parts/spikes",
                        .transform = core::compose(
                            box.to_world(core::raised(at, -box.half.y)),
                            box.axes * core::rotation_y(core::pi * static_cast<float>(random.below(2))), scale),
                        .color = palette::danger,
                        .glow = 0.5F});
    }
    if (2 * box.half.y > 1.2F) {
        look.push_back({.shape = Shape::Box,
                        .transform = box.matrix(),
                        .color = palette::danger,
                        .finish = Finish::Field,
                        .opacity = 0.8F});
    }
}

} // namespace xylos::world
