#include "xylos/world/guards/sight.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {

bool sees(const World& world, const StaticObject& guard, Vec3 foot, const Self& self) {
    const Vec3 eye = foot + core::up * (tuning::guard_height * 0.6F);
    return glm::distance(foot, self.pose.position) <= tuning::guard_sight &&
           world.is_clear(eye, self.pose.position + core::up * (tuning::height * 0.75F), guard.id());
}

const Self* nearest_in_sight(const World& world, const StaticObject& guard, Vec3 foot) {
    const Self* nearest = nullptr;
    float least = core::infinity;
    for (const Self& self : world.selves()) {
        const float distance = glm::distance(foot, self.pose.position);
        if (distance < least && sees(world, guard, foot, self)) {
            least = distance;
            nearest = &self;
        }
    }
    return nearest;
}

bool touches(Vec3 foot, const Self& self, float margin) {
    const Vec3 apart = self.pose.position - foot;
    return glm::length(core::flat(apart)) < tuning::guard_radius + tuning::radius + margin &&
           apart.y < tuning::guard_height + margin && apart.y > -tuning::height;
}

float turned_toward(float facing, Vec3 foot, Vec3 point) {
    if (core::flat(point) == core::flat(foot)) {
        return facing;
    }
    return core::approach_angle(facing, core::yaw_of(point - foot), tuning::guard_turn_speed * tick_seconds);
}

} // namespace xylos::world
