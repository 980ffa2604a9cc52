#include "support/played.hpp"
#include "xylos/world/cast.hpp"

#include <gmock/gmock.h>

namespace xylos::world {
namespace {

constexpr std::string_view machines = R"(
    <node name="timelesslever_1_ff_a_1" at="1 0 0"/><node name="forcefield_a_latch" at="0 1 9" size="4 2 0.4"/>
    <node name="key_k" at="0 0.8 3"/><node name="lock_k" at="9 1 0" size="0.4 2 4"/>
    <node name="seed" at="0 0.8 5"/><node name="crate" at="-3 0 5"/>)";

TEST(World, LetsObjectsAtRestSleep) {
    test::Played played = test::in_yard(machines);
    played.plan("walk_to(-15, -15) wait(1)");
    EXPECT_EQ(played.world().objects_awake(), 0);
}

TEST(World, SendsAGuardHomeWhenItsEchoVanishes) {
    test::Played played = test::in_yard(R"(<node name="enemy_5" at="0 0 25" turn="180"/>)");
    played.plan("walk_to(0, 17) wait(4) rewind(now()) wait(12)");
    EXPECT_NEAR(played.world().object(World::id_of(2)).frame().origin.z, 23.8, 0.05);
}

TEST(World, RestartPutsEverythingBackButSeeds) {
    test::Played played = test::in_yard(machines);
    played.plan("interact() walk_to(0, 5) walk_to(-2, 5) interact() walk_to(-6, 0) interact() wait(1) rewind(0.5)");
    played.world().restart_puzzle();
    played.plan(R"(assert(seeds() == 1 and #echoes() == 0 and position().z == 0 and position("crate").x == -3)
        local wall = now() rewind(5) assert(now() == wall)
        walk_to(0, -2) walk_to(7, -1) move(1, 0, 2) assert(position().x < 9, "the key is gone")
        walk_to(3, 5) walk_to(0, 7) move(0, 1, 2) assert(position().z < 9, "the field is shut"))");
}

TEST(World, RaisesTheThreeEventsOfTime) {
    test::Played played = test::in_yard();
    played.hold({}, 2);
    played.hold(Input{.scrub = 1}.press(Action::Rewind), 1);
    played.hold({}, 0.5);
    EXPECT_EQ(played.texts_of(Event::Type::RewindStart).size(), 1);
    EXPECT_EQ(played.texts_of(Event::Type::RewindStop).size(), 1);
    EXPECT_EQ(played.texts_of(Event::Type::EndOfPlayback).size(), 0);
    played.hold({}, 2);
    EXPECT_EQ(played.texts_of(Event::Type::EndOfPlayback).size(), 1);
}

TEST(World, HoldsFromNoPlayersToFour) {
    for (const int players : {0, 4}) {
        test::Played played(test::yard, {}, {.players = players});
        const std::vector<Input> inputs(players, {.move = Stick::from({1, 0})});
        played.world().update(inputs);
        EXPECT_EQ(played.world().selves().size(), players);
    }
}

TEST(Crate, CannotBeSnatchedInMidAir) {
    test::Played played = test::in_yard(R"(<node name="crate" at="0 0 1.1"/>)");
    played.plan("hold('jump', 0.1) interact() wait(1)");
    EXPECT_EQ(played.pose().carrying, nobody);
    played.plan("interact()");
    EXPECT_NE(played.pose().carrying, nobody);
}

} // namespace
} // namespace xylos::world
