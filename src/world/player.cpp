#include "xylos/world/player.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/parts/plant_spot.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>
#include <cmath>

namespace xylos::world {

bool Player::tick() {
    PlayerState next = state();
    Pose& pose = next.motion.pose;
    const Stance stance = pose.stance;
    before_ = pose.position;

    // After a rewind to the middle of a carry, the echo keeps the crate.
    if (pose.carrying != nobody &&
        (world().cast().carries(pose.carrying) || !world().object(pose.carrying).present())) {
        pose.carrying = nobody;
    }
    if (input_.presses(Action::Interact)) {
        interact(pose);
    }

    Command command{input_.move.vector(), input_.presses(Action::Jump), input_.holds(Action::Jump)};
    if (input_.holds(Action::FirstPerson) && input_.aim != Stick{}) {
        command.face = core::yaw_of(core::raised(input_.aim.vector()));
    }
    const Vec3 carry = ride(pose);
    next.motion = move(next.motion, command, {world().space(), carry, water_round(pose)});

    keep_load_at_home(next.motion);
    pose.mover_frame = pose.mover == nobody ? core::Frame{} : world().object(pose.mover).frame();
    pose.stance_since = pose.stance == stance ? pose.stance_since : world().now();
    pose.safe = is_safe(next.motion) ? 1 : 0;
    use_gadget(pose);
    if (pose.stance == Stance::Standing) {
        const auto puzzle = static_cast<std::uint32_t>(world().level().puzzle_at(pose.position));
        if (puzzle != next.puzzle) {
            next.puzzle = puzzle;
            next.entered_at = world().now();
            world().emit({Event::Type::PuzzleEntered, pose.position});
            // Stepping out and in again, while echoes are at work, is the same try.
            if (puzzle != 0 && (puzzle != world().timeless().attempt.puzzle || world().cast().unfinished() == 0)) {
                world().begin_attempt(puzzle);
            }
        }
    }
    set(next);
    return true;
}

void Player::keep_load_at_home(Motion& motion) {
    if (motion.pose.carrying == nobody) {
        return;
    }
    const Level& level = world().level();
    const std::size_t home = level.scenes[world().object(motion.pose.carrying).node().scene].puzzle;
    if (level.is_over(home, before_) && !level.is_over(home, motion.pose.position)) {
        motion.pose.position =
            core::raised(core::flat(before_), motion.pose.airborne() ? motion.pose.position.y : before_.y);
        motion.velocity = core::up * motion.velocity.y;
        world().emit({.type = Event::Type::Remark, .text = "kron.crate_stays"});
    }
}

const InteractableObject* Player::within_reach() const {
    const Pose now = pose();
    if (now.carrying != nobody) {
        return dynamic_cast<const InteractableObject*>(&world().object(now.carrying));
    }
    const InteractableObject* nearest = nullptr;
    float least = core::infinity;
    for (const ObjectId id : world().sensors_in(now.capsule().bounds())) {
        const auto* thing = dynamic_cast<const InteractableObject*>(&world().object(id));
        if (thing == nullptr || !thing->within_reach(now) || !thing->offer(now)) {
            continue;
        }
        // Something that he can use comes before something nearer that an echo has claimed.
        const float distance = now.capsule().distance_to(thing->handle()) + (world().cast().claims(id) ? 10.0F : 0.0F);
        if (distance < least) {
            least = distance;
            nearest = thing;
        }
    }
    return nearest;
}

void Player::interact(Pose& pose) {
    const InteractableObject* found = within_reach();
    if (found == nullptr) {
        return;
    }
    auto& thing = dynamic_cast<InteractableObject&>(world().object(found->id()));
    if (pose.carrying != thing.id() && world().cast().claims(thing.id())) {
        world().emit({.type = Event::Type::Remark, .text = "kron.claimed"});
        return;
    }
    const auto setting = thing.offer(pose);
    if (!setting || !thing.use(pose, *setting)) {
        world().emit({.type = Event::Type::Remark, .text = "kron.no_room"});
        return;
    }
    pose.acted_at = world().now();
    if (thing.replayed()) {
        world().timeless().own.deeds.push_back({world().now(), thing.id(), *setting});
    }
}

bool Player::plant(const Pose& pose) {
    const auto is_free_soil = [&](ObjectId id) {
        const auto* spot = dynamic_cast<const PlantSpot*>(&world().object(id));
        return spot != nullptr && !spot->planted() && spot->within_reach(pose);
    };
    const auto near = world().sensors_in(pose.capsule().bounds());
    const auto soil = std::ranges::find_if(near, is_free_soil);
    if (soil == near.end() || world().timeless().seeds == 0) {
        world().emit({.type = Event::Type::Remark, .text = soil == near.end() ? "kron.no_soil" : "kron.no_seeds"});
        return false;
    }
    dynamic_cast<PlantSpot&>(world().object(*soil)).plant();
    return true;
}

void Player::use_gadget(Pose& pose) {
    pose.gadget = world().timeless().gadget;
    const bool hands_free = pose.carrying == nobody;
    const bool still = pose.stance == Stance::Standing && pose.pace == 0;
    const bool cleaning = pose.gadget == Gadget::Osei && input_.holds(Action::Gadget) && still;
    const bool once = hands_free && input_.presses(Action::Gadget) &&
                      (pose.gadget == Gadget::Acea || (pose.gadget == Gadget::Deme && plant(pose)));
    const bool working = once || (hands_free && cleaning);
    if (once || (working && pose.working == 0)) {
        pose.acted_at = world().now();
    }
    pose.working = working ? 1 : 0;
}

Vec3 Player::ride(Pose& pose) const {
    if (pose.mover == nobody || pose.stance != Stance::Standing) {
        return Vec3(0);
    }
    const core::Frame now = world().object(pose.mover).frame();
    // A crate that someone has picked up leaves its rider behind.
    if (now == pose.mover_frame || glm::distance(now.origin, pose.mover_frame.origin) > 1) {
        return Vec3(0);
    }
    pose.facing = core::wrap_angle(pose.facing + now.yaw - pose.mover_frame.yaw);
    if (now.yaw == pose.mover_frame.yaw) {
        return now.origin - pose.mover_frame.origin;
    }
    return now.to_world(pose.mover_frame.to_local(pose.position)) - pose.position;
}

std::optional<float> Player::water_round(const Pose& pose) const {
    std::optional<float> highest;
    for (const ObjectId id : world().sensors_in(pose.capsule().bounds())) {
        highest = std::max(highest, world().object(id).water_level(pose.centre()));
    }
    return highest;
}

bool Player::is_safe(const Motion& motion) const {
    const Pose& pose = motion.pose;
    // Put back at a run, he must be able to stop before the ground ends.
    const auto can_stop = [&] {
        const Vec3 skid = motion.velocity * (tuning::run_speed / tuning::run_braking);
        const auto probe = collision::Capsule::sphere(pose.centre() + skid, 0.02F);
        return skid == Vec3(0) || world().space().sweep(probe, core::up * -tuning::height, {.bodies = false});
    };
    return pose.stance == Stance::Standing && pose.mover == nobody && can_stop() &&
           std::ranges::none_of(world().sensors_in(pose.capsule().bounds()),
                                [&](ObjectId id) { return world().object(id).endangers(pose.position); });
}

void Player::put_at(const core::Frame& place) {
    const collision::Space& space = world().space();
    PlayerState next;
    Pose& pose = next.motion.pose;
    pose.position = place.origin;
    if (const auto surface = space.surface_above(pose.centre())) {
        pose.position.y = *surface;
    }
    pose.facing = place.yaw;
    pose.gadget = world().timeless().gadget;
    next.motion = move(next.motion, {}, {space});
    pose.mover_frame = pose.mover == nobody ? core::Frame{} : world().object(pose.mover).frame();
    pose.safe = is_safe(next.motion) ? 1 : 0;
    next.puzzle = static_cast<std::uint32_t>(world().level().puzzle_at(pose.position));
    next.entered_at = world().now();
    before_ = pose.position;
    set(next);
}

void Player::throw_up(float height) {
    PlayerState next = state();
    next.motion.velocity.y = std::sqrt(2 * tuning::held_gravity * height);
    next.motion.flight = Motion::Flight::Thrown;
    next.motion.grace = 0;
    set(next);
}

} // namespace xylos::world
