#pragma once

#include "xylos/render/camera.hpp"
#include "xylos/world/input.hpp"
#include "xylos/world/pose.hpp"

namespace xylos::world {
struct Node;
class World;
} // namespace xylos::world

namespace xylos::view {

/// Whether the camera must stay out of it. It would jerk about if it gave way to every trunk and post.
bool is_wall(const world::Node& solid);

/// The camera that follows Xylos. Its angle is outside time.
class FollowCamera {
public:
    explicit FollowCamera(const world::World& world);

    void take_angle(const FollowCamera& other);
    /// In radians, to the right and down.
    void turn(Vec2 by);
    /// What a key or a stick turns it by in one update is scaled by this, since fast-forward runs more updates.
    float turning_share(const world::Input& input) const;
    /// The direction in the world for a stick's right and forward.
    Vec2 to_world(Vec2 stick) const;
    /// Call it after each of the world's updates. It swings round to an aim that is not its own, such as a plan's.
    void follow(const world::Input& input);

    bool first_person() const { return first_person_; }
    /// `blend` goes from the update before the last, at 0, to the last.
    render::Camera camera(float blend) const;

private:
    void steer(const world::Input& input);
    void track(const world::Pose& pose);
    /// The share of the way from the focus that is free of walls.
    float clearance(Vec3 offset) const;

    const world::World& world_;
    float yaw_ = 0;
    float pitch_ = core::radians(15);
    float distance_ = 6.7F;
    float reach_ = 1;
    /// The height that Xylos last stood at, which a jump must well exceed before the camera rises.
    float ground_ = 0;
    Vec3 focus_{0};
    Vec3 last_position_{0};
    world::Stick aim_;
    std::optional<float> wanted_yaw_;
    bool first_person_ = false;
    render::Camera before_;
    render::Camera now_;
};

} // namespace xylos::view
