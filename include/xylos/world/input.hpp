#pragma once

#include "xylos/core/math.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace xylos::world {

/// Every control. Replays store these as bits, so new ones go at the end.
enum class Action : std::uint8_t {
    Forward,
    Backward,
    Left,
    Right,
    Jump,
    Rewind,
    FastForward,
    Interact,
    Gadget,
    NextGadget,
    Deme,
    Osei,
    Acea,
    NoGadget,
    Eat,
    Dismiss,
    CameraLeft,
    CameraRight,
    CameraUp,
    CameraDown,
    ZoomIn,
    ZoomOut,
    LookBehind,
    FirstPerson,
    Map,
    Pause,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
    Click,
};

/// As plans, settings and string tables spell them, in the order of Action.
std::span<const std::string_view> action_names();
/// Letter case, and a dash or space for the underscore, make no difference.
std::optional<Action> find_action(std::string_view name);

/// A horizontal direction in world space, as integers.
struct Stick {
    static constexpr float full = 1000;

    std::int16_t x = 0;
    std::int16_t z = 0;

    /// Longer vectors are cut to length 1.
    static Stick from(Vec2 direction);
    Vec2 vector() const;
    bool operator==(const Stick&) const = default;
};

/// One player's hands for one update. The camera, the bindings and the rewind's acceleration come before it.
struct Input {
    std::uint64_t held = 0;
    /// Went down since the last update, even if it has come up again.
    std::uint64_t pressed = 0;
    Stick move;
    Stick aim;
    /// From the middle of a screen that is 720 high. Only set while the pointer moves or clicks.
    std::int16_t cursor_x = 0;
    std::int16_t cursor_y = 0;
    /// Ticks to go back while Rewind is held; negative goes forward again.
    std::int32_t scrub = 0;

    static constexpr std::uint64_t bit(Action action) { return std::uint64_t{1} << static_cast<unsigned>(action); }
    bool holds(Action action) const { return (held & bit(action)) != 0; }
    bool presses(Action action) const { return (pressed & bit(action)) != 0; }
    bool points() const { return cursor_x != 0 || cursor_y != 0; }
    Input& hold(Action action) {
        held |= bit(action);
        return *this;
    }
    Input& press(Action action) {
        pressed |= bit(action);
        return hold(action);
    }
    bool operator==(const Input&) const = default;
};

} // namespace xylos::world
