#include "support/played.hpp"
#include "xylos/app/game.hpp"

#include <gmock/gmock.h>

namespace xylos::states {
namespace {

using world::Action;

class Screens : public testing::Test {
protected:
    /// From the title, unless a level is named.
    app::Game& play(std::string_view plan, std::optional<Path> level = std::nullopt) {
        game.reset();
        game = std::make_unique<app::Game>(
            app::Launch{.level = std::move(level), .plan = folder.write("a.lua", plan), .user_folder = folder / ""},
            test::data());
        while (game->driven() && !game->over()) {
            game->update();
        }
        return *game;
    }

    test::Scratch folder;
    Path tutorial = test::data().levels() / "tutorial.xml";
    std::unique_ptr<app::Game> game;
};

TEST_F(Screens, LeadFromTheTitleToPlayAndBack) {
    EXPECT_TRUE(play(R"(assert(screen() == "title") choose("credits") assert(screen() == "credits") press("back")
        choose("new_game") wait(0.02) assert(screen() == "cutscene") talk() assert(screen() == "play")
        press("pause") choose("hint") assert(screen() == "hint") choose("back") choose("quit_to_title")
        assert(screen() == "title") choose("quit"))")
                    .over());
}

TEST_F(Screens, TheTitlesSceneLoopsWithoutFailing) {
    EXPECT_EQ(play(R"(hold("map", 400))").screen(), "title");
}

TEST_F(Screens, PauseStopsTime) {
    play(R"(wait(0.02) skip() press("pause") local paused = now() hold("jump", 2) assert(now() == paused)
            choose("resume") wait(1) assert(now() > paused))",
         tutorial);
}

TEST_F(Screens, SkippingACutsceneLeavesTheSameState) {
    const std::uint64_t skipped = play("wait(0.02) skip() walk_to(0, 5)", tutorial).world()->hash();
    EXPECT_EQ(play("wait(0.02) walk_to(0, 5)", tutorial).world()->hash(), skipped);
    EXPECT_EQ(play(R"(wait(0.02) press("pause") choose("skip") walk_to(0, 5))", tutorial).world()->hash(), skipped);
}

TEST_F(Screens, RestartPutsHimAtTheEntrance) {
    play(
        R"(wait(0.02) skip() walk_to(0, 5) press("pause") choose("restart") assert(screen() == "play" and position().z == 0))",
        tutorial);
}

TEST_F(Screens, AWonPuzzleOffersTheNext) {
    const std::string first = core::read_file(test::data().levels() / "puzzles/01-the-one.plan.lua");
    const app::Game& won = play(R"(choose("puzzles") choose("01-the-one") )" + first +
                                R"( hold("map", 4) choose("next_puzzle") wait(0.1))");
    EXPECT_EQ(won.world()->level().scenes.front().title, "puzzle.were_closed");
}

TEST_F(Screens, AJumpDoesNotChooseFromAResultThatHasJustAppeared) {
    const std::string first = core::read_file(test::data().levels() / "puzzles/01-the-one.plan.lua");
    app::Game& won = play(R"(choose("puzzles") choose("01-the-one") )" + first +
                          R"( while screen() == "play" do press("jump") end)");
    won.update(platform::Hands{world::Input{}.press(Action::Jump).press(Action::Confirm)});
    EXPECT_EQ(won.screen(), "won");
}

TEST_F(Screens, RewindPressedDuringARescueFollowsIt) {
    app::Game& playing =
        play("wait(9)", folder.write("a.xml", test::level_of(std::string(test::yard) +
                                                             R"(<node name="hazard" at="0 0 3" size="9 1 1"/>)")));
    while (!playing.world()->rewinding()) {
        playing.update(platform::Hands{.move = {0, 1}});
    }
    playing.update(platform::Hands{world::Input{}.press(Action::Rewind)});
    for (int update = 0; update < 100; ++update) {
        playing.update(platform::Hands{world::Input{}.hold(Action::Rewind)});
    }
    EXPECT_EQ(playing.world()->timeless().rewind.mode, world::Rewind::Mode::Held);
}

TEST_F(Screens, SoundComesWithItsDevicePausesWithPlayAndGoesWithIt) {
    app::Game& playing = play("wait(0.02) skip()", tutorial);
    auto& sounds = playing.services().sounds;
    const auto loudness = [&](const world::Input& input) {
        playing.update(input);
        playing.update(world::Input{});
        sounds->device().render(2000);
        return std::ranges::max(sounds->device().render(20'000));
    };
    sounds = std::make_shared<audio::Sounds>(audio::Device::open_loopback(), test::data().assets() / "sounds");
    sounds->play("puzzle_won");
    EXPECT_GT(loudness({}), 0.02);
    EXPECT_LT(loudness(world::Input{}.press(Action::Pause)), 1e-4);
    const std::weak_ptr gone = std::exchange(sounds, nullptr);
    playing.update(world::Input{});
    EXPECT_TRUE(gone.expired());
}

TEST_F(Screens, OptionsAreKept) {
    play(R"(choose("options") choose("invert_camera"))");
    EXPECT_EQ(play("").services().settings.invert_camera, 1);
}

TEST_F(Screens, DamagedSettingsAreNeverOverwritten) {
    const Path file = folder.write("settings.xml", "<settings version=\"7\"/>");
    EXPECT_THAT(test::error_of([&] { play(R"(choose("options") choose("rumble"))"); }),
                testing::HasSubstr("settings.xml"));
    EXPECT_EQ(core::read_file(file), "<settings version=\"7\"/>");
}

TEST_F(Screens, AnInterruptedRewindIsNotLetGo) {
    app::Game& playing = play("wait(0.02) skip() wait(3)", tutorial);
    playing.update(platform::Hands{world::Input{}.press(Action::Rewind)});
    playing.update(platform::Hands{.interrupted = true});
    EXPECT_EQ(playing.screen(), "pause");
    playing.update(platform::Hands{world::Input{}.press(Action::Confirm)});
    playing.update(platform::Hands{});
    EXPECT_TRUE(playing.world()->rewinding());
    playing.update(platform::Hands{.move = {0, 1}});
    EXPECT_EQ(playing.world()->timeless().tally.echoes_made, 1);
}

} // namespace
} // namespace xylos::states
