#include "xylos/world/movement.hpp"

#include <algorithm>
#include <cmath>

namespace xylos::world {
namespace {

using collision::Capsule;
using collision::Hit;
using collision::Space;
using core::flat;
using core::up;

constexpr int most_planes = 5;
/// A step's height, with room for rounding.
constexpr float step = tuning::step_height + 0.01F;
/// Also covers the drop in one tick of running down the steepest floor.
constexpr float snap = step + tuning::run_speed * tick_seconds;

/// An edge holds him if he is well on it, is climbing it, or has another floor just below, as on stairs.
bool supports(const Space& space, const Hit& hit, Vec3 foot, Vec2 wish) {
    if (!is_footing(hit)) {
        return false;
    }
    if (hit.normal.y >= tuning::perch || glm::dot(wish, flat(hit.normal)) < 0) {
        return true;
    }
    const auto below = space.sweep({foot, 0.02F, 0.04F}, -up * step);
    return below && is_footing(*below);
}

/// Takes out the part of `v` that goes into a plane.
Vec3 along(Vec3 v, Vec3 normal) {
    return v - normal * std::min(0.0F, glm::dot(v, normal));
}

/// How a surface turns a motion aside. Floors lift it without slowing it, and nothing steeper can be climbed
/// by pushing against it.
Vec3 deflect(Vec3 v, Vec3 normal, bool walking) {
    if (normal.y >= tuning::walkable) {
        return {v.x, std::max(v.y, -glm::dot(flat(normal), flat(v)) / normal.y), v.z};
    }
    if (walking || normal.y > 0) {
        v = along(v, core::unit_or(Vec3(normal.x, 0, normal.z), normal));
    }
    return walking ? Vec3(v.x, 0, v.z) : along(v, normal);
}

struct Slide {
    Vec3 position;
    Vec3 velocity;
    bool blocked = false;
    /// Caught between surfaces, with nowhere left to go.
    bool wedged = false;
};

struct SlideRules {
    bool walking = false;
    Vec2 wish{0};
    collision::Filter filter;
};

/// Moves for one tick, sliding along up to five planes.
Slide slide(const Space& space, Capsule capsule, Vec3 velocity, const SlideRules& rules) {
    Slide result{capsule.foot, velocity};
    Vec3 motion = velocity * tick_seconds;
    std::array<Vec3, most_planes> walls{};
    std::size_t wall_count = 0;
    for (int plane = 0; plane < most_planes; ++plane) {
        const auto hit = space.sweep(capsule, motion, rules.filter);
        result.position = capsule.foot += motion * (hit ? hit->fraction : 1);
        if (!hit) {
            return result;
        }
        const bool floor = hit->normal.y >= tuning::walkable;
        if (!floor && !rules.walking && motion.y < 0 && supports(space, *hit, capsule.foot, rules.wish)) {
            return result;
        }
        motion = deflect(motion * (1 - hit->fraction), hit->normal, rules.walking);
        if (floor) {
            continue;
        }
        result.blocked = true;
        result.velocity = deflect(result.velocity, hit->normal, rules.walking);
        const Vec3 wall = rules.walking ? core::unit_or(core::raised(flat(hit->normal)), hit->normal) : hit->normal;
        for (std::size_t i = 0; i < wall_count; ++i) {
            if (glm::dot(motion, walls[i]) < -1e-6F) {
                const Vec3 crease = core::unit_or(glm::cross(walls[i], wall), Vec3(0));
                motion = crease * glm::dot(motion, crease);
                result.velocity = crease * glm::dot(result.velocity, crease);
                result.wedged = std::abs(crease.y) < tuning::walkable;
            }
        }
        walls[wall_count++] = wall;
    }
    return result;
}

/// Lowers the capsule on to the ground, if there is some within `depth` that holds it.
std::optional<Hit> land(const Space& space, Capsule& capsule, float depth, Vec2 wish) {
    auto hit = space.sweep(capsule, -up * depth);
    const Vec3 foot = capsule.foot - up * (hit ? depth * hit->fraction : 0);
    if (!hit || !supports(space, *hit, foot, wish)) {
        return std::nullopt;
    }
    capsule.foot = foot;
    return hit;
}

Vec2 steer(Vec2 velocity, Vec2 wanted, bool airborne) {
    const bool braking = glm::dot(wanted - velocity, velocity) < 0;
    const float on_ground = braking ? tuning::run_braking : tuning::run_acceleration;
    const float in_air = wanted == Vec2(0) ? tuning::air_braking : tuning::air_acceleration;
    return core::approach(velocity, wanted, (airborne ? in_air : on_ground) * tick_seconds);
}

float gravity(const Motion& motion, const Command& command) {
    if (motion.flight == Motion::Flight::Jump && command.jump_held) {
        return tuning::held_gravity;
    }
    if (motion.velocity.y <= 0 || motion.flight == Motion::Flight::Plain) {
        return tuning::fall_gravity;
    }
    return motion.flight == Motion::Flight::Thrown ? tuning::held_gravity : tuning::released_gravity;
}

void stand(Motion& motion, const Hit& ground) {
    motion.pose.stance = Stance::Standing;
    motion.pose.ground = ground.owner;
    motion.pose.mover = ground.movable ? ground.owner : nobody;
    motion.velocity.y = 0;
    motion.drift = Vec2(0);
    motion.flight = Motion::Flight::Plain;
    motion.grace = tuning::grace_ticks;
}

void leave_ground(Motion& motion, Vec3 carry) {
    if (motion.pose.stance == Stance::Standing) {
        motion.drift = flat(carry) / tick_seconds;
    }
    motion.pose.ground = nobody;
    motion.pose.stance = motion.velocity.y > 0 ? Stance::Rising : Stance::Falling;
}

void walk(Motion& motion, const Command& command, const Surroundings& around) {
    const Stride next = stride(around.space, motion.pose.capsule(), flat(motion.velocity), command.wish);
    motion.pose.position = next.position;
    motion.velocity = core::raised(next.velocity);
    if (next.ground) {
        stand(motion, *next.ground);
    } else {
        leave_ground(motion, around.carry);
    }
}

void fly(Motion& motion, const Command& command, const Surroundings& around) {
    leave_ground(motion, around.carry);
    const float before = motion.velocity.y;
    const float after = std::max(-tuning::fall_speed, before - gravity(motion, command) * tick_seconds);
    const Vec3 mean = core::raised(flat(motion.velocity) + motion.drift, (before + after) / 2);
    const Slide slid = slide(around.space, motion.pose.capsule(), mean, {.wish = command.wish});
    motion.pose.position = slid.position;
    motion.velocity.y = after;
    if (slid.blocked) {
        motion.velocity = slid.velocity + up * (after - mean.y);
        motion.drift = Vec2(0);
    }
    motion.pose.stance = motion.velocity.y > 0 ? Stance::Rising : Stance::Falling;
    // Stuck between two steep slopes, he may jump out.
    motion.grace = slid.wedged && mean.y < 0 ? tuning::grace_ticks : std::max(0, motion.grace - 1);

    Capsule capsule = motion.pose.capsule();
    if (const auto ground = mean.y <= 0 ? land(around.space, capsule, 0.01F, command.wish) : std::nullopt) {
        motion.pose.position = capsule.foot;
        stand(motion, *ground);
    }
}

void swim(Motion& motion, const Command& command, const Space& space, float floating_height) {
    const float rise = std::clamp((floating_height - motion.pose.position.y) / tick_seconds, 0.0F, tuning::float_speed);
    const Slide slid =
        slide(space, motion.pose.capsule(), core::raised(flat(motion.velocity), rise), {.wish = command.wish});
    motion.pose.position = slid.position;
    motion.velocity = core::raised(flat(slid.velocity));
    stand(motion, {});
    motion.pose.stance = Stance::Swimming;
}

} // namespace

bool is_footing(const collision::Contact& contact) {
    return contact.face.y >= tuning::walkable && contact.normal.y > 0.1F;
}

Vec3 escape(const Space& space, Capsule capsule) {
    const Vec3 start = capsule.foot;
    for (int push = 0; push < 8; ++push) {
        const auto hit = space.overlap(capsule);
        if (!hit) {
            return capsule.foot;
        }
        if (hit->normal.y < -tuning::walkable && hit->gap < -capsule.radius) {
            break;
        }
        capsule.foot -= hit->normal * hit->gap;
    }
    capsule.foot = start;
    for (int lift = 0; lift < 2000 && space.overlap(capsule); ++lift) {
        capsule.foot.y += 0.1F;
    }
    return capsule.foot;
}

Stride stride(const Space& space, const Capsule& capsule, Vec2 velocity, Vec2 wish) {
    const SlideRules walking{.walking = true};
    const Slide low = slide(space, capsule, core::raised(velocity), walking);
    if (low.blocked) {
        const auto ceiling = space.sweep(capsule, up * step);
        const float lift = step * (ceiling ? ceiling->fraction : 1);
        const Slide high = slide(space, capsule.moved(up * lift), core::raised(velocity), walking);
        Capsule over{high.position, capsule.radius, capsule.height};
        const bool further = glm::dot(flat(high.position - low.position), velocity) > 1e-5F;
        const auto ground = further ? land(space, over, lift + collision::slop, velocity) : std::nullopt;
        if (ground && ground->point.y <= low.position.y + step) {
            return {over.foot, flat(high.velocity), ground};
        }
    }
    Capsule moved{low.position, capsule.radius, capsule.height};
    const auto ground = land(space, moved, snap, wish);
    return {moved.foot, flat(low.velocity), ground};
}

Motion move(Motion motion, const Command& command, const Surroundings& around) {
    Pose& pose = motion.pose;
    if (around.carry != Vec3(0)) {
        pose.position =
            slide(around.space, pose.capsule(), around.carry / tick_seconds, {.filter = {.except = pose.ground}})
                .position;
    }
    pose.position = escape(around.space, pose.capsule());

    const float floating_height = around.water_level.value_or(-core::infinity) - tuning::swim_depth;
    const bool afloat = pose.position.y <= floating_height + collision::slop;
    const float speed = afloat ? tuning::swim_speed : tuning::run_speed;
    motion.velocity =
        core::raised(steer(flat(motion.velocity), command.wish * speed, pose.airborne()), motion.velocity.y);

    motion.buffer = command.jump_pressed ? tuning::jump_buffer_ticks + 1 : std::max(0, motion.buffer - 1);
    if (motion.buffer > 0 && motion.grace > 0) {
        motion.velocity.y = tuning::jump_speed + std::max(0.0F, around.carry.y / tick_seconds);
        motion.flight = Motion::Flight::Jump;
        motion.buffer = motion.grace = 0;
    }

    if (afloat && motion.velocity.y <= 0) {
        swim(motion, command, around.space, floating_height);
    } else if (pose.stance == Stance::Standing && motion.velocity.y <= 0) {
        walk(motion, command, around);
    } else {
        fly(motion, command, around);
    }

    if (command.face || command.wish != Vec2(0)) {
        const float toward = command.face.value_or(core::yaw_of(core::raised(command.wish)));
        pose.facing = core::approach_angle(pose.facing, toward, tuning::turn_speed * tick_seconds);
    }
    pose.pace =
        static_cast<std::int32_t>(glm::round(glm::length(flat(motion.velocity)) / tuning::run_speed * Pose::full_pace));
    return motion;
}

} // namespace xylos::world
