#include "xylos/world/echo.hpp"

#include "xylos/world/movement.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

constexpr float step = tuning::step_height + 0.01F;

} // namespace

void Echo::play(const Recording* recording, const Echo* source) {
    recording_ = recording;
    source_ = source;
}

bool Echo::broken() const {
    return state().mishap != Mishap::None ||
           (source_ != nullptr && world().now() < recording_->begin() && source_->broken());
}

void Echo::reread() {
    present_ = recording_ != nullptr && recording_->spans(world().now()) && state().mishap == Mishap::None;
    if (present_) {
        take_pose(recording_->poses.at(world().now()), state());
    }
}

void Echo::take_pose(const Pose& recorded, const EchoState& state) {
    self_ = {id(), true, recorded, self_.pose.position};
    self_.pose.position += state.offset;
    self_.pose.facing += state.turn;
}

void Echo::step_out() {
    if (source_ != nullptr) {
        set(source_->present() ? source_->state() : EchoState{.mishap = Mishap::Orphaned, .broken_at = world().now()});
    }
    reread();
    self_.before = source_ != nullptr ? source_->self().before : self_.pose.position;
}

bool Echo::tick() {
    if (world().now() == recording_->end() + 1) {
        if (present_) {
            world().emit({Event::Type::EchoEnded, self_.pose.centre(), id()});
        }
        restart();
        present_ = false;
    }
    if (!present_) {
        return true;
    }
    const Pose recorded = recording_->poses.at(world().now());
    EchoState next = state();
    auto trouble = repeat_deeds();
    trouble = trouble ? trouble : ride(recorded, next);
    trouble = trouble ? trouble : fit(recorded, next);
    if (trouble) {
        shatter(trouble->mishap, trouble->cause);
    } else {
        set(next);
        take_pose(recorded, next);
    }
    return true;
}

void Echo::shatter(Mishap mishap, ObjectId cause) {
    EchoState next = state();
    next.mishap = mishap;
    next.broken_at = world().now();
    set(next);
    present_ = false;
    ++world().timeless().tally.echoes_broken;
    world().emit({Event::Type::EchoBroke, self_.pose.centre(), id(), cause, mishap});
}

std::optional<Echo::Trouble> Echo::repeat_deeds() {
    const auto deed = std::ranges::lower_bound(recording_->deeds, world().now(), {}, &Deed::tick);
    if (deed == recording_->deeds.end() || deed->tick != world().now()) {
        return std::nullopt;
    }
    auto& thing = dynamic_cast<InteractableObject&>(world().object(deed->object));
    const bool at_hand = self_.pose.carrying == thing.id() || thing.within_reach(self_.pose);
    if (at_hand && thing.use(self_.pose, deed->setting)) {
        return std::nullopt;
    }
    return Trouble{Mishap::OutOfReach, thing.id()};
}

bool Echo::lands_on(ObjectId mover) const {
    for (Tick tick = world().now(); tick <= recording_->end(); tick = tick + 1) {
        if (const Pose pose = recording_->poses.at(tick); !pose.airborne()) {
            return pose.ground == mover;
        }
    }
    return false;
}

std::optional<Echo::Trouble> Echo::ride(const Pose& recorded, EchoState& state) const {
    const core::Frame mover = recorded.mover == nobody ? core::Frame{} : world().object(recorded.mover).frame();
    const bool displaced = mover != recorded.mover_frame;
    if (!displaced && state.offset == Vec3(0) && state.turn == 0) {
        return std::nullopt;
    }
    if (recorded.airborne() && (recorded.mover == nobody || !lands_on(recorded.mover))) {
        return std::nullopt;
    }
    const Vec3 carried =
        displaced ? mover.to_world(recorded.mover_frame.to_local(recorded.position)) - recorded.position : Vec3(0);
    const Vec3 jolt = state.offset - state.slack - carried;
    // A change of ground, or a jump that no machine makes in a tick, is ground that is not where it was.
    if (recorded.mover != self_.pose.mover || glm::length(jolt) > 1) {
        state.slack = state.offset - carried;
        if (glm::length(state.slack) > step) {
            return Trouble{Mishap::GroundGone, recorded.mover != nobody ? recorded.mover : self_.pose.mover};
        }
    }
    state.slack = core::approach(state.slack, Vec3(0), tuning::echo_easing * tick_seconds);
    state.offset = carried + state.slack;
    state.turn = mover.yaw - recorded.mover_frame.yaw;
    return std::nullopt;
}

std::optional<Echo::Trouble> Echo::fit(const Pose& recorded, EchoState& state) const {
    const collision::Space& space = world().space();
    const bool on_track = state.offset == Vec3(0);
    const collision::Capsule capsule = recorded.capsule().moved(state.offset);
    const auto shift = [&](float by) {
        state.offset.y += by;
        state.slack.y += by;
    };

    // Xylos has been here before, so on its track only a body can be new.
    if (const auto solid = space.overlap(capsule, {.fixed = !on_track}, tuning::echo_overlap)) {
        const float room = step - std::max(0.0F, state.slack.y);
        const collision::Capsule raised = capsule.moved(core::up * room);
        const auto top = space.overlap(raised) ? std::nullopt : space.sweep(raised, -core::up * room);
        if (!top || !is_footing(*top) || top->point.y > capsule.foot.y + room) {
            return Trouble{Mishap::Blocked, solid->owner};
        }
        shift(room * (1 - top->fraction));
    } else if (recorded.stance == Stance::Standing && (recorded.mover != nobody || !on_track)) {
        const float room = step + std::min(0.0F, state.slack.y);
        const auto ground = space.sweep(capsule, -core::up * room);
        if (!ground) {
            return Trouble{Mishap::GroundGone, recorded.ground};
        }
        if (room * ground->fraction > tuning::echo_overlap) {
            shift(-room * ground->fraction);
        }
    }
    return std::nullopt;
}

} // namespace xylos::world
