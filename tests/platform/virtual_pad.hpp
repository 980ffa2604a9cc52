#pragma once

#include <SDL.h>

namespace xylos::test {

/// A gamepad that SDL treats as a real one. It is plugged in for as long as it exists.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 strength, Uint16 /*high*/) {
            static_cast<VirtualPad*>(self)->rumbles += strength > 0 ? 1 : 0;
            return 0;
        };
        index_ = SDL_JoystickAttachVirtualEx(&description);
        joystick_ = SDL_JoystickOpen(index_);
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    }
    /// From -1 to 1.
    void tilt(SDL_GameControllerAxis axis, float share) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }
    /// From 0 to 1.
    void pull(SDL_GameControllerAxis trigger, float share) { tilt(trigger, 2 * share - 1); }

    int rumbles = 0;

private:
    int index_ = 0;
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace xylos::test
