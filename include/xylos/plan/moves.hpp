#pragma once

#include "xylos/plan/stage.hpp"
#include "xylos/world/pose.hpp"

#include <functional>

namespace xylos::plan {

/// One call of a plan, spread over updates.
struct Move {
    /// The input for the coming update, or nothing once it is done. Throws an Error if it cannot be done.
    std::function<std::optional<world::Input>()> step;
    /// Whether it is for Xylos, and so waits while a cutscene plays.
    bool needs_control = true;
    /// Whether it carries on a rewind that is under way, instead of letting go first.
    bool rewinds = false;
    /// How many updates it takes, if that is known, and how many it has had.
    std::optional<int> length;
    int steps = 0;
};

/// A place on the ground plane, which may be moving, and how near counts as there.
struct Target {
    std::function<Vec2()> place;
    float radius = 0;
    world::ObjectId object = world::nobody;
};

Move walk_to(const world::World& world, Target target);
Move jump_to(const world::World& world, Target target);
Move rewind(const world::World& world, int ticks);
/// Repeats an input for some updates. Its buttons are pressed in the first.
Move hold(const Stage& stage, world::Input input, int updates);
Move choose(const Stage& stage, std::string id);
/// Presses a button until the screen is another, or offers a choice.
Move leave_screen(const Stage& stage, std::string screen, world::Action action);

} // namespace xylos::plan
