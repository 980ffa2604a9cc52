#include "xylos/world/parts/crumble.hpp"

#include "xylos/core/random.hpp"
#include "xylos/world/world.hpp"

namespace xylos::world {
namespace {

constexpr int falling_ticks = ticks_in(1);

} // namespace

Crumble::Crumble(const Spawn& spawn) : Stateful(spawn) {
    world().sense(id(), node().box.bounds().grown(0.1F));
}

void Crumble::touch(const Self& self) {
    if (self.pose.ground == id() && state().age == 0) {
        set({1});
        world().emit({Event::Type::Switched, self.pose.position, id()});
    }
}

bool Crumble::tick() {
    const int age = state().age;
    return age > 0 && age < tuning::crumble_ticks + falling_ticks && set({age + 1});
}

void Crumble::show(Look& look) const {
    const int age = state().age;
    const float fallen = seconds_in(std::max(0, age - tuning::crumble_ticks));
    if (age == tuning::crumble_ticks + falling_ticks) {
        return;
    }
    // Loose blocks with cracks between them, which tremble and then drop one by one.
    const collision::Box& box = node().box;
    const glm::ivec2 count = glm::clamp(glm::ivec2(core::flat(box.half) * 2.2F), 2, 6);
    const Vec3 cell = box.half * 2.0F / core::raised(Vec2(count), 1);
    core::Random random(static_cast<std::uint32_t>(id()));
    for (int i = 0; i < count.x * count.y; ++i) {
        const float lag = random.unit();
        const float shake = age > 0 ? 0.05F * core::sin(static_cast<float>(age) * 0.9F + lag * 6) : 0;
        const Vec3 local = core::raised(Vec2(i % count.x, i / count.x) + 0.5F, 0.5F) * cell - box.half;
        const Vec3 centre = box.to_world(local) - core::up * (0.03F * lag + (10 + 8 * lag) * fallen * fallen);
        const Mat3 tilt = core::rotation_y((lag - 0.5F) * 0.14F) * core::rotation_x(shake + fallen * (lag - 0.5F) * 4);
        look.push_back(
            {.shape = Shape::Box,
             .transform = core::compose(centre, box.axes * tilt, cell * Vec3(0.93F, 1, 0.93F) * (1 - fallen * fallen)),
             .color = core::rgb(0xd9895a) * (0.8F + 0.3F * random.unit())});
    }
}

} // namespace xylos::world
