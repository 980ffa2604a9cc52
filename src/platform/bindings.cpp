#include "xylos/platform/bindings.hpp"

#include "xylos/core/text.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>

namespace xylos::platform {
namespace {

using Type = Control::Type;

constexpr Control key(SDL_Scancode code) {
    return {Type::Key, code};
}
constexpr Control mouse(int button) {
    return {Type::MouseButton, button};
}
constexpr Control pad(SDL_GameControllerButton button) {
    return {Type::PadButton, button};
}
constexpr Control axis(SDL_GameControllerAxis code, int sign = 1) {
    return {Type::PadAxis, code, sign};
}

} // namespace

std::string Control::label() const {
    switch (type) {
    case Type::Key: {
        // The layout is known only once there is a window.
        const auto position = static_cast<SDL_Scancode>(code);
        const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(position));
        return name.empty() ? SDL_GetScancodeName(position) : name;
    }
    case Type::MouseButton: return fmt::format("control.mouse_{}", std::min(code, 5));
    case Type::Wheel: return sign > 0 ? "control.wheel_up" : "control.wheel_down";
    case Type::PadButton:
        return code > SDL_CONTROLLER_BUTTON_DPAD_RIGHT || code == SDL_CONTROLLER_BUTTON_GUIDE ? name()
                                                                                              : "control." + name();
    case Type::PadAxis:
        return fmt::format("control.{}", SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(code)));
    }
    return {};
}

bool Control::is_stick() const {
    return type == Type::PadAxis && code < SDL_CONTROLLER_AXIS_TRIGGERLEFT;
}

std::string Control::name() const {
    switch (type) {
    case Type::Key:
        return *SDL_GetScancodeName(static_cast<SDL_Scancode>(code)) != 0
                   ? SDL_GetScancodeName(static_cast<SDL_Scancode>(code))
                   : fmt::format("key {}", code);
    case Type::MouseButton: return fmt::format("mouse {}", code);
    case Type::Wheel: return sign > 0 ? "wheel up" : "wheel down";
    case Type::PadButton: return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code));
    case Type::PadAxis:
        return fmt::format("{}{}", sign > 0 ? "" : "-",
                           SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(code)));
    }
    return {};
}

std::optional<Control> Control::named(Device device, std::string_view name) {
    constexpr int mouse_buttons = 32;
    const std::string wanted = core::lowered(name);
    for (const auto& [type, count] : {std::pair<Type, int>{Type::Key, SDL_NUM_SCANCODES},
                                      {Type::MouseButton, mouse_buttons},
                                      {Type::Wheel, 1},
                                      {Type::PadButton, SDL_CONTROLLER_BUTTON_MAX},
                                      {Type::PadAxis, SDL_CONTROLLER_AXIS_MAX}}) {
        for (int i = 0; i < 2 * count; ++i) {
            if (const Control control{type, i / 2, i % 2 == 0 ? 1 : -1};
                control.device() == device && core::lowered(control.name()) == wanted) {
                return control;
            }
        }
    }
    return std::nullopt;
}

std::vector<Control> controls_of(const Bindings& bindings, world::Action action, Device device) {
    std::vector<Control> controls;
    for (const Binding& binding : bindings) {
        if (binding.action == action && binding.control.device() == device) {
            controls.push_back(binding.control);
        }
    }
    return controls;
}

std::optional<world::Action> conflict(const Bindings& bindings, const Binding& wanted) {
    const auto other = std::ranges::find_if(bindings, [&](const Binding& binding) {
        return binding.control == wanted.control && binding.action != wanted.action &&
               is_for_menus(binding.action) == is_for_menus(wanted.action);
    });
    return other != bindings.end() ? std::optional(other->action) : std::nullopt;
}

void rebind(Bindings& bindings, const Binding& wanted) {
    const Device device = wanted.control.device();
    const auto old = controls_of(bindings, wanted.action, device);
    if (const auto other = conflict(bindings, wanted)) {
        const auto taken = std::ranges::find(bindings, Binding{*other, wanted.control});
        old.empty() ? void(bindings.erase(taken)) : void(taken->control = old.front());
    }
    std::erase_if(bindings, [&](const Binding& binding) {
        return binding.action == wanted.action && binding.control.device() == device;
    });
    bindings.push_back(wanted);
}

Bindings default_bindings() {
    using enum world::Action;
    const std::vector<std::pair<world::Action, std::vector<Control>>> table{
        {Forward, {key(SDL_SCANCODE_W)}},
        {Backward, {key(SDL_SCANCODE_S)}},
        {Left, {key(SDL_SCANCODE_A)}},
        {Right, {key(SDL_SCANCODE_D)}},
        {Jump, {key(SDL_SCANCODE_SPACE), pad(SDL_CONTROLLER_BUTTON_A)}},
        {Rewind, {key(SDL_SCANCODE_R), axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT), pad(SDL_CONTROLLER_BUTTON_Y)}},
        {FastForward, {key(SDL_SCANCODE_TAB), axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)}},
        {Interact, {key(SDL_SCANCODE_F), pad(SDL_CONTROLLER_BUTTON_B)}},
        {Gadget, {key(SDL_SCANCODE_G), pad(SDL_CONTROLLER_BUTTON_X)}},
        {NextGadget, {key(SDL_SCANCODE_H)}},
        {Deme, {pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}},
        {Osei, {pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}},
        {Acea, {pad(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
        {NoGadget, {pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
        {Eat, {key(SDL_SCANCODE_N), pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)}},
        {Dismiss, {key(SDL_SCANCODE_X), pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)}},
        {CameraLeft, {key(SDL_SCANCODE_Q), key(SDL_SCANCODE_LEFT)}},
        {CameraRight, {key(SDL_SCANCODE_E), key(SDL_SCANCODE_RIGHT)}},
        {CameraUp, {key(SDL_SCANCODE_UP)}},
        {CameraDown, {key(SDL_SCANCODE_DOWN)}},
        {ZoomIn, {{Type::Wheel, 0, 1}}},
        {ZoomOut, {{Type::Wheel, 0, -1}}},
        {LookBehind, {mouse(SDL_BUTTON_MIDDLE), pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
        {FirstPerson, {key(SDL_SCANCODE_LCTRL), pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}},
        {Map, {key(SDL_SCANCODE_M), pad(SDL_CONTROLLER_BUTTON_BACK)}},
        {Pause,
         {key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_RETURN), mouse(SDL_BUTTON_RIGHT),
          pad(SDL_CONTROLLER_BUTTON_START)}},
        {MenuUp,
         {key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W), pad(SDL_CONTROLLER_BUTTON_DPAD_UP),
          axis(SDL_CONTROLLER_AXIS_LEFTY, -1)}},
        {MenuDown,
         {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S), pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
          axis(SDL_CONTROLLER_AXIS_LEFTY)}},
        {MenuLeft,
         {key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A), pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
          axis(SDL_CONTROLLER_AXIS_LEFTX, -1)}},
        {MenuRight,
         {key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D), pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
          axis(SDL_CONTROLLER_AXIS_LEFTX)}},
        {Confirm,
         {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER), pad(SDL_CONTROLLER_BUTTON_A)}},
        {Back,
         {key(SDL_SCANCODE_BACKSPACE), key(SDL_SCANCODE_ESCAPE), mouse(SDL_BUTTON_RIGHT),
          pad(SDL_CONTROLLER_BUTTON_B)}},
        {Click, {mouse(SDL_BUTTON_LEFT)}},
    };
    std::vector<Binding> bindings;
    for (const auto& [action, controls] : table) {
        for (const Control& control : controls) {
            bindings.push_back({action, control});
        }
    }
    return bindings;
}

} // namespace xylos::platform
