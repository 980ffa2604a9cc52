#pragma once

#include "xylos/platform/bindings.hpp"
#include "xylos/platform/window.hpp"

#include <map>
#include <set>
#include <utility>

union SDL_Event;

namespace xylos::platform {

/// What the player's hands did for one update, before any camera has had its say.
struct Hands {
    /// Only the buttons are filled in.
    world::Input input;
    /// Right and forward; at most 1 long.
    Vec2 move{0};
    /// Right and down: a stick's tilt, and the mouse's travel in points.
    Vec2 look{0};
    Vec2 mouse{0};
    /// In points from the top left, while it moves or clicks.
    std::optional<Vec2> pointer;
    /// The last to go down, whatever it is bound to.
    std::optional<Control> control;
    /// The window has lost the keyboard, or the gamepad in use has dropped out.
    bool interrupted = false;
};

enum class DebugKey : std::uint8_t { Overlay, Freeze, TickBack, TickForward };

/// The keyboard, the mouse and every gamepad, through a table of bindings.
class Devices {
public:
    explicit Devices(std::vector<Binding> bindings);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    void bind(const Bindings& bindings, bool swap_sticks);
    /// Takes in what has happened since the last call. Returns false once the window has been closed.
    bool poll();
    /// `dead_zone` is the share of a stick's tilt that counts as none.
    Hands take(float dead_zone);
    std::vector<DebugKey> take_debug_keys() { return std::exchange(debug_keys_, {}); }

    Device last_used() const { return last_used_; }
    /// From 0 to 1. Only a gamepad that is in use shakes.
    void rumble(float strength, float seconds) const;

private:
    void handle(const SDL_Event& event);
    void handle_gamepad(const SDL_Event& event);
    void set(const Control& control, bool down);
    void release_all(Device device);
    std::uint64_t actions_of(const Control& control) const;
    Vec2 stick(int x_axis, float dead_zone) const;

    Subsystems gamepads_;
    std::vector<Binding> bindings_;
    bool swap_sticks_ = false;
    std::set<Control> down_;
    std::map<int, float> axes_;
    std::set<int> open_pads_;
    int active_pad_ = -1;
    Device last_used_ = Device::Keyboard;
    Hands pending_;
    /// For how many updates a menu's direction has been held.
    int steering_ = 0;
    std::vector<DebugKey> debug_keys_;
};

} // namespace xylos::platform
