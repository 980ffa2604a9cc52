#include "xylos/world/parts/water.hpp"

#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {

Water::Water(const Spawn& spawn) : StaticObject(spawn), polluted_(node().has("polluted")) {
    world().sense(id(), node().box.bounds());
}

std::optional<float> Water::water_level(Vec3 point) const {
    // However shallow its box is drawn, it holds up a self whose head is in it.
    const collision::Box& box = node().box;
    const collision::Box deep{box.centre - core::up * (tuning::height / 2), box.half + core::up * (tuning::height / 2),
                              box.axes};
    return deep.contains(point) ? std::optional(box.bounds().high.y) : std::nullopt;
}

void Water::touch(const Self& self) {
    const Vec3 ankle = self.pose.position + core::up * 0.05F;
    const auto cleans = [&](const Self& other) {
        return other.pose.gadget == Gadget::Osei && other.pose.working != 0 &&
               glm::distance(other.pose.position, self.pose.position) <= tuning::osei_range;
    };
    if (polluted_ && water_level(ankle) && std::ranges::none_of(world().selves(), cleans)) {
        world().strike(self, Mishap::Water, id());
    }
}

void Water::show_fixed(Look& look) const {
    look.push_back({.shape = Shape::Box,
                    .transform = node().box.matrix(),
                    .color = polluted_ ? core::rgb(0xb844cc) : core::rgb(0x35bfe8),
                    .glow = polluted_ ? 1.0F : 0.0F,
                    .finish = Finish::Water,
                    .opacity = polluted_ ? 0.84F : 0.72F});
}

} // namespace xylos::world
