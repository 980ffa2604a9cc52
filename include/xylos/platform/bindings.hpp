#pragma once

#include "xylos/world/input.hpp"

#include <optional>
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
    bool is_stick() const;
    /// What is printed on it. For a key that comes from the layout; for the rest it is a string table's key.
    std::string label() const;
    /// As the settings file spells it, whatever the layout.
    std::string name() const;
    static std::optional<Control> named(Device device, std::string_view name);

    auto operator<=>(const Control&) const = default;
};

struct Binding {
    world::Action action{};
    Control control;

    bool operator==(const Binding&) const = default;
};

/// An action's first binding on each device is the one that prompts show.
using Bindings = std::vector<Binding>;

Bindings default_bindings();
std::vector<Control> controls_of(const Bindings& bindings, world::Action action, Device device);
/// Whether it works in menus rather than in play. A control can serve one action of each sort.
constexpr bool is_for_menus(world::Action action) {
    return action >= world::Action::MenuUp;
}
/// The other action that would be set off along with this one.
std::optional<world::Action> conflict(const Bindings& bindings, const Binding& wanted);
/// Makes it the action's only control on its device. An action that had it is given the old one in exchange.
void rebind(Bindings& bindings, const Binding& wanted);

} // namespace xylos::platform
