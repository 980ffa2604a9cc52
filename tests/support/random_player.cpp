#include "random_player.hpp"

#include "xylos/world/kind.hpp"
#include "xylos/world/player.hpp"

namespace xylos::test {

using world::Action;
using world::Input;

void RandomPlayer::choose_goal() {
    const world::Pose pose = world_.player().pose();
    const auto objects = world_.objects();
    // He takes crates to lifts, and is otherwise drawn to the nearer of a few parts.
    const std::string_view favourite = pose.carrying != world::nobody ? "elevator_start" : "crate";
    float nearest = core::infinity;
    goal_ = pose.position + core::heading(random_.between(0, 7)) * 14.0F;
    for (int tries = random_.chance(0.85F) ? 6 : 0; tries > 0; --tries) {
        const auto& object = *objects[random_.below(static_cast<int>(objects.size()))];
        const float appeal = object.node().kind->name == favourite ? 8 : 1;
        const float distance = (3 + glm::distance(object.frame().origin, pose.position)) / appeal;
        if (distance < nearest) {
            nearest = distance;
            goal_ = object.frame().origin;
        }
    }
    patience_ = 40 + random_.below(160);
}

void RandomPlayer::queue_rewind(int ticks) {
    const int steps = 1 + random_.below(6);
    for (int step = 0; step < steps; ++step) {
        Input input{.scrub = step > 0 && random_.chance(0.2F) ? -random_.below(ticks) : 1 + ticks / steps};
        queued_.push_back(step == 0 ? input.press(Action::Rewind) : input.hold(Action::Rewind));
    }
    queued_.emplace_back();
    if (random_.chance(0.25F)) {
        queued_.resize(queued_.size() + random_.below(3));
        queue_rewind(1 + random_.below(ticks));
    }
}

void RandomPlayer::queue_whim() {
    constexpr std::array whims{Action::Gadget,     Action::Gadget,  Action::Gadget, Action::NextGadget,
                               Action::NextGadget, Action::Dismiss, Action::Eat};
    const Action action = whims[random_.below(whims.size())];
    queued_.push_back(Input{}.press(action));
    queued_.resize(queued_.size() + (random_.chance(0.3F) ? 50 : 0), Input{}.hold(action));
}

Input RandomPlayer::next() {
    const world::Pose pose = world_.player().pose();
    const bool doomed = pose.stance == world::Stance::Falling && world_.now() - pose.stance_since > 45;
    if (queued_.empty() && !world_.rewinding()) {
        if (random_.chance(rewind_odds_)) {
            queue_rewind(1 + random_.below(random_.chance(0.15F) ? 1200 : 240));
        } else if (doomed && random_.chance(rewind_odds_ * 6)) {
            queue_rewind(1 + random_.below(10));
        } else if (random_.chance(0.004F)) {
            queue_whim();
        }
    }
    if (!queued_.empty()) {
        const Input input = queued_.front();
        queued_.pop_front();
        return input;
    }

    if (--patience_ <= 0) {
        choose_goal();
    }
    const Vec2 toward = core::flat(goal_ - pose.position);
    Input input{.move = world::Stick::from(glm::length(toward) > 0.3F ? toward : Vec2(0))};
    if (--jumping_ < 0 && random_.chance(0.015F)) {
        jumping_ = random_.below(30);
        input.press(Action::Jump);
    }
    if (random_.chance(pose.carrying != world::nobody ? 0.005F : 0.05F)) {
        input.press(Action::Interact);
    }
    return jumping_ > 0 ? input.hold(Action::Jump) : input;
}

} // namespace xylos::test
