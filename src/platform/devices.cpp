#include "xylos/platform/devices.hpp"

#include <SDL.h>

#include <array>

namespace xylos::platform {
namespace {

using Type = Control::Type;
using world::Action;
using world::Input;

/// An axis is pressed past the first and let go below the second, so that jitter between them does nothing.
constexpr float press_threshold = 0.5F;
constexpr float release_threshold = 0.25F;
constexpr int updates_before_repeat = 24;
constexpr int updates_per_repeat = 7;
constexpr std::uint64_t menu_directions = Input::bit(Action::MenuUp) | Input::bit(Action::MenuDown) |
                                          Input::bit(Action::MenuLeft) | Input::bit(Action::MenuRight);
constexpr std::array debug_scancodes{SDL_SCANCODE_F3, SDL_SCANCODE_F4, SDL_SCANCODE_F5, SDL_SCANCODE_F6};

} // namespace

Devices::Devices(std::vector<Binding> bindings) : gamepads_(SDL_INIT_GAMECONTROLLER), bindings_(std::move(bindings)) {}

Devices::~Devices() {
    for (const int pad : open_pads_) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    }
}

void Devices::bind(const Bindings& bindings, bool swap_sticks) {
    bindings_ = bindings;
    swap_sticks_ = swap_sticks;
}

bool Devices::poll() {
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        open = open && event.type != SDL_QUIT;
        handle(event);
    }
    return open;
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        for (std::size_t i = 0; i < debug_scancodes.size(); ++i) {
            if (event.key.keysym.scancode == debug_scancodes[i]) {
                debug_keys_.push_back(static_cast<DebugKey>(i));
            }
        }
        [[fallthrough]];
    case SDL_KEYUP: set({Type::Key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        pending_.pointer = Vec2(event.button.x, event.button.y);
        set({Type::MouseButton, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) {
            for (const bool down : {true, false}) {
                set({Type::Wheel, 0, glm::sign(event.wheel.y)}, down);
            }
        }
        break;
    case SDL_MOUSEMOTION:
        // A window that opens under a resting pointer reports a motion of nothing.
        if (event.motion.xrel != 0 || event.motion.yrel != 0) {
            pending_.pointer = Vec2(event.motion.x, event.motion.y);
            pending_.mouse +=
                SDL_GetRelativeMouseMode() == SDL_TRUE ? Vec2(event.motion.xrel, event.motion.yrel) : Vec2(0);
        }
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            release_all(Device::Keyboard);
        }
        break;
    default: handle_gamepad(event);
    }
}

void Devices::handle_gamepad(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
            open_pads_.insert(SDL_JoystickGetDeviceInstanceID(event.cdevice.which));
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        open_pads_.erase(event.cdevice.which);
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        if (event.cdevice.which == active_pad_ && last_used_ == Device::Gamepad) {
            release_all(Device::Gamepad);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN: active_pad_ = event.cbutton.which; [[fallthrough]];
    case SDL_CONTROLLERBUTTONUP:
        set({Type::PadButton, event.cbutton.button}, event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION: {
        const float tilt = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        active_pad_ =
            std::abs(tilt) > press_threshold || !open_pads_.contains(active_pad_) ? event.caxis.which : active_pad_;
        // A spare pad's drift must not fight the one in use.
        if (event.caxis.which != active_pad_) {
            break;
        }
        axes_[event.caxis.axis] = tilt;
        for (const int sign : {-1, 1}) {
            const Control half{Type::PadAxis, event.caxis.axis, sign};
            set(half, tilt * static_cast<float>(sign) > (down_.contains(half) ? release_threshold : press_threshold));
        }
        break;
    }
    default: break;
    }
}

std::uint64_t Devices::actions_of(const Control& control) const {
    std::uint64_t actions = 0;
    for (const Binding& binding : bindings_) {
        actions |= binding.control == control ? Input::bit(binding.action) : 0;
    }
    return actions;
}

void Devices::set(const Control& control, bool down) {
    if (!down) {
        down_.erase(control);
    } else if (down_.insert(control).second) {
        pending_.input.pressed |= actions_of(control);
        pending_.control = control;
        last_used_ = control.device();
    }
}

void Devices::release_all(Device device) {
    std::erase_if(down_, [&](const Control& control) { return control.device() == device; });
    axes_.clear();
    pending_.interrupted = true;
}

Vec2 Devices::stick(int x_axis, float dead_zone) const {
    const auto tilt = [&](int axis) { return axes_.contains(axis) ? axes_.at(axis) : 0.0F; };
    const Vec2 raw(tilt(x_axis), tilt(x_axis + 1));
    constexpr float full_tilt = 0.95F;
    return core::unit_or(raw, Vec2(0)) *
           glm::clamp((glm::length(raw) - dead_zone) / (full_tilt - dead_zone), 0.0F, 1.0F);
}

Hands Devices::take(float dead_zone) {
    Hands hands = std::exchange(pending_, {});
    Input& input = hands.input;
    // A tap between two updates counts as held for one.
    input.held = input.pressed;
    for (const Control& control : down_) {
        input.held |= actions_of(control);
    }
    steering_ = (input.held & menu_directions) != 0 && (input.pressed & menu_directions) == 0 ? steering_ + 1 : 0;
    if (steering_ >= updates_before_repeat && steering_ % updates_per_repeat == 0) {
        input.pressed |= input.held & menu_directions;
    }
    const auto between = [&](Action less, Action more) {
        return static_cast<float>(input.holds(more)) - static_cast<float>(input.holds(less));
    };
    const Vec2 keys(between(Action::Left, Action::Right), between(Action::Backward, Action::Forward));
    const Vec2 left = stick(SDL_CONTROLLER_AXIS_LEFTX, dead_zone);
    const Vec2 right = stick(SDL_CONTROLLER_AXIS_RIGHTX, dead_zone);
    hands.move = core::unit_or(keys, (swap_sticks_ ? right : left) * Vec2(1, -1));
    hands.look = swap_sticks_ ? left : right;
    return hands;
}

void Devices::rumble(float strength, float seconds) const {
    if (last_used_ == Device::Gamepad && open_pads_.contains(active_pad_)) {
        const auto motor = static_cast<std::uint16_t>(glm::clamp(strength, 0.0F, 1.0F) * 0xFFFF);
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(active_pad_), motor, motor,
                                 static_cast<std::uint32_t>(seconds * 1000));
    }
}

} // namespace xylos::platform
