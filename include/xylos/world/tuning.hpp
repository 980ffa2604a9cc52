#pragma once

#include "xylos/time/tick.hpp"

/// Every number that sets how the game feels. Units are metres, seconds and radians; counts of ticks say so.
/// Levels rely on the sizes in docs/levels.md, and tests/world holds these values to them.
namespace xylos::world::tuning {

// Xylos's body.
constexpr float height = 1.2F;
constexpr float radius = 0.35F;
/// No more than the radius, or the capsule meets a step with its side and cannot roll over it.
constexpr float step_height = 0.35F;
/// The least upward part of a floor's normal: a little over 45 degrees.
constexpr float walkable = 0.70F;
/// The same for resting on an edge over a drop. Lower, and he hangs visibly in the air beside a ledge.
constexpr float perch = 0.6F;

// Running: m/s, and m/s².
constexpr float run_speed = 6;
constexpr float run_acceleration = run_speed / 0.13F;
constexpr float run_braking = run_speed / 0.08F;
constexpr float air_acceleration = 36;
constexpr float air_braking = 28;
constexpr float turn_speed = 15;

// Jumping. With the button held he rises 1.8 and is back down in 0.8 s; with a tap he rises about 0.6.
constexpr float jump_speed = 9;
constexpr float held_gravity = 22.5F;
constexpr float released_gravity = 78;
constexpr float fall_gravity = 32;
constexpr float fall_speed = 26;
/// Longer, and a 6.5 gap comes within reach.
constexpr int grace_ticks = ticks_in(0.12);
constexpr int jump_buffer_ticks = ticks_in(0.1);

constexpr float swim_speed = 4;
constexpr float swim_depth = 0.75F;
constexpr float float_speed = 3;

constexpr float collect_reach = 1;
constexpr float interact_reach = 1.5F;
/// How long Dismiss is held to end every echo, and Eat to eat a seed.
constexpr int long_press_ticks = ticks_in(0.7);

// Echoes.
/// An echo this deep in a solid has met something new. It must exceed what Xylos himself can reach.
constexpr float echo_overlap = 0.012F;
/// How fast a small offset is eased away. Slower than a lift, and an echo that boards one lags behind it.
constexpr float echo_easing = 2.5F;

// Death.
constexpr float pit_depth = 20;
constexpr int rescue_ticks = ticks_in(5);
/// Updates that Kron's rescue takes, and how many of them hold still to show what happened.
constexpr int rescue_updates = ticks_in(1.2);
constexpr int rescue_pause = ticks_in(0.3);

/// From winning a puzzle to being brought back to its gate.
constexpr int homing_ticks = ticks_in(2.5);

// Energy, with n echoes.
constexpr float full_energy = 100;
constexpr float rewind_start_cost(int n) {
    return 5 * (1 + static_cast<float>(n));
}
constexpr float rewind_cost_per_second(int n) {
    return 0.25F * (1 + static_cast<float>(n) / 2);
}
constexpr float refill_per_second(int n) {
    return 5 / (1 + static_cast<float>(n));
}
constexpr int energy_respawn_ticks = ticks_in(10);

// Rewinding's speed is 1 at first, then grows with the square of the time held.
constexpr float rewind_steady_seconds = 0.4F;
constexpr float rewind_growth = 1.2F;
constexpr float rewind_top_speed = 40;
constexpr int entrance_pause_updates = ticks_in(0.6);
constexpr int fast_forward_updates = 4;

// Puzzle parts.
constexpr float button_radius = 0.8F;
constexpr float machine_speed = 2;
constexpr float turntable_degrees_per_second = 30;
constexpr int field_ticks = ticks_in(0.2);
constexpr int bridge_ticks = ticks_in(1);
constexpr int crumble_ticks = ticks_in(1);
constexpr float crate_size = 1;

// Gadgets.
constexpr int tree_ticks = ticks_in(2);
/// From the ground to the first bough, from that to the second, and from that to the crown.
constexpr float bough_spacing = 1.4F;
constexpr float osei_range = 6;
constexpr float acea_range = 4;
constexpr int acea_ticks = ticks_in(8);

// Guards.
constexpr float guard_sight = 12;
constexpr float guard_radius = 0.45F;
constexpr float guard_height = 1.3F;
constexpr float guard_run_speed = 7.5F;
constexpr float guard_walk_speed = 2.5F;
/// Faster than Xylos can circle a shield-bearer at arm's length.
constexpr float guard_turn_speed = 12;
constexpr float shot_speed = 5;
constexpr float shot_radius = 0.25F;
constexpr int turret_aim_ticks = ticks_in(0.4);
constexpr float turret_pause = 2;

} // namespace xylos::world::tuning
