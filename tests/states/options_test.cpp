#include "support/played.hpp"
#include "xylos/app/game.hpp"

#include <gmock/gmock.h>

namespace xylos::states {
namespace {

using platform::Control;
using platform::Device;
using testing::ElementsAre;
using world::Action;
using world::Input;

class Options : public testing::Test {
protected:
    /// The player's own hands take over when the plan has ended.
    app::Game& play(std::string_view plan, std::optional<Path> level = std::nullopt) {
        game.reset();
        game = std::make_unique<app::Game>(
            app::Launch{.level = std::move(level), .plan = folder.write("a.lua", plan), .user_folder = folder / ""},
            test::data());
        while (game->driven()) {
            game->update();
        }
        return *game;
    }
    void press(Action action) { game->update(platform::Hands{Input{}.press(action)}); }
    void choose(std::string_view id) {
        while (game->menu().ids.at(game->menu().selected) != id) {
            press(Action::MenuDown);
        }
        press(Action::Confirm);
    }
    void bind(std::string_view action, Device device, std::string_view control) {
        choose(action);
        game->update(platform::Hands{.control = Control::named(device, control)});
    }
    /// As the next run of the game finds them.
    std::vector<std::string> kept(Action action, Device device) const {
        std::vector<std::string> names;
        for (const Control& control :
             controls_of(platform::load_settings(folder / "settings.xml").bindings, action, device)) {
            names.push_back(control.name());
        }
        return names;
    }
    Path yard(std::string_view script = "") const {
        folder.write("yard.lua", script);
        return folder.write("yard.xml", test::level_of(std::string(test::yard) + R"(<script file="yard.lua"/>)"));
    }

    test::Scratch folder;
    std::unique_ptr<app::Game> game;
};

TEST_F(Options, AreEachInAMenuAndRemembered) {
    for (const platform::Option& option : platform::options()) {
        const int before = play("").services().settings.*option.value;
        const int after = play(fmt::format("choose('options') choose('{}') choose('{}') {}", option.group, option.name,
                                           option.choices.empty() && before == option.most ? "press('menu_left')" : ""))
                              .services()
                              .settings.*
                          option.value;
        EXPECT_NE(after, before) << option.name;
        EXPECT_EQ(play("").services().settings.*option.value, after) << option.name;
    }
}

TEST_F(Options, TheLanguageChangesAtOnceAndIsRemembered) {
    EXPECT_EQ(play("choose('options') choose('language')").services().words("language.name"), "Nederlands");
    EXPECT_EQ(play("").services().words("language.name"), "Nederlands");
}

TEST_F(Options, TheSystemsLanguageServesUntilOneIsChosen) {
    Services& services = play("").services();
    services.system_languages = {"fy", "nl", "en"};
    services.apply_settings();
    EXPECT_EQ(services.words.language(), "nl");
}

TEST_F(Options, AFreeKeyIsBoundAndPromptsShowIt) {
    play("choose('options') choose('controls') choose('keyboard')");
    bind("rewind", Device::Keyboard, "mouse 4");
    EXPECT_EQ(game->screen(), "keyboard");
    EXPECT_THAT(game->services().words("hud.rewind"), testing::HasSubstr("Mouse 4"));
    EXPECT_THAT(kept(Action::Rewind, Device::Keyboard), ElementsAre("mouse 4"));
    choose("defaults");
    EXPECT_THAT(kept(Action::Rewind, Device::Keyboard), ElementsAre("R"));
}

TEST_F(Options, AConflictIsAskedAboutAndLeavesNoActionWithout) {
    play("choose('options') choose('controls') choose('gamepad')");
    bind("jump", Device::Gamepad, "b");
    ASSERT_EQ(game->screen(), "conflict");
    choose("leave");
    EXPECT_THAT(kept(Action::Jump, Device::Gamepad), ElementsAre("a"));
    bind("jump", Device::Gamepad, "b");
    choose("swap");
    EXPECT_THAT(kept(Action::Jump, Device::Gamepad), ElementsAre("b"));
    EXPECT_THAT(kept(Action::Interact, Device::Gamepad), ElementsAre("a"));
    EXPECT_THAT(kept(Action::Back, Device::Gamepad), ElementsAre("b")) << "menus are another matter";
    bind("jump", Device::Gamepad, "-lefty");
    EXPECT_EQ(game->screen(), "notice");
}

TEST_F(Options, WaitingForAControlEndsByItself) {
    play("choose('options') choose('controls') choose('gamepad')");
    choose("jump");
    for (int update = 0; update < ticks_in(6); ++update) {
        game->update();
    }
    EXPECT_EQ(game->screen(), "gamepad");
}

TEST_F(Options, RewindAsAToggleNeedsNoHolding) {
    play("wait(9)", yard()).services().settings.rewind_toggle = 1;
    press(Action::Rewind);
    for (int update = 0; update < 60; ++update) {
        game->update();
    }
    EXPECT_TRUE(game->world()->rewinding());
    press(Action::Rewind);
    game->update(platform::Hands{Input{}.hold(Action::Rewind)});
    EXPECT_FALSE(game->world()->rewinding());
    EXPECT_EQ(game->world()->timeless().tally.echoes_made, 1);
}

TEST_F(Options, ACutscenesLineWaitsForTheReaderUnlessToldNotTo) {
    play("wait(0.02)",
         yard("function on_start() cutscene{{from = {0, 2, 5}, look = 'xylos', say = 'Hello', seconds = 1}} end"));
    const auto screen_after_a_minute = [&] {
        for (int update = 0; update < ticks_in(60); ++update) {
            game->update();
        }
        return game->screen();
    };
    EXPECT_EQ(screen_after_a_minute(), "cutscene");
    game->services().settings.text_waits = 0;
    EXPECT_EQ(screen_after_a_minute(), "play");
}

} // namespace
} // namespace xylos::states
