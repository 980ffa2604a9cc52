#pragma once

#include "xylos/collision/space.hpp"
#include "xylos/world/pose.hpp"

namespace xylos::world {

/// The state that moving works on.
struct Motion {
    /// What sets gravity on the way up.
    enum class Flight : std::uint32_t { Plain, Jump, Thrown };

    Pose pose;
    Vec3 velocity{0};
    /// The speed of the platform that he left, kept until he lands.
    Vec2 drift{0};
    /// Ticks left in which a jump is allowed, and in which one is wanted.
    std::int32_t grace = 0;
    std::int32_t buffer = 0;
    Flight flight = Flight::Plain;
};

struct Command {
    /// At most 1 long.
    Vec2 wish{0};
    bool jump_pressed = false;
    bool jump_held = false;
    /// A way to face other than the way he runs.
    std::optional<float> face;
};

struct Surroundings {
    const collision::Space& space;
    /// How far the ground that he stands on has moved him this tick.
    Vec3 carry{0};
    std::optional<float> water_level;
};

/// One tick of running, jumping, falling or swimming.
Motion move(Motion motion, const Command& command, const Surroundings& around);

/// Whether a contact from below is a floor, or the edge of one.
bool is_footing(const collision::Contact& contact);

/// The nearest place where the capsule is in no solid. It goes up rather than down through a floor.
Vec3 escape(const collision::Space& space, collision::Capsule capsule);

struct Stride {
    Vec3 position{0};
    /// With what ran into walls taken out.
    Vec2 velocity{0};
    /// Empty if the stride ended over a drop.
    std::optional<collision::Hit> ground;
};

/// One tick of going over the ground: along walls, up slopes and steps, and down them.
Stride stride(const collision::Space& space, const collision::Capsule& capsule, Vec2 velocity, Vec2 wish);

} // namespace xylos::world
