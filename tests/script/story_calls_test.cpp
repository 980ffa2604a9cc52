// What a script can read, drive, say and keep.

#include "support/played.hpp"

#include <gmock/gmock.h>

namespace xylos::script {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using world::Action;
using world::Input;
using Type = world::Event::Type;

constexpr std::string_view gate = R"(<node name="trigger_enter_north" at="0 1 3" size="4 2 1"/>
    <node name="forcefield_a" at="0 1 8" size="40 4 1"/><node name="lever_0" at="1 0 0"/>)";
constexpr std::string_view miller = R"(<node name="npc_miller" at="1 0 0" title="Old Tom"/>)";

std::vector<std::string> errors_of(std::string_view body) {
    test::Played played =
        test::in_yard(gate, fmt::format("function enter() end\nfunction on_start() {} end -- drive", body));
    played.hold({}, 0.1);
    return played.texts_of(Type::ScriptError);
}

const world::Exchange& exchange(test::Played& played) {
    return std::get<world::Exchange>(*played.world().interlude());
}

TEST(Driving, OpensAFieldAndRewinds) {
    test::Played played = test::in_yard(gate, "function enter(label) drive('ForceField_A', label == 'north') end");
    played.plan(R"(wait(1) assert(not is_on("forcefield_a")) walk_to(0, 12) rewind(now() - 0.5)
        assert(not is_on("forcefield_a")))");
}

TEST(Driving, LetsGoWithNilAndOnARestart) {
    test::Played played = test::in_yard(gate, R"(function enter() drive("forcefield_a", true) after(1, "shut") end
        function shut() drive("forcefield_a", nil) end)");
    played.plan(R"(walk_to(0, 4) assert(is_on("forcefield_a")) wait(1.1) assert(not is_on("forcefield_a"))
        walk_to(0, 3) assert(is_on("forcefield_a")))");
    played.world().restart_puzzle();
    played.plan(R"(assert(not is_on("forcefield_a")))");
}

TEST(Timers, RewindWithTheWorld) {
    test::Played played =
        test::in_yard("", "function on_start() after(2, 'ring') end function ring() say(now() .. '') end");
    played.hold({}, 3);
    played.plan("rewind(2)");
    played.hold({}, 3);
    const auto rung = played.texts_of(Type::Remark);
    ASSERT_EQ(rung.size(), 2);
    EXPECT_EQ(rung[0], rung[1]);
}

TEST(Hooks, TellOfSwitchesByName) {
    test::Played played = test::in_yard(gate, R"(function enter() drive("lever_0", false) end
        function on_switch(name, on) say(name .. tostring(on) .. tostring(is_on(name)) .. selves_in("trigger_enter_north")) end)");
    played.hold(Input{}.press(Action::Interact), 0.1);
    played.run({0, 1}, 1);
    EXPECT_THAT(played.texts_of(Type::Remark), ElementsAre("lever_0truetrue0", "lever_0falsefalse1"));
}

TEST(Hooks, ThatSetOneAnotherOffAreStopped) {
    test::Played played = test::in_yard(gate, R"(function enter() end
        function on_switch(name, on) drive(name, not on) end)");
    played.hold(Input{}.press(Action::Interact), 0.1);
    EXPECT_THAT(played.texts_of(Type::ScriptError), testing::Contains(HasSubstr("level.lua:2")));
}

TEST(Conversation, StopsTimeAndGivesTheReply) {
    test::Played played = test::in_yard(miller, R"(function miller()
        talk("Hello") state.pick = ask("Well?", { "Yes", "No" }, "kron") talk("You said " .. state.pick) end)");
    played.hold(Input{}.press(Action::Interact), tick_seconds);
    const Tick began = played.world().now();
    EXPECT_EQ(exchange(played).line.speaker, "Old Tom");
    EXPECT_EQ(exchange(played).line.face, "villager");
    played.world().answer();
    EXPECT_EQ(exchange(played).line.speaker, "name.kron");
    EXPECT_THAT(exchange(played).replies, ElementsAre("Yes", "No"));
    played.world().answer(1);
    EXPECT_EQ(exchange(played).line.text, "You said 2");
    played.world().answer();
    EXPECT_EQ(played.world().interlude(), nullptr);
    EXPECT_EQ(played.world().now(), began);
}

TEST(Conversation, IsUndoneByARewindAndNeverReplayed) {
    test::Played played = test::in_yard(miller, R"(function miller() talk("Hello") state.met = true end
        function current_goal() return state.met and "met" or "not yet" end)");
    played.plan("wait(1) interact() wait(1)");
    EXPECT_EQ(played.world().guidance().goal, "met");
    played.plan("rewind(1.5) wait(3)");
    EXPECT_EQ(played.world().guidance().goal, "not yet");
}

TEST(Story, IsOutsideTimeRaisesAWallAndChangesTheLand) {
    test::Played played = test::in_yard(R"(<node name="trigger_enter" at="0 1 3" size="4 2 1"/>
        <node name="group" unless="open"><node name="wall" shape="box" at="0 1 6" size="40 4 1"/>
        <node name="hazard" at="0 0 9" size="9 1 1"/></node><node name="seed_when=Open" at="0 0.5 12"/>)",
                                        "function enter() story.open = true story.count = (story.count or 0) + 1 end");
    played.plan(R"(walk_to("seed") assert(won() and deaths() == 0) rewind(60)
        assert(position().z > 2 and story("open") and story("count") == 1))");
}

TEST(Triggers, ForAGadgetWaitForIt) {
    test::Played played =
        test::in_yard(R"(<node name="trigger_cure_acea_3" at="0 1 0" size="4 2 4"/>)", "function cure(n) say(n) end");
    played.hold(Input{}.press(Action::Osei).press(Action::Gadget), 0.5);
    EXPECT_THAT(played.texts_of(Type::Remark), IsEmpty());
    played.hold(Input{}.press(Action::Acea).press(Action::Gadget), 0.5);
    EXPECT_THAT(played.texts_of(Type::Remark), ElementsAre("3"));
}

TEST(Guidance, NamesAPlaceAndMayChangeNothing) {
    test::Played played = test::in_yard(miller, R"(function miller() end
        function current_goal() state.n = now() > 1 and 1 or nil end)");
    EXPECT_THAT(test::error_of([&] { played.world().guidance(); }),
                AllOf(HasSubstr("level.lua:2"), HasSubstr("only read")));
    test::Played sound = test::in_yard(miller, R"(function miller() end
        function current_goal() return "Find Tom", "npc_miller", 1, 3 end function current_need() return "thirst", 7 end)");
    const world::Guidance guidance = sound.world().guidance();
    EXPECT_EQ(guidance.place, Vec3(1, 0, 0));
    EXPECT_EQ(guidance.total, 3);
    EXPECT_EQ(guidance.need_left, 1);
}

TEST(Slips, AreToldWithTheirLineAndWhatWasMeant) {
    for (const auto& [body, told] : std::vector<std::pair<std::string, std::string>>{
             {"drive('forcefeild_a', true)", "'forcefield_a'"},
             {"drive('floor', true)", "cannot be driven"},
             {"after(1, 'entre')", "'enter'"},
             {"give('demi')", "'deme'"},
             {"story.x = 'text'", "whole number"},
             {"ask('?', {})", "replies"},
             {"journey('../other.xml')", "same folder"},
             {"solved('nowhere')", "nowhere"},
             {"for _ in pairs(state) do end", "by its name"},
             {"string.gsub('a', 'a', function() talk('x') end)", "cannot wait"},
             {"cutscene{{from={0,1,0}, look='xylos', cast={{who='wurf'}}}}", "'worf'"},
             {"cutscene{{from={0,1,0}, look='xylos', cast={{who='worf', act='lauhg'}}}}", "'laugh'"},
             {"cutscene{{from={0,0/0,0}, look='xylos'}}", "within"}}) {
        EXPECT_THAT(errors_of(body), ElementsAre(AllOf(HasSubstr("level.lua:2"), HasSubstr(told)))) << body;
    }
}

TEST(OnStart, IsDoneAgainAfterARewindToTheStartOrARestart) {
    test::Played played = test::in_yard(gate, R"(function enter() end function shut() drive("forcefield_a", false) end
        function on_start() drive("forcefield_a", true) after(2, "shut") end)");
    constexpr std::string_view open_then_shut =
        R"(wait(1) assert(is_on("forcefield_a")) wait(2) assert(not is_on("forcefield_a")))";
    played.plan("wait(1) rewind(9) " + std::string(open_then_shut));
    played.world().restart_puzzle();
    played.plan(open_then_shut);
}

TEST(Story, NeverTrapsHimOrLeavesAGhostOfWhatHasGone) {
    test::Played played =
        test::in_yard(R"(<node name="drum" shape="cylinder" size="8 2 8" when="x"/>
        <node name="button_1_ff_a_1" unless="x"/><node name="forcefield_a" at="0 1 20" size="2 2 1"/>
        <node name="seed" at="0 0.5 9" when="x"/><node name="seed" at="9 0.5 0" unless="x"/>)",
                      "function on_start() after(1, 'change') end function change() story.x = true end");
    played.plan(R"(wait(2) assert(position().y > 0.9 and not is_on("forcefield_a")) walk_to(0, 9) assert(won()))");
}

TEST(Allowance, CoversWhatTheGameDoesForAScript) {
    for (const char* body : {"local s = ('é'):rep(30000) while true do local _ = story[s] end",
                             "local s = ('x'):rep(60000) while true do pcall(position, s) end",
                             "local s = {} for i = 1, 101 do s[i] = {from = {0, 0, 0}, look = 'xylos'} end while true "
                             "do pcall(cutscene, s) end"}) {
        EXPECT_THAT(errors_of(body), ElementsAre(HasSubstr("too long"))) << body;
    }
    EXPECT_THAT(errors_of("state[('x'):rep(200)] = 1"), ElementsAre(HasSubstr("100 bytes")));
}

TEST(Allowance, IsSharedByALevelsScripts) {
    const test::Scratch folder;
    folder.write("hog.lua", "hoard = {} for i = 1, 150 do hoard[i] = ('x'):rep(300):rep(200) .. i end");
    folder.write("hog.xml", test::level_of(R"(<script file="hog.lua"/>)"));
    std::string scenes(test::yard);
    for (int copy = 0; copy < 20; ++copy) {
        scenes += R"(<scene file="hog.xml"/>)";
    }
    EXPECT_THAT(test::error_of([&] { test::load(folder.write("a.xml", test::level_of(scenes))); }),
                HasSubstr("hog.lua"));
}

} // namespace
} // namespace xylos::script
