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
    Path staged = [this] {
        folder.write("staged.lua", R"(function on_start() cutscene{{from = {0, 2, 5}, look = "xylos", say = "Hello",
            cast = {{who = "npc_tom", to = {3, 0, 3}}, {who = "xylos", to = {9, 0, 9}}}}} state.seen = true end
            function tom() talk("Hello") story.answer = ask("Well?", {"Yes", "No"}) talk("Goodbye") end
            function leave() story.left = true journey("other.xml", "marker_a") end)");
        folder.write("other.xml", test::level_of(std::string(test::yard) + R"(<node name="marker_a" at="7 0 0"/>)"));
        return folder.write("staged.xml", test::level_of(std::string(test::yard) + R"(<script file="staged.lua"/>
            <node name="npc_tom" at="-1 0 0"/><node name="waystone_far" at="20 0 0"/><node name="seed" at="0 0.5 -3"/>
            <node name="trigger_leave" at="0 1 -6" size="4 2 1"/>)"));
    }();
    std::unique_ptr<app::Game> game;
};

TEST_F(Screens, LeadFromTheTitleToPlayAndBack) {
    EXPECT_TRUE(play(R"(assert(screen() == "title") choose("credits") assert(screen() == "credits") press("back")
        choose("new_game") choose("slot_1") wait(0.02) assert(screen() == "cutscene") while screen() ~= "play" do talk() end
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
         staged);
}

TEST_F(Screens, SkippingACutsceneLeavesTheSameState) {
    const std::uint64_t skipped = play("wait(0.02) skip() walk_to(0, 5)", staged).world()->hash();
    EXPECT_EQ(play("wait(0.02) walk_to(0, 5)", staged).world()->hash(), skipped);
    EXPECT_EQ(play(R"(wait(0.02) press("pause") choose("skip") walk_to(0, 5))", staged).world()->hash(), skipped);
}

TEST_F(Screens, AConversationTakesOnlyContinueAReplyAndPause) {
    play(R"(wait(0.02) skip() interact() assert(screen() == "conversation") local began = now()
        hold("rewind+gadget+map", 1) press("pause") choose("resume") talk() choose(2) talk()
        assert(screen() == "play" and now() == began and story("answer") == 2))",
         staged);
}

TEST_F(Screens, TheMapTravelsOnlyToWaystonesThatWereFound) {
    EXPECT_THAT(test::error_of([&] { play(R"(wait(0.02) skip() press("map") choose("far"))", staged); }),
                testing::HasSubstr("no item"));
    play(R"(wait(0.02) skip() walk_to(12, 0) walk_to(0, 4) press("map") choose("far") assert(position().x > 20))",
         staged);
}

TEST_F(Screens, AJourneyCarriesTheStoryAndTheSeeds) {
    play(R"(wait(0.02) skip() walk_to(0, -9) assert(position().x == 7 and story("left") and seeds() == 1))", staged);
}

TEST_F(Screens, ThePuzzlesMenuKeepsTheBestTimeAndFewestEchoes) {
    const std::string first = core::read_file(test::data().levels() / "puzzles/01-the-one.plan.lua");
    const auto best_after = [&](const std::string& opening) {
        play(R"(choose("puzzles") choose("01-the-one") )" + opening + first);
        return story::Shelf(folder / "saves").records().content.value().puzzles.at("01-the-one");
    };
    const auto hasty = best_after("wait(0.5) rewind(0.5) ");
    const auto patient = best_after("wait(9) ");
    EXPECT_EQ(hasty.echoes, 1);
    EXPECT_EQ(patient.echoes, 0);
    EXPECT_EQ(patient.ticks, hasty.ticks);
}

TEST_F(Screens, CustomLevelsComeFromTheUsersFolderAndABrokenOneLeadsBack) {
    folder.write("levels/broken.xml", "<level");
    folder.write("levels/sly/sly.xml",
                 test::level_of(std::string(test::yard) + R"(<script file="../../staged.lua"/>)"));
    for (int copy = 0; copy < 30; ++copy) {
        folder.write(fmt::format("levels/pack/{}.xml", copy), test::level_of(test::yard));
    }
    play(R"(for _, name in ipairs{ "broken.xml", "sly/sly.xml" } do
            choose("custom_levels") choose(name) assert(screen() == "notice") choose("back") end
        choose("custom_levels") choose("pack/9.xml") assert(screen() == "play"))");
}

TEST_F(Screens, RestartPutsHimAtTheEntrance) {
    play(
        R"(wait(0.02) skip() walk_to(0, 5) press("pause") choose("restart") assert(screen() == "play" and position().z == 0))",
        staged);
}

TEST_F(Screens, AWonPuzzleOffersTheNext) {
    const std::string first = core::read_file(test::data().levels() / "puzzles/01-the-one.plan.lua");
    story::Shelf(folder / "saves").save(story::Records{{{"02-were-closed", {}}}});
    const app::Game& won =
        play(R"(choose("puzzles") choose("01-the-one") )" + first + R"( wait(4) choose("next_puzzle") wait(0.1))");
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
    app::Game& playing = play("wait(0.02) skip()", staged);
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

TEST_F(Screens, DamagedSettingsAreNeverOverwritten) {
    const Path file = folder.write("settings.xml", "<settings version=\"7\"/>");
    EXPECT_THAT(test::error_of([&] { play(R"(choose("options") choose("language"))"); }),
                testing::HasSubstr("settings.xml"));
    EXPECT_EQ(core::read_file(file), "<settings version=\"7\"/>");
}

TEST_F(Screens, AnInterruptedRewindIsNotLetGo) {
    app::Game& playing = play("wait(0.02) skip() wait(3)", staged);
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
