#include "xylos/world/parts/trigger.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {

TriggerObject::TriggerObject(const Spawn& spawn) : StaticObject(spawn) {
    world().sense(id(), node().box.bounds());
}

void TriggerObject::touch(const Self& self) {
    const auto inside = [&](Vec3 foot) { return nearest({foot, tuning::radius, tuning::height}, node().box).gap < 0; };
    const bool just_begun = world().now() == world().timeless().arrived_at + 1;
    const Pose& pose = self.pose;
    const bool uses_gadget = pose.working != 0 && pose.acted_at == world().now() &&
                             node().has(gadget_names[static_cast<std::size_t>(pose.gadget)]);
    if (!self.is_echo && inside(pose.position) &&
        (node().flags.empty() ? just_begun || !inside(self.before) : uses_gadget)) {
        world().call_script(id());
    }
}

} // namespace xylos::world
