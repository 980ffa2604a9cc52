#include "xylos/world/parts/trigger.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {

TriggerObject::TriggerObject(const Spawn& spawn) : StaticObject(spawn) {
    world().sense(id(), node().box.bounds());
}

void TriggerObject::touch(const Self& self) {
    const auto inside = [&](Vec3 foot) { return nearest({foot, tuning::radius, tuning::height}, node().box).gap < 0; };
    const bool just_begun = world().timeless().tally.ticks == 1;
    if (!self.is_echo && inside(self.pose.position) && (just_begun || !inside(self.before))) {
        world().call_script(node().scene, node().id);
    }
}

} // namespace xylos::world
