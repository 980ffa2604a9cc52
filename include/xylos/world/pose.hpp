#pragma once

#include "xylos/collision/shapes.hpp"
#include "xylos/world/tuning.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace xylos::collision {
enum class Owner : std::uint32_t;
}

namespace xylos::world {

/// Objects own their solids, so one number serves for both. A level's node n is object n + 1.
using ObjectId = collision::Owner;
constexpr ObjectId nobody{};

/// A truth value that is four bytes wide, for an object's state.
using Flag = std::uint32_t;

enum class Stance : std::uint32_t { Standing, Rising, Falling, Swimming };
enum class Gadget : std::uint32_t { None, Deme, Osei, Acea };
constexpr std::array<std::string_view, 4> gadget_names{"none", "deme", "osei", "acea"};

/// All that the world can tell about a self at one tick. It is what an echo replays.
struct Pose {
    static constexpr int full_pace = 16;

    /// Of the feet.
    Vec3 position{0};
    float facing = 0;
    /// Speed over the ground, where a run is `full_pace`.
    std::int32_t pace = 0;
    Stance stance = Stance::Standing;
    Tick stance_since{};
    ObjectId ground = nobody;
    /// The moving thing that he stands on or took off from, and where it is. An echo finds its place by
    /// comparing that with where the thing is this time round.
    ObjectId mover = nobody;
    core::Frame mover_frame;
    ObjectId carrying = nobody;
    Gadget gadget = Gadget::None;
    /// Whether the gadget is at work this tick.
    Flag working = 0;
    Tick acted_at{};
    /// On fixed scenery and beyond every danger: somewhere for Kron to put him back.
    Flag safe = 0;

    bool airborne() const { return stance == Stance::Rising || stance == Stance::Falling; }
    collision::Capsule capsule() const { return {position, tuning::radius, tuning::height}; }
    Vec3 centre() const { return position + core::up * (tuning::height / 2); }
};

/// Xylos or an echo, as the rest of the world meets it.
struct Self {
    ObjectId id = nobody;
    bool is_echo = false;
    Pose pose;
    /// Where it was a tick earlier.
    Vec3 before{0};
};

} // namespace xylos::world
