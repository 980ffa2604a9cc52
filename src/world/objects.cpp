#include "xylos/world/objects.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {

float StaticObject::seconds() const {
    return seconds_in(world_.now() - Tick{});
}

void DynamicObject::place(const std::optional<collision::Box>& box) {
    if (!body_) {
        body_ = world().add_body(id());
    }
    world().place_body(*body_, box);
}

time::StateStore& DynamicObject::store() {
    return world().store();
}

const time::StateStore& DynamicObject::store() const {
    return world().time().store();
}

bool InteractableObject::within_reach(const Pose& user) const {
    return user.capsule().distance_to(handle()) <= tuning::interact_reach &&
           world().is_clear(user.centre(), handle(), id());
}

void InteractableObject::offer_around(Vec3 point) {
    world().sense(id(), core::Bounds::around(point, Vec3(tuning::interact_reach)));
}

} // namespace xylos::world
