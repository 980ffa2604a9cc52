#include "support/played.hpp"
#include "support/random_player.hpp"
#include "xylos/core/image.hpp"
#include "xylos/plan/replay.hpp"

#include <gmock/gmock.h>

#include <set>

namespace xylos::app {
namespace {

using core::to_text;
using testing::AllOf;
using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    static test::Outcome xylos(std::vector<std::string> arguments, const Path& program = test::executable()) {
        arguments.insert(arguments.begin(), to_text(program));
        return test::run_program(arguments);
    }
    std::string plan(std::string_view text) const { return to_text(folder.write("a.lua", text)); }

    test::Scratch folder;
    std::string level = to_text(test::source_folder() / "tests/rules/playground.xml");
    std::string replay = to_text(folder / "a.replay");
};

TEST_F(CommandLine, MisuseIsStatusTwo) {
    for (const auto& arguments :
         std::vector<std::vector<std::string>>{{"dance"},
                                               {"check"},
                                               {"export", level},
                                               {"export", level, "-o", "a.fbx"},
                                               {"run", level},
                                               {"run", level, "--plan", "a", "--replay", "b"},
                                               {"run", level, "--plan", "a", "--size", "9"},
                                               {"run", level, "--plan", "a", "--draw", "ultra"}}) {
        EXPECT_EQ(xylos(arguments).status, 2) << arguments.back();
    }
    EXPECT_EQ(xylos({"--help"}).status, 0);
}

TEST_F(CommandLine, AFailedPlanIsStatusOneWithItsLineAndTheReport) {
    const test::Outcome outcome = xylos({"run", level, "--plan", plan("wait(1)\nassert(false)")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.text, AllOf(HasSubstr("a.lua:2"), HasSubstr("ticks: 60\n")));
}

TEST_F(CommandLine, APlanCannotPassByQuitting) {
    EXPECT_EQ(xylos({"run", "--plan", plan("choose('quit')")}).status, 0);
    EXPECT_EQ(xylos({"run", "--plan", plan("choose('quit') hold('jump', 1) error('never')")}).status, 1);
}

TEST_F(CommandLine, CheckListsNodesAndGoesOnPastABadLevel) {
    const test::Outcome outcome = xylos({"check", to_text(folder / "absent.xml"), level, "--list"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.text, AllOf(HasSubstr("absent.xml"), HasSubstr("enemy_2: enemy at 7.00 0.00 -8.50")));
}

TEST_F(CommandLine, EveryShippedLevelChecksCleanAndDraws) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test::source_folder() / "levels")) {
        if (entry.path().extension() == ".xml" && !test::is_only_a_part(entry.path())) {
            EXPECT_EQ(xylos({"check", to_text(entry.path())}).text, "");
            const test::Outcome drawn =
                xylos({"run", to_text(entry.path()), "--plan", plan("wait(0.05)"), "--draw", "low", "--size", "64x36"});
            EXPECT_EQ(drawn.status, 0) << entry.path() << drawn.text;
        }
    }
}

TEST_F(CommandLine, ExportNeverWritesOverWhatTheLevelIsMadeFrom) {
    const std::string scene = to_text(folder / "a.glb");
    ASSERT_EQ(xylos({"export", level, "-o", scene}).status, 0);
    const std::string wrapper = to_text(folder.write("a.xml", test::level_of(R"(<scene file="a.glb"/>)")));
    EXPECT_THAT(xylos({"export", wrapper, "-o", scene}).text, HasSubstr("another name"));
}

TEST_F(CommandLine, ARecordingReplaysAndIsRefusedOnAnotherLevel) {
    const test::Outcome played =
        xylos({"run", level, "--plan", plan("move(1, 1, 1) rewind(0.5) wait(1)"), "--record", replay});
    EXPECT_EQ(xylos({"run", level, "--replay", replay}).text, played.text);
    const test::Outcome refused =
        xylos({"run", to_text(folder.write("b.xml", test::level_of(test::yard))), "--replay", replay});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.text, HasSubstr("another level"));
}

TEST_F(CommandLine, ARecordingFromTheTitleReplays) {
    const test::Outcome played =
        xylos({"run", "--record", replay, "--plan", plan(R"(choose("options") choose("comfort") choose("endless_energy")
        press("back") press("back") choose("puzzles") choose("01-the-one") wait(1) walk_to(0, 4) rewind(0.5) wait(0.1))")});
    EXPECT_THAT(played.text, AllOf(HasSubstr("echoes_made: 1"), HasSubstr("energy: 100")));
    EXPECT_EQ(xylos({"run", "--replay", replay}).text, played.text);
}

TEST_F(CommandLine, ScreenshotsFitAnyShapeOfWindow) {
    const std::string shot =
        plan(fmt::format("wait(1) rewind(1) wait(0.1) screenshot('{}')", to_text(folder / "a.png")));
    for (const glm::ivec2 size : {glm::ivec2(630, 270), {90, 160}, {1, 1}}) {
        ASSERT_EQ(xylos({"run", level, "--plan", shot, "--size", fmt::format("{}x{}", size.x, size.y)}).status, 0);
        const core::Image image = core::decode_image(core::read_file(folder / "a.png"));
        EXPECT_EQ(glm::ivec2(image.width, image.height), size);
        EXPECT_GT(std::set(image.rgba.begin(), image.rgba.end()).size(), size.x > 1 ? 200 : 0);
    }
}

TEST_F(CommandLine, DrawingChangesNothingButAddsItsCost) {
    const std::string text = xylos({"run", level, "--plan", plan("move(1, 0, 0.3)")}).text;
    EXPECT_THAT(xylos({"run", level, "--plan", to_text(folder / "a.lua"), "--draw", "Medium", "--size", "64x36"}).text,
                testing::StartsWith(text + "cpu_ms_per_frame: "));
}

TEST_F(CommandLine, FindsItsFilesThroughALinkAndSaysWhenTheyAreMissing) {
    create_symlink(test::executable(), folder / "link");
    EXPECT_EQ(xylos({"run", "--plan", plan("")}, folder / "link").status, 0);
    copy(test::executable(), folder / "copy");
    const test::Outcome outcome = xylos({"run", "--plan", plan("")}, folder / "copy");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.text, HasSubstr("data/assets"));
}

TEST_F(CommandLine, AnotherBuildGivesTheSameHashes) {
    const char* other = std::getenv("XYLOS_OTHER_BUILD");
    if (other == nullptr) {
        GTEST_SKIP() << "tools/test --full runs this";
    }
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        const auto loaded = test::load(core::path_from(level));
        test::RandomPlayer player(loaded->world(), seed);
        plan::Replay recording{.levels = {loaded->world().level().hash()}};
        for (int update = 0; update < 6000; ++update) {
            const world::Input input = player.next();
            recording.add(input);
            loaded->world().update(input);
        }
        recording.save(core::path_from(replay));
        EXPECT_THAT(xylos({"run", level, "--replay", replay}, other).text,
                    HasSubstr(fmt::format("hash: {:016x}", loaded->world().hash())));
    }
}

} // namespace
} // namespace xylos::app
