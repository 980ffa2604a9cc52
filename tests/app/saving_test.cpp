// The real program, with a tiny adventure in place of its own.

#include "support/played.hpp"
#include "xylos/core/random.hpp"
#include "xylos/core/text.hpp"
#include "xylos/story/shelf.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

namespace xylos::app {
namespace {

class TinyAdventure : public testing::Test {
protected:
    TinyAdventure() {
        folder.write("data/levels/title.xml", test::level_of(test::yard));
        folder.write("data/levels/title.plan.lua", "wait(9)");
        folder.write("data/levels/adventure/present.xml",
                     test::level_of(std::string(test::yard) + R"(<script file="a.lua"/>)"));
        // It says that a step is saved only once the next has begun.
        folder.write("data/levels/adventure/a.lua", R"(function on_start() step() end
            function step() print(story.step or 0) story.step = (story.step or 0) + 1 after(0.01, "step") end)");
        create_symlink(test::data().assets(), folder / "data/assets");
        copy(test::executable(), folder / "xylos");
    }

    std::string command(std::string_view plan) const {
        return fmt::format("'{}' run --user-dir '{}' --plan '{}'", core::to_text(folder / "xylos"),
                           core::to_text(folder / "user"), core::to_text(folder.write("play.lua", plan)));
    }
    test::Outcome play(std::string_view plan, std::string_view more = "") const {
        return test::run_program({"env", "-C", core::to_text(folder / ""), "sh",
                                  core::to_text(folder.write("go.sh", command(plan) + std::string(more)))});
    }
    story::Stored<story::Progress> saved() const { return story::Shelf(folder / "user/saves").load(1); }

    test::Scratch folder;
};

TEST_F(TinyAdventure, BeingKilledAtAnyMomentLosesAtMostTheLastStep) {
    ASSERT_EQ(play("choose('new_game') choose('slot_1') wait(0.1)").status, 0);
    const std::string shell = "echo $$; exec " + command("choose('continue') wait(600)") + " 2>&1";
    core::Random random(1);
    int in_mid_write = 0;
    for (int round = 0; round < 300; ++round) {
        std::FILE* pipe = popen(shell.c_str(), "r");
        std::array<char, 256> line{};
        const auto next = [&] {
            return std::fgets(line.data(), line.size(), pipe) != nullptr ? core::parse_integer(line.data())
                                                                         : std::nullopt;
        };
        const int process = next().value();
        int told = next().value();
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(4000)));
        kill(process, SIGKILL);
        while (const auto step = next()) {
            told = *step;
        }
        pclose(pipe);
        in_mid_write +=
            exists(folder / "user/saves/slot1.xml.new") || exists(folder / "user/saves/slot1.backup.xml.new") ? 1 : 0;
        ASSERT_EQ(saved().trouble, "");
        ASSERT_THAT(std::get<int>(saved().content.value().facts.at("step")), testing::AnyOf(told, told + 1));
    }
    EXPECT_GT(in_mid_write, 10) << "too few were killed while saving for this to show anything";
}

TEST_F(TinyAdventure, AFullDiskIsToldOnceAndPlayGoesOn) {
    ASSERT_EQ(play("choose('new_game') choose('slot_1') wait(0.1)").status, 0);
    const auto before = saved().content;
    create_directories(folder / "user/saves/slot1.xml.new/in-the-way");
    const test::Outcome outcome = play("choose('continue') wait(1) assert(screen() == 'play')");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_NE(outcome.text.find("cannot write"), std::string::npos);
    EXPECT_EQ(outcome.text.find("cannot write"), outcome.text.rfind("cannot write"));
    EXPECT_EQ(saved().content, before);
}

TEST_F(TinyAdventure, ADamagedSaveIsToldAndItsBackupPlays) {
    ASSERT_EQ(play("choose('new_game') choose('slot_1') wait(0.1)").status, 0);
    folder.write("user/saves/slot1.xml", "<sa");
    EXPECT_EQ(
        play("choose('continue') assert(screen() == 'notice') choose('continue') assert(story('step') > 1)").status, 0);
}

TEST_F(TinyAdventure, StartingOverAsksFirst) {
    const test::Outcome outcome =
        play(R"(choose("new_game") choose("slot_2") wait(1) press("pause") choose("quit_to_title")
        choose("new_game") choose("slot_2") choose("start_over") press("confirm") choose("continue") assert(story("step") > 50)
        press("pause") choose("quit_to_title") choose("new_game") choose("slot_2") choose("start_over") choose("erase")
        assert(not story("step")))");
    EXPECT_EQ(outcome.status, 0) << outcome.text;
}

TEST_F(TinyAdventure, AReplayCarriesItsSaveAndTouchesNoOther) {
    ASSERT_EQ(play("choose('new_game') choose('slot_1') wait(0.1)").status, 0);
    const test::Outcome played = play("choose('continue') move(1, 0, 0.2)", " --record a.replay");
    const auto after = saved().content;
    EXPECT_EQ(test::run_program({core::to_text(folder / "xylos"), "run", "--replay", core::to_text(folder / "a.replay"),
                                 "--user-dir", core::to_text(folder / "user")})
                  .text,
              played.text);
    EXPECT_EQ(saved().content, after);
}

} // namespace
} // namespace xylos::app
