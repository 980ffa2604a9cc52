#include "xylos/plan/moves.hpp"

#include "xylos/core/text.hpp"
#include "xylos/world/player.hpp"
#include "xylos/world/rewind_dial.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace xylos::plan {
namespace {

using world::Action;
using world::Input;
using world::Stance;
using Step = std::optional<Input>;

constexpr int patience = ticks_in(3);
constexpr float arrived = 0.2F;

/// As fast as still leaves room to stop at the target.
world::Stick steer(Vec2 toward, float stop_short, float braking) {
    const float distance = glm::length(toward) - stop_short;
    if (distance < 0.03F) {
        return {};
    }
    const float speed = std::min(std::sqrt(2 * braking * distance), distance * 14);
    return world::Stick::from(glm::normalize(toward) * (speed / world::tuning::run_speed));
}

} // namespace

Move walk_to(const world::World& world, Target target) {
    return {[&world, target = std::move(target), nearest = core::infinity, idle = 0,
             last = world::Pose()]() mutable -> Step {
        const world::Pose pose = world.player().pose();
        const Vec2 toward = target.place() - core::flat(pose.position);
        const float distance = glm::length(toward) - target.radius;
        // Ground that moves carries him off again, so there he cannot wait to be still.
        const Vec2 drift =
            pose.mover != world::nobody && pose.mover == last.mover
                ? core::flat(pose.position - last.mover_frame.to_world(pose.mover_frame.to_local(pose.position))) /
                      tick_seconds
                : Vec2(0);
        last = pose;
        const Vec2 against = target.object == pose.mover ? Vec2(0) : drift;
        if (distance < arrived / 2 && (pose.pace == 0 || against != Vec2(0)) && pose.stance != Stance::Falling) {
            return std::nullopt;
        }
        idle = distance < nearest - 0.02F ? 0 : idle + (pose.stance == Stance::Falling && distance < arrived ? 0 : 1);
        nearest = idle == 0 ? std::min(nearest, distance) : nearest;
        if (idle > patience) {
            throw core::Error("walk_to made no progress for 3 s: Xylos is at {:.2f} {:.2f} {:.2f}, {:.2f} m short",
                              pose.position.x, pose.position.y, pose.position.z, distance);
        }
        const Vec2 stick = distance < arrived / 2 ? Vec2(0) : steer(toward, target.radius, 40).vector();
        return Input{.move = world::Stick::from(stick - against / world::tuning::run_speed)};
    }};
}

Move jump_to(const world::World& world, Target target) {
    return {[&world, target = std::move(target), updates = 0, has_fallen = false]() mutable -> Step {
        const world::Pose pose = world.player().pose();
        // A spring throws him up again without his having stood.
        if (updates > 0 && (!pose.airborne() || (has_fallen && pose.stance == Stance::Rising))) {
            return std::nullopt;
        }
        has_fallen = updates > 0 && pose.stance == Stance::Falling;
        if (updates > 10 * patience) {
            throw core::Error("jump_to made no progress: Xylos never landed");
        }
        const Vec2 drift = world.player().state().motion.drift / world::tuning::run_speed;
        const Vec2 stick = steer(target.place() - core::flat(pose.position), 0, 20).vector();
        Input input{.move = world::Stick::from(glm::length(stick) < 0.99F ? stick - drift : stick)};
        return updates++ == 0 ? input.press(Action::Jump) : input.hold(Action::Jump);
    }};
}

Move rewind(const world::World& world, int ticks) {
    const auto step = [&world, goal = world.now() - ticks, dial = world::RewindDial(),
                       begun = false]() mutable -> Step {
        const bool first = !std::exchange(begun, true);
        if (!first && !world.rewinding()) {
            return std::nullopt;
        }
        if (!first && (world.now() <= goal || world.timeless().rewind.halt != world::Rewind::Halt::None)) {
            return Input{};
        }
        Input input{.scrub = std::min(dial.step(), world.now() - goal)};
        return first ? input.press(Action::Rewind) : input.hold(Action::Rewind);
    };
    return {.step = step, .rewinds = true};
}

Move hold(const Stage& stage, Input input, int updates) {
    const auto step = [&stage, input, updates, dial = world::RewindDial(), done = 0]() mutable -> Step {
        if (done == updates) {
            return std::nullopt;
        }
        Input now = input;
        now.pressed = done++ == 0 ? input.held : 0;
        if (stage.world() != nullptr) {
            dial.turn(now, *stage.world());
        }
        return now;
    };
    return {.step = step,
            .needs_control = input.move != world::Stick{},
            .rewinds = input.holds(Action::Rewind) || input.holds(Action::Pause),
            .length = updates};
}

Move choose(const Stage& stage, std::string id) {
    const auto step = [&stage, id = std::move(id), chosen = false]() mutable -> Step {
        if (chosen) {
            return std::nullopt;
        }
        const MenuView menu = stage.menu();
        const auto item = std::ranges::find(menu.ids, id);
        if (item == menu.ids.end()) {
            const std::vector<std::string_view> ids(menu.ids.begin(), menu.ids.end());
            throw core::Error("the {} screen has no item '{}'; {}", stage.screen(), id, core::suggestion(id, ids));
        }
        const auto index = static_cast<std::size_t>(item - menu.ids.begin());
        chosen = index == menu.selected;
        const Action toward = index > menu.selected ? Action::MenuDown : Action::MenuUp;
        return Input{}.press(chosen ? Action::Confirm : toward);
    };
    return {.step = step, .needs_control = false, .rewinds = true};
}

Move leave_screen(const Stage& stage, std::string screen, Action action) {
    const auto step = [&stage, screen = std::move(screen), action, pages = 0]() mutable -> Step {
        if (constexpr int most_pages = 10'000; ++pages > most_pages) {
            throw core::Error("the {} never ends", screen);
        }
        return stage.screen() == screen && stage.menu().ids.empty() ? Step(Input{}.press(action)) : std::nullopt;
    };
    return {.step = step, .needs_control = false, .rewinds = true};
}

} // namespace xylos::plan
