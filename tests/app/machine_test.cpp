// The game on machines that are not like ours, and when things go wrong.

#include "support/played.hpp"
#include "xylos/app/frame_loop.hpp"
#include "xylos/app/game.hpp"
#include "xylos/plan/report.hpp"
#include "xylos/ui/menu.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <clocale>
#include <csignal>
#include <numeric>
#include <thread>

namespace xylos::app {
namespace {

using core::to_text;
using testing::HasSubstr;
using world::Action;
using world::Input;

class Machine : public testing::Test {
protected:
    Machine() {
        setenv("ALSOFT_DRIVERS", "null", 1);
        setenv("SDL_VIDEODRIVER", "offscreen", 1);
    }
    Launch windowed(std::optional<Path> level = std::nullopt) const {
        return {.level = std::move(level),
                .user_folder = folder / "user",
                .size = {64, 36},
                .quality = render::Quality::Low,
                .windowed = true,
                .draws = true};
    }
    static void finish_loading(Game& game) {
        while (game.screen() == "loading") {
            game.update();
        }
    }

    test::Scratch folder;
    Path yard = folder.write("yard.xml", test::level_of(test::yard));
};

TEST_F(Machine, WithAnOldOpenGlIsToldWhatIsNeededAndWhatWasFound) {
    const test::Outcome outcome =
        test::run_program({"env", "MESA_GL_VERSION_OVERRIDE=2.1", "XDG_DATA_HOME=" + to_text(folder / "home"),
                           to_text(test::executable()), "play", to_text(yard)});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.text, HasSubstr("needs OpenGL 3.3, and found 2.1"));
    EXPECT_THAT(core::read_file(folder / "home/Xylos/log.txt"), HasSubstr("found 2.1"));
}

TEST_F(Machine, WithNoSoundDevicePlaysOnAndLogsIt) {
    const test::Outcome outcome = test::run_program(
        {"env", "ALSOFT_DRIVERS=none", "XDG_DATA_HOME=" + to_text(folder / "home"), to_text(test::executable()), "play",
         to_text(yard), "--plan",
         to_text(folder.write("a.lua", "move(1, 0, 0.1) press('pause') choose('quit_to_title') choose('quit')"))});
    EXPECT_EQ(outcome.status, 0) << outcome.text;
    EXPECT_THAT(core::read_file(folder / "home/Xylos/log.txt"),
                testing::AllOf(HasSubstr("OpenGL"), HasSubstr("no sound device"), HasSubstr("yard.xml")));
}

TEST_F(Machine, WithADecimalCommaReadsAndWritesTheSame) {
    const auto outcome = [&] {
        const auto level = test::load(test::data().levels() / "puzzles/03-going-up.xml");
        test::play(level->world(), test::data().levels() / "puzzles/03-going-up.plan.lua");
        story::Progress progress;
        progress.capture(level->world());
        return plan::report(&level->world()) + story::Progress::from_xml("", progress.to_xml()).to_xml();
    };
    const std::string plain = outcome();
    create_directories(folder / "locales");
    ASSERT_EQ(
        test::run_program({"localedef", "-i", "de_DE", "-f", "UTF-8", to_text(folder / "locales/de_DE.UTF-8")}).status,
        0);
    setenv("LOCPATH", to_text(folder / "locales").c_str(), 1);
    ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr);
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_EQ(outcome(), plain);
    EXPECT_NE(std::setlocale(LC_ALL, "C"), nullptr);
}

TEST_F(Machine, SleepsBetweenFramesWhenCappedOrHidden) {
    // It can only ever be slower than its cap, however busy the machine is.
    for (const bool hidden : {false, true}) {
        Game game(windowed(yard), test::data());
        finish_loading(game);
        game.services().settings.frame_cap = hidden ? 0 : 1;
        hidden ? SDL_HideWindow(SDL_GL_GetCurrentWindow()) : void();
        FrameLoop loop(game);
        const std::jthread closer([] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            SDL_Event quit{.type = SDL_QUIT};
            SDL_PushEvent(&quit);
        });
        const auto began = std::chrono::steady_clock::now();
        const int frames = loop.run();
        EXPECT_LE(frames, 2 + (std::chrono::steady_clock::now() - began) / std::chrono::milliseconds(30)) << hidden;
    }
}

TEST_F(Machine, RunsHalfTheTicksAtHalfSpeed) {
    Game game(windowed(yard), test::data());
    finish_loading(game);
    game.services().settings.game_speed = 50;
    FrameLoop loop(game);
    for (int frame = 0; frame < 20; ++frame) {
        loop.frame(0.1F);
    }
    EXPECT_NEAR(game.world()->timeless().tally.ticks, 60, 1);
}

TEST_F(Machine, ShowsALevelsWordsAsTyped) {
    Game game(windowed(yard), test::data());
    for (const std::string typed : {"100%s %n", "{jump} {} {0}", "<b>&amp;</b>"}) {
        EXPECT_EQ(game.services().words(typed), typed);
        EXPECT_THAT(game.services().words("hint.goal", typed), testing::StartsWith(typed));
    }
}

TEST_F(Machine, ThatCrashesLeavesAReplayOfIt) {
    const auto play_then_crash = [&] {
        Game game(windowed(), test::data());
        for (const Action action : {Action::MenuDown, Action::Confirm, Action::Confirm}) {
            finish_loading(game);
            game.update(platform::Hands{Input{}.press(action)});
        }
        finish_loading(game);
        for (int update = 0; update < 90; ++update) {
            game.update(
                platform::Hands{.input = update == 60 ? Input{}.press(Action::Rewind) : Input{}, .move = {0.3F, 1}});
        }
        folder.write("report", plan::report(game.world()));
        (void)std::raise(SIGKILL);
    };
    EXPECT_EXIT(play_then_crash(), testing::KilledBySignal(SIGKILL), "");
    last_write_time(folder / "user/journal.part",
                    std::filesystem::file_time_type::clock::now() - std::chrono::seconds(5));
    {
        Game next(windowed(), test::data());
        finish_loading(next);
        next.update();
        EXPECT_EQ(next.screen(), "notice");
    }
    EXPECT_FALSE(exists(folder / "user/journal.part"));
    const std::string report = core::read_file(folder / "report");
    EXPECT_THAT(report, HasSubstr("echoes_made: 1"));
    EXPECT_EQ(
        test::run_program({to_text(test::executable()), "run", "--replay", to_text(folder / "user/crash-1.replay")})
            .text,
        report);
}

TEST_F(Machine, NeverFlashes) {
    // A flash is a tenth of the whole range of brightness, there and back. Three in a second would be too many.
    const Path level = folder.write(
        "a.xml", test::level_of(std::string(test::yard) + R"(<node name="hazard" at="0 0 4" size="9 1 1"/>)"));
    Launch launch = windowed(level);
    launch.plan = folder.write("a.lua", "wait(1) for _ = 1, 8 do rewind(0.1) wait(0.1) end walk_to(0, 9) wait(0.3)");
    Game game(launch, test::data());
    finish_loading(game);
    const render::Target target = render::Target::picture({64, 36});
    std::vector<double> brightness;
    while (game.driven()) {
        game.update();
        game.display().draw(game.stack(), 1, render::Quality::Medium, target);
        const auto pixels = target.read().rgba;
        double light = 0;
        for (std::size_t i = 0; i < pixels.size(); i += 4) {
            light += glm::dot(core::linear(Vec3(pixels[i], pixels[i + 1], pixels[i + 2]) / 255.0F),
                              Vec3(0.2126, 0.7152, 0.0722));
        }
        brightness.push_back(4 * light / static_cast<double>(pixels.size()));
    }
    ASSERT_EQ(game.world()->timeless().tally.deaths, 1);
    std::vector<std::size_t> swings;
    double extreme = brightness.front();
    double way = 1;
    for (std::size_t frame = 0; frame < brightness.size(); ++frame) {
        const double change = (brightness[frame] - extreme) * way;
        extreme = change > 0 || change < -0.1 ? brightness[frame] : extreme;
        if (change < -0.1) {
            way = -way;
            swings.push_back(frame);
        }
        ASSERT_LT(std::ranges::count_if(swings, [&](std::size_t swing) { return swing + ticks_per_second > frame; }),
                  6);
    }
}

} // namespace
} // namespace xylos::app
