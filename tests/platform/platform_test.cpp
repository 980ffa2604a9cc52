#include "support/files.hpp"
#include "virtual_pad.hpp"
#include "xylos/platform/devices.hpp"
#include "xylos/platform/settings.hpp"

#include <gmock/gmock.h>

namespace xylos::platform {
namespace {

using testing::HasSubstr;
using world::Action;

TEST(Settings, SurviveSaving) {
    const test::Scratch folder;
    Settings settings;
    for (const Option& option : options()) {
        option.turn(settings, 1);
    }
    save_settings(settings, folder / "settings.xml");
    EXPECT_EQ(load_settings(folder / "settings.xml"), settings);
    EXPECT_NE(settings, Settings{});
}

TEST(Settings, ReadAsPeopleEditThem) {
    const test::Scratch folder;
    const Path file =
        folder.write("s.xml", "\xEF\xBB\xBF<Settings Version=\"1\">\r\n<Quality> HIGH </Quality>\r\n</Settings>");
    EXPECT_EQ(load_settings(file), Settings{.quality = 3});
    EXPECT_EQ(load_settings(folder / "absent.xml"), Settings{});
}

TEST(Settings, SayWhatIsWrong) {
    const test::Scratch folder;
    const auto fault = [&](std::string_view text) {
        return test::error_of([&] { load_settings(folder.write("s.xml", text)); });
    };
    EXPECT_THAT(fault(R"(<settings version="2"/>)"), HasSubstr("version"));
    EXPECT_THAT(fault("<settings version=\"1\">\n<dead_zone>900</dead_zone></settings>"),
                HasSubstr("s.xml:2: dead_zone"));
}

class Controls : public testing::Test {
protected:
    Hands take() {
        devices.poll();
        return devices.take(0.2F);
    }
    static void key(SDL_Scancode position, SDL_Keycode letter, bool down) {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym = {.scancode = position, .sym = letter};
        SDL_PushEvent(&event);
    }

    Devices devices{default_bindings()};
};

TEST_F(Controls, KeysGoByPosition) {
    key(SDL_SCANCODE_W, SDLK_z, true);
    EXPECT_EQ(take().move, Vec2(0, 1));
}

TEST_F(Controls, ATapBetweenUpdatesIsNotLost) {
    key(SDL_SCANCODE_SPACE, SDLK_SPACE, true);
    key(SDL_SCANCODE_SPACE, SDLK_SPACE, false);
    EXPECT_TRUE(take().input.presses(Action::Jump));
    EXPECT_FALSE(take().input.holds(Action::Jump));
}

TEST_F(Controls, LosingTheKeyboardInterruptsAndSticksNoKey) {
    key(SDL_SCANCODE_W, SDLK_w, true);
    take();
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    SDL_PushEvent(&event);
    const Hands hands = take();
    EXPECT_TRUE(hands.interrupted);
    EXPECT_EQ(hands.move, Vec2(0));
}

TEST_F(Controls, APadWorksWhenPluggedInLateAndItsLossInterrupts) {
    take();
    auto pad = std::make_unique<test::VirtualPad>();
    take();
    pad->set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_TRUE(take().input.presses(Action::Jump));
    EXPECT_EQ(devices.last_used(), Device::Gamepad);
    pad.reset();
    EXPECT_TRUE(take().interrupted);
}

TEST_F(Controls, ADriftingStickIsStill) {
    test::VirtualPad pad;
    take();
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.12F);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.12F);
    EXPECT_EQ(take().move, Vec2(0));
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
    EXPECT_GT(take().move.y, 0.95);
}

TEST_F(Controls, AJitteringTriggerIsOnePress) {
    test::VirtualPad pad;
    take();
    int presses = 0;
    for (const float pull : {0.2F, 0.45F, 0.55F, 0.45F, 0.6F, 0.42F, 0.58F, 0.9F}) {
        pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, pull);
        presses += take().input.presses(Action::Rewind) ? 1 : 0;
    }
    EXPECT_EQ(presses, 1);
}

} // namespace
} // namespace xylos::platform
