#include "xylos/world/parts/blight.hpp"

#include "xylos/core/random.hpp"
#include "xylos/world/clearings.hpp"
#include "xylos/world/world.hpp"

namespace xylos::world {

Blight::Blight(const Spawn& spawn) : StaticObject(spawn) {
    world().sense(id(), node().box.bounds());
}

void Blight::touch(const Self& self) {
    if (self.is_echo && nearest(self.pose.capsule(), node().box).gap < 0 &&
        !world().clearings().covers(self.pose.position, world().now())) {
        world().strike(self, Mishap::Blight, id());
    }
}

void Blight::show(Look& look) const {
    const collision::Box& box = node().box;
    const auto clearings = world().clearings().open_at(world().now());
    const int puffs = glm::clamp(static_cast<int>(box.half.x * box.half.z * 6), 12, 150);
    core::Random random(static_cast<std::uint32_t>(id()));
    for (int i = 0; i < puffs; ++i) {
        const float x = random.between(-0.9F, 0.9F);
        const float z = random.between(-0.9F, 0.9F);
        const float rising = glm::fract(random.unit() + seconds() * 0.12F);
        const Vec3 centre = box.to_world(Vec3(x, rising * rising * 1.8F - 0.9F, z) * box.half);
        float size = random.between(1.6F, 2.6F) * core::sin(core::pi * rising);
        for (const Clearings::Clearing& clearing : clearings) {
            const int left = clearing.until - world().now();
            const float swept = std::min({1.0F, seconds_in(left), 4 * seconds_in(tuning::acea_ticks - left)});
            size *= glm::distance(centre, clearing.centre) < tuning::acea_range * swept ? 0.0F : 1.0F;
        }
        look.push_back({.shape = Shape::Sphere,
                        .transform = core::compose(centre, Mat3(1), Vec3(size + 0.01F)),
                        .color = core::rgb(0x7a2fd0),
                        .finish = Finish::Beam,
                        .opacity = size > 0.05F ? 1.5F : 0});
    }
}

} // namespace xylos::world
