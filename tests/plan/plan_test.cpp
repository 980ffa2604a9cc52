#include "support/played.hpp"
#include "support/random_player.hpp"
#include "xylos/plan/replay.hpp"

#include <gmock/gmock.h>

namespace xylos::plan {
namespace {

using test::error_of;
using testing::AllOf;
using testing::HasSubstr;

std::string fault_of(std::string_view plan) {
    return error_of([&] { test::in_yard(R"(<node name="wall" shape="box" at="0 2 5" size="20 4 1"/>)").plan(plan); });
}

TEST(Plan, FailsWithItsLine) {
    EXPECT_THAT(fault_of("wait(1)\nassert(seeds() == 1)"), HasSubstr("level.plan.lua:2"));
    EXPECT_THAT(fault_of("\n\nwalk_to(0, 9)"), AllOf(HasSubstr("level.plan.lua:3"), HasSubstr("progress")));
    EXPECT_THAT(fault_of("walk_to('wal')"), HasSubstr("'wall'"));
    EXPECT_THAT(fault_of("press('jmup')"), HasSubstr("'jump'"));
}

TEST(Plan, CannotGoOnForEverWithoutTimePassing) {
    EXPECT_THAT(fault_of("while true do wait(0) end"), HasSubstr("level.plan.lua:1"));
}

TEST(Plan, RewindsExactlyAndRunsNoTick) {
    EXPECT_EQ(fault_of("wait(10) rewind(2.5) assert(now() == 7.5) rewind(99) assert(now() == 0)"), "");
}

TEST(Replay, PlaysBackRandomPlayBitForBit) {
    const Path level = test::source_folder() / "tests/rules/playground.xml";
    const auto first = test::load(level);
    test::RandomPlayer player(first->world(), 3);
    Replay replay{.levels = {first->world().level().hash()}};
    for (int update = 0; update < 4000; ++update) {
        const world::Input input = player.next();
        replay.add(input);
        first->world().update(input);
    }
    const test::Scratch folder;
    replay.save(folder / "a.replay");

    const Replay loaded = Replay::load(folder / "a.replay");
    const auto second = test::load(level);
    ReplayDriver driver(loaded);
    while (const auto input = driver.next()) {
        second->world().update(*input);
    }
    EXPECT_EQ(second->world().hash(), first->world().hash());
    EXPECT_GT(second->world().timeless().tally.echoes_made, 3);
}

TEST(Replay, IsRefusedWhenDamaged) {
    const test::Scratch folder;
    Replay replay;
    replay.add({});
    replay.save(folder / "a.replay");
    const std::string whole = core::read_file(folder / "a.replay");
    for (const std::string& text : {std::string(), whole.substr(0, whole.size() - 12), std::string("wait(1)")}) {
        EXPECT_THAT(error_of([&] { Replay::load(folder.write("b.replay", text)); }), HasSubstr("b.replay"));
    }
}

} // namespace
} // namespace xylos::plan
