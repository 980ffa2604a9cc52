#include "support/played.hpp"
#include "xylos/script/sandbox.hpp"

#include <gmock/gmock.h>

namespace xylos::script {
namespace {

using testing::HasSubstr;
using Type = world::Event::Type;

std::string fault_of(std::string_view text) {
    return test::error_of([&] {
        Allowance allowance;
        Sandbox sandbox(allowance);
        Sandbox::load(sandbox.lua(), text, "a.lua");
        sandbox.call();
    });
}

TEST(Sandbox, HasNothingThatReachesOutside) {
    for (const char* name :
         {"io", "os", "debug", "package", "require", "load", "dofile", "loadfile", "setmetatable", "string.dump"}) {
        EXPECT_EQ(fault_of(fmt::format(
                      "assert(not select(2, pcall(function() return {0} end)) or not pcall(function() return {0} end))",
                      name)),
                  "")
            << name;
    }
}

TEST(Sandbox, TakesOnlyText) {
    EXPECT_NE(fault_of("\x1bLuaT"), "");
}

TEST(Sandbox, StopsWhatNeverEndsEvenUnderPcall) {
    for (const char* text : {"while true do end", "while true do pcall(function() while true do end end) end",
                             "local t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(60000) .. #t end) end",
                             "string.rep('', 1e12)", "local function f() return 1 + f() end f()",
                             "string.find(('a'):rep(5000), ('a-'):rep(20) .. 'b')", "table.move({}, 1, 1e12, 2)"}) {
        EXPECT_THAT(fault_of(text), HasSubstr("a.lua:1")) << text;
    }
}

TEST(Sandbox, VisitsKeysInOneOrder) {
    EXPECT_EQ(
        fault_of("local s = '' for k in pairs{ d = 1, b = 1, c = 1, a = 1 } do s = s .. k end assert(s == 'abcd', s)"),
        "");
}

TEST(Sandbox, ReadsFilesAsEditorsSaveThem) {
    EXPECT_THAT(fault_of("\xEF\xBB\xBFlocal a = 1\r\nerror('here')\r\n"), HasSubstr("a.lua:2: here"));
}

constexpr std::string_view trigger = R"(<node name="trigger_enter" at="0 1 3" size="4 2 1"/>)";

TEST(LevelScript, IsCalledByItsTrigger) {
    test::Played played = test::in_yard(trigger, "function enter() say('100%s {x}') end");
    played.run({0, 1}, 2);
    EXPECT_THAT(played.texts_of(Type::Remark), testing::ElementsAre("100%s {x}"));
}

TEST(LevelScript, HasItsStatePutBackByARestart) {
    test::Played played = test::in_yard(
        trigger, "function on_start() state.n = 1 end function enter() state.n = state.n + 1 say(state.n .. '') end");
    played.run({0, 1}, 2);
    played.world().restart_puzzle();
    played.run({0, 1}, 2);
    EXPECT_THAT(played.texts_of(Type::Remark), testing::ElementsAre("2", "2"));
}

TEST(LevelScript, KeepsItsHooksAndHintsInsideAWrapper) {
    const test::Played inner =
        test::in_yard(R"(<hint>Up</hint><node name="seed" at="0 0.5 0"/>)",
                      "function on_start() say('start') end function on_won() say('won') end function on_ecoh() end");
    const auto level = test::load(inner.folder.write("outer.xml", test::level_of(R"(<scene file="level.xml"/>)")));
    level->world().update(world::Input{});
    EXPECT_EQ(std::ranges::count(level->world().events(), Type::Remark, &world::Event::type), 2);
    EXPECT_THAT(level->world().level().scenes.front().hints, testing::ElementsAre("Up"));
    EXPECT_THAT(level->warnings(), HasSubstr("'on_echo'"));
}

TEST(LevelScript, MustHaveEveryTriggersFunction) {
    EXPECT_THAT(test::error_of([] { test::in_yard(trigger, "function entre() end"); }), HasSubstr("trigger_enter"));
}

TEST(LevelScript, MayChangeOnlyItsStateTable) {
    test::Played played = test::in_yard(trigger, "local visits = 0\nfunction enter() visits = visits + 1 end");
    played.run({0, 1}, 2);
    EXPECT_THAT(played.texts_of(Type::ScriptError), testing::ElementsAre(HasSubstr("visits")));
}

TEST(LevelScript, FailsWithItsLineAndPlayGoesOn) {
    test::Played played =
        test::in_yard(trigger, "function enter()\ncutscene{{from={0,1,0}, look={0,0,1}, act='cheeer'}}\nend");
    played.run({0, 1}, 2);
    EXPECT_THAT(played.texts_of(Type::ScriptError),
                testing::ElementsAre(AllOf(HasSubstr("level.lua:2"), HasSubstr("'cheer'"))));
    EXPECT_GT(played.position().z, 10);
}

} // namespace
} // namespace xylos::script
