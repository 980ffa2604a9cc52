#include "xylos/view/follow_camera.hpp"

#include "xylos/world/kind.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

using core::up;
using world::Action;

constexpr float focus_height = 1.25F;
constexpr float eye_height = 1.02F;
constexpr float ignored_rise = 2;
/// More than the corner of the near plane, or walls are seen into.
constexpr float lens_radius = 0.34F;
/// Per update.
constexpr float key_turn = core::radians(2.2F);
constexpr float zoom_step = 1.15F;

} // namespace

bool is_wall(const world::Node& solid) {
    constexpr auto slight =
        std::to_array<std::string_view>({"forcefield", "plantspot", "forest", "invisible", "waystone", "puzzlegate"});
    const bool thin_prop = solid.kind->name == "prop" && std::min(solid.box.half.x, solid.box.half.z) < 0.45F &&
                           std::max(solid.box.half.x, solid.box.half.z) < 1.2F;
    return !thin_prop && std::ranges::count(slight, solid.kind->name) == 0;
}

FollowCamera::FollowCamera(const world::World& world) : world_(world), last_position_(core::infinity) {
    yaw_ = world.player().pose().facing;
    follow({});
}

void FollowCamera::take_angle(const FollowCamera& other) {
    yaw_ = other.yaw_;
    pitch_ = other.pitch_;
    distance_ = other.distance_;
    follow({});
    before_ = now_;
}

void FollowCamera::turn(Vec2 by) {
    yaw_ = core::wrap_angle(yaw_ - by.x);
    pitch_ = std::clamp(pitch_ + by.y, core::radians(first_person_ ? -75 : -25), core::radians(75));
}

float FollowCamera::turning_share(const world::Input& input) const {
    return input.holds(Action::FastForward) && !world_.rewinding() ? 1.0F / world::tuning::fast_forward_updates : 1;
}

Vec2 FollowCamera::to_world(Vec2 stick) const {
    return core::flat(core::rotation_y(yaw_) * Vec3(-stick.x, 0, stick.y));
}

void FollowCamera::steer(const world::Input& input) {
    if (input.aim == world::Stick::from(to_world({0, 1}))) {
        wanted_yaw_.reset();
    } else if (input.aim != aim_ && input.aim != world::Stick{}) {
        wanted_yaw_ = core::yaw_of(core::raised(input.aim.vector()));
    }
    aim_ = input.aim;

    const auto axis = [&](Action more, Action less) {
        return (input.holds(more) ? 1.0F : 0.0F) - (input.holds(less) ? 1.0F : 0.0F);
    };
    const Vec2 keys(axis(Action::CameraRight, Action::CameraLeft), 0.6F * axis(Action::CameraDown, Action::CameraUp));
    if (keys.x != 0) {
        wanted_yaw_.reset();
    }
    turn(keys * key_turn * turning_share(input) +
         Vec2(wanted_yaw_ ? 0.12F * core::wrap_angle(yaw_ - *wanted_yaw_) : 0, 0));
    distance_ *= input.presses(Action::ZoomOut) ? zoom_step : 1;
    distance_ = std::clamp(distance_ / (input.presses(Action::ZoomIn) ? zoom_step : 1), 3.0F, 16.0F);
    first_person_ = input.holds(Action::FirstPerson);
}

void FollowCamera::track(const world::Pose& pose) {
    const float y = pose.position.y;
    ground_ = pose.airborne() ? std::clamp(ground_, y - ignored_rise, y) : y;
    const Vec3 wanted = core::raised(core::flat(pose.position), ground_ + focus_height);
    const float haste = world_.rewinding() ? 2.5F : 1;
    const Vec3 eased = focus_ + (wanted - focus_) * Vec3(0.22F, 0.11F, 0.22F) * haste;
    const Vec3 near = core::approach(wanted, eased, 2.5F);
    // The way to the focus starts inside Xylos, which is never in a wall.
    const Vec3 heart = pose.centre();
    const auto hit = world_.space().sweep(collision::Capsule::sphere(heart, lens_radius), near - heart);
    focus_ = glm::mix(heart, near, hit ? hit->fraction : 1);
}

float FollowCamera::clearance(Vec3 offset) const {
    float gone = 0;
    collision::Filter filter;
    for (int passed = 0; passed < 6; ++passed) {
        const auto lens = collision::Capsule::sphere(focus_ + offset * gone, lens_radius);
        const auto hit = world_.space().sweep(lens, offset * (1 - gone), filter);
        gone = hit ? glm::mix(gone, 1.0F, hit->fraction) : 1;
        if (!hit || is_wall(world_.object(hit->owner).node())) {
            break;
        }
        filter.except = hit->owner;
    }
    return gone;
}

void FollowCamera::follow(const world::Input& input) {
    const bool was_first_person = first_person_;
    steer(input);
    const world::Pose pose = world_.player().pose();
    const bool jumped = !(glm::distance(pose.position, last_position_) < (world_.rewinding() ? 30.0F : 4.0F));
    last_position_ = pose.position;
    if (jumped) {
        ground_ = pose.position.y;
        focus_ = pose.position + up * focus_height;
        yaw_ = world_.rewinding() ? yaw_ : pose.facing;
    }
    track(pose);

    const float yaw = yaw_ + (input.holds(Action::LookBehind) ? core::pi : 0);
    const auto forward = [&](float pitch) { return core::heading(yaw) * core::cos(pitch) - up * core::sin(pitch); };
    before_ = now_;
    if (first_person_) {
        const Vec3 eye = pose.position + up * eye_height;
        now_ = {eye, eye + forward(pitch_ - 0.25F)};
    } else {
        const Vec3 offset = forward(pitch_) * -distance_;
        const float free = clearance(offset);
        reach_ = std::min(free, jumped ? 1 : reach_ + 0.05F * (free - reach_));
        // It looks a little above him, so that the way ahead and the sky fill the picture.
        now_ = {focus_ + offset * reach_, focus_ + forward(pitch_ - 0.12F)};
    }
    if (jumped || first_person_ != was_first_person || glm::distance(before_.position, now_.position) > 4) {
        before_ = now_;
    }
}

render::Camera FollowCamera::camera(float blend) const {
    return {glm::mix(before_.position, now_.position, blend), glm::mix(before_.target, now_.target, blend)};
}

} // namespace xylos::view
