#pragma once

#include "xylos/world/input.hpp"

#include <string>
#include <vector>

namespace xylos::platform {

enum class Device : std::uint8_t { Keyboard, Gamepad };

/// Something that can be pressed. Keys go by position, so W A S D are in the same place on any layout.
struct Control {
    enum class Type : std::uint8_t { Key, MouseButton, Wheel, PadButton, PadAxis };

    Type type{};
    /// SDL's scancode, button or axis. For the wheel, and for an axis, `sign` says which way.
    int code = 0;
    int sign = 1;

    Device device() const { return type >= Type::PadButton ? Device::Gamepad : Device::Keyboard; }
    /// What is printed on it. For a key that comes from the layout; for the rest it is a string table's key.
    std::string label() const;
    auto operator<=>(const Control&) const = default;
};

struct Binding {
    world::Action action{};
    Control control;
};

/// An action's first binding on each device is the one that prompts show.
std::vector<Binding> default_bindings();

} // namespace xylos::platform
